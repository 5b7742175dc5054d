import { fork } from "node:child_process";
import { once } from "node:events";
import { program } from "commander";
import { positive, userPath } from "../arguments.ts";
import { type Growth, growthOf, highest, MAX_FIRST_GROWTH, MAX_GROWTH, STEEP_GROWTH } from "./growth.ts";
import { loadShapes } from "./load.ts";
import type { Shape } from "./shape.ts";
import type { Costs, ShapeJob } from "./worker.ts";

/** Noise passes, and real growth does not. */
const ATTEMPTS = 3;
/** A document ten times as large may pass these limits, which is not what it is made for. */
const ANY_SIZE = Object.fromEntries(["documentSize", "itemSize", "items", "elements"].map((key) => [key, 2 ** 40]));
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

type Verdict = [isGood: boolean, summary: string];

async function checkShapes(flags: Flags): Promise<void> {
  const module = flags.module && userPath(flags.module);
  const shapes = Object.entries(await loadShapes(module)).filter(([name]) => new RegExp(flags.only).test(name));
  if (shapes.length === 0) throw new Error(`no shape's name matches "${flags.only}"`);
  let failures = 0;
  for (const [name, shape] of shapes) {
    const [isGood, summary] = await check({ module, name, sizes: [], ways: flags.ways }, shape, flags).catch(
      (error: Error): Verdict => [false, error.message],
    );
    if (!isGood) failures++;
    console.log(`${isGood ? "ok  " : "FAIL"} ${name.padEnd(28)} ${summary}`);
  }
  console.log(`${shapes.length} shapes, ${failures} failed`);
  if (failures > 0) process.exitCode = 1;
}

async function check(
  job: ShapeJob,
  { overLimit = false, refusedIn = [], scale = 1, maxGrowth = MAX_GROWTH }: Shape,
  flags: Flags,
): Promise<Verdict> {
  const size = flags.megabytes * 1e6 * (flags.ceiling ? 1 : scale);
  const sizes = overLimit || flags.ceiling ? [size] : stepTo(size);
  const runs = await run({ ...job, sizes }, overLimit, flags.timeout);
  const { seconds, refused, grownBytes } = runs.at(-1) as Costs;
  const [slowest, most] = highest(seconds);
  const refusals = refused.length > 0 ? `; refused: ${refused.join(", ")}` : "";
  const cost = `${most.toFixed(2)} s (${slowest}), ${(grownBytes / 1e6).toFixed(0)} MB${refusals}`;
  if (overLimit) return [refused.length === Object.keys(seconds).length && most <= REFUSAL_SECONDS, cost];
  if (flags.ceiling) return [true, cost];
  if (Object.keys(seconds).some((way) => refused.includes(way) !== refusedIn.includes(way))) return [false, cost];

  const first = await lowest(growthOf(runs), MAX_FIRST_GROWTH, { ...job, sizes }, flags.timeout);
  const [, growth] = highest(first);
  if (growth <= STEEP_GROWTH || growth > MAX_FIRST_GROWTH)
    return [growth <= STEEP_GROWTH, `${describe(first)}; ${cost}`];
  const larger = { ...job, sizes: stepTo(10 * size), limits: ANY_SIZE };
  const steep = Object.keys(first).filter((name) => (first[name] as number) > STEEP_GROWTH);
  const second = await lowest(
    Object.fromEntries(steep.map((name) => [name, Infinity])),
    maxGrowth,
    larger,
    flags.timeout,
  );
  return [highest(second)[1] <= maxGrowth, `${describe(first)}, then ${describe(second)}; ${cost}`];
}

/** The first of the small runs warms the code up. */
function stepTo(size: number): number[] {
  return [size / 10, size / 10, size];
}

/** Measures anew the figures that are over `most`, a few times if need be, and keeps the lowest of each. */
async function lowest(known: Growth, most: number, job: ShapeJob, timeout: number): Promise<Growth> {
  const growth = { ...known };
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const over = Object.keys(growth).filter((name) => (growth[name] as number) > most);
    if (over.length === 0) break;
    // Memory is that of all the ways together.
    const ways = over.includes("memory") ? job.ways : `^(${over.join("|")})$`;
    const again = growthOf(await run({ ...job, ways }, false, timeout));
    growth.memory ??= again.memory as number;
    for (const name of over) growth[name] = Math.min(growth[name] as number, again[name] as number);
  }
  return growth;
}

function describe({ memory = 0, ...times }: Growth): string {
  const [steepest, time] = highest(times);
  return `time ${time.toFixed(1)}x (${steepest}), memory ${memory.toFixed(1)}x`;
}

/** The costs at each size. If the process ends without them, the error says how. */
async function run(job: ShapeJob, isOverLimit: boolean, timeout: number): Promise<Costs[]> {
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
  if (typeof last === "string") throw new Error(`${last}: ${cause}`);
  return last;
}

await program
  .name("pnpm shapes")
  .description("Check that cost grows in line with size, whatever a document's shape. Exits with 1 if it does not.")
  .option("--module <file>", "take the shapes from this module's export `shapes`")
  .option("--only <pattern>", "run only the shapes whose name matches", "")
  .option("--ways <pattern>", "run only the ways whose name matches, such as parse, stream or write", "")
  .option("--megabytes <n>", "the larger size; the smaller is a tenth of it", positive, 2)
  .option("--ceiling", "run the larger size only, and ask only for a result or a coded refusal", false)
  .option("--timeout <seconds>", "how long one shape may take", positive, 120)
  .action(checkShapes)
  .parseAsync()
  .catch((error: Error) => program.error(`error: ${error.message}`));
