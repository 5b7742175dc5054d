import { resolve } from "node:path";
import { InvalidArgumentError } from "commander";

/** Reads a flag's value as a number above zero. */
export function positive(value: string): number {
  if (!(Number(value) > 0)) throw new InvalidArgumentError("Give a number above zero.");
  return Number(value);
}

/** A path as the user meant it. pnpm runs scripts in the repository's root, and keeps the user's folder here. */
export function userPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}
