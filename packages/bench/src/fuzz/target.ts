import { inspect, isDeepStrictEqual } from "node:util";
import { DateTimeError, FeedError } from "moonfeed";
import type { Random } from "./mutate.ts";

/** What is wrong with one input; `null` if nothing is. */
export type Verdict = string | null;

/** One parser under test. */
export interface Target {
  seeds: string[];
  /** What mutations add. */
  pieces: readonly string[];
  /** How inputs are saved. With `latin1`, each character of an input stands for a byte. */
  encoding: "latin1" | "utf8";
  /** A verdict on each input. They come in batches, since some judges are other programs. */
  check(inputs: string[], random: Random): Promise<Verdict[]>;
  close?(): Promise<void>;
}

/** A call's result, or the coded error that it threw. Any other error is thrown on. */
export async function attempt<Result>(
  call: () => Result | Promise<Result>,
): Promise<Result | FeedError | DateTimeError> {
  try {
    return await call();
  } catch (error) {
    if (error instanceof FeedError || error instanceof DateTimeError) return error;
    throw error;
  }
}

/** Judges inputs one by one. Whatever `judge` throws is a find. */
export async function judgeEach(
  inputs: string[],
  judge: (input: string, index: number) => Promise<Verdict>,
): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const [index, input] of inputs.entries()) {
    verdicts.push(await judge(input, index).catch((error) => `Thrown: ${inspect(error)}`));
  }
  return verdicts;
}

/** Says where two values first differ. */
export function difference(what: string, a: unknown, b: unknown): Verdict {
  if (isDeepStrictEqual(a, b)) return null;
  if (typeof a === "object" && typeof b === "object" && a !== null && b !== null) {
    for (const key of Object.keys({ ...a, ...b })) {
      const inner = difference(`${what}.${key}`, Reflect.get(a, key), Reflect.get(b, key));
      if (inner !== null) return inner;
    }
  }
  return `${what}: ${JSON.stringify(a)} against ${JSON.stringify(b)}`;
}
