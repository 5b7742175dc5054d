import { fork } from "node:child_process";
import { once } from "node:events";
import { program } from "commander";
import { positive, userPath } from "../arguments.ts";
import { loadShapes } from "./shape.ts";
import type { Costs, ShapeJob } from "./worker.ts";

/** Ten times the input. Collecting a larger heap takes up the rest, and quadratic growth would be 100. */
const MAX_GROWTH = 25;
/** Costs below these are mostly noise, so they count as these. */
const LEAST_SECONDS = 0.008;
const LEAST_BYTES = 16e6;
const REFUSAL_SECONDS = 1;
const REFUSAL_HEAP = "--max-old-space-size=512";

interface Flags {
  module?: string;
  only: string;
  ways: string;
  megabytes: number;
  ceiling: boolean;
  timeout: number;
}

async function checkShapes(flags: Flags): Promise<void> {
  const module = flags.module && userPath(flags.module);
  const shapes = Object.entries(await loadShapes(module)).filter(([name]) => new RegExp(flags.only).test(name));
  if (shapes.length === 0) throw new Error(`no shape's name matches "${flags.only}"`);
  const size = flags.megabytes * 1e6;
  let failures = 0;
  for (const [name, { overLimit = false }] of shapes) {
    // The first of the small runs warms the code up.
    const sizes = overLimit || flags.ceiling ? [size] : [size / 10, size / 10, size];
    const costs = await run({ module, name, sizes, ways: flags.ways }, overLimit, flags.timeout);
    const [isGood, summary] = typeof costs === "string" ? [false, costs] : judge(costs, overLimit, flags.ceiling);
    if (!isGood) failures++;
    console.log(`${isGood ? "ok  " : "FAIL"} ${name.padEnd(28)} ${summary}`);
  }
  console.log(`${shapes.length} shapes, ${failures} failed`);
  if (failures > 0) process.exitCode = 1;
}

/** The costs at each size, or how the process ended without them. */
async function run(job: ShapeJob, isOverLimit: boolean, timeout: number): Promise<Costs[] | string> {
  const execArgv = isOverLimit ? [REFUSAL_HEAP] : [];
  const worker = fork(new URL("worker.js", import.meta.url), { execArgv, silent: true, timeout: timeout * 1000 });
  let last: Costs[] | string = "starting";
  let errors = "";
  worker.on("message", (message: Costs[] | string) => {
    last = message;
  });
  worker.stderr?.on("data", (data) => {
    errors += data;
  });
  worker.send(job);
  await once(worker, "close");
  const cause = /^(?:\w*Error|FATAL|# Fatal J).{0,200}/m.exec(errors)?.[0] ?? (worker.killed ? "too slow" : "crashed");
  return typeof last === "string" ? `${last}: ${cause}` : last;
}

function judge(runs: Costs[], isOverLimit: boolean, mayRefuse: boolean): [isGood: boolean, summary: string] {
  const { seconds, refused, grownBytes } = runs.at(-1) as Costs;
  const [slowest, most] = highest(Object.entries(seconds));
  const refusals = refused.length > 0 ? `; refused: ${refused.join(", ")}` : "";
  const cost = `${most.toFixed(2)} s (${slowest}), ${(grownBytes / 1e6).toFixed(0)} MB${refusals}`;
  if (isOverLimit) return [refused.length === Object.keys(seconds).length && most <= REFUSAL_SECONDS, cost];
  const small = runs.at(-2);
  if (mayRefuse || small === undefined) return [true, cost];
  const [steepest, time] = highest(
    Object.entries(seconds).map(([way, large]) => [way, large / Math.max(small.seconds[way] ?? 0, LEAST_SECONDS)]),
  );
  const memory = grownBytes / Math.max(small.grownBytes, LEAST_BYTES);
  const growth = `time ${time.toFixed(1)}x (${steepest}), memory ${memory.toFixed(1)}x`;
  return [refused.length === 0 && Math.max(time, memory) <= MAX_GROWTH, `${growth}; ${cost}`];
}

function highest(entries: [string, number][]): [string, number] {
  return entries.toSorted((a, b) => b[1] - a[1])[0] ?? ["no way", 0];
}

await program
  .name("pnpm shapes")
  .description("Check that cost grows in line with size, whatever a document's shape. Exits with 1 if it does not.")
  .option("--module <file>", "take the shapes from this module's export `shapes`")
  .option("--only <pattern>", "run only the shapes whose name matches", "")
  .option("--ways <pattern>", "of parse, unknown, stream, trickle and write, run only those that match", "")
  .option("--megabytes <n>", "the larger size; the smaller is a tenth of it", positive, 2)
  .option("--ceiling", "run the larger size only, and ask only for a result or a coded refusal", false)
  .option("--timeout <seconds>", "how long one shape may take", positive, 120)
  .action(checkShapes)
  .parseAsync()
  .catch((error: Error) => program.error(`error: ${error.message}`));
