import { mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Argument, program } from "commander";
import { positive, userPath } from "../arguments.ts";
import { datesTarget } from "./dates.ts";
import { htmlTarget } from "./html.ts";
import { mutate, Random } from "./mutate.ts";
import { opmlTarget } from "./opml.ts";
import type { Target } from "./target.ts";
import { xmlTarget } from "./xml.ts";

const TARGETS = { xml: xmlTarget, html: htmlTarget, dates: datesTarget, opml: opmlTarget };
const BATCH = 500;
const MAX_SEED_BYTES = 30_000;
const MAX_FINDS = 20;

interface Flags {
  minutes: number;
  seed: number;
  seeds?: string;
}

async function fuzz(name: keyof typeof TARGETS, { minutes, seed, seeds }: Flags): Promise<void> {
  const folders = [resolve("fixtures"), ...(seeds ? [userPath(seeds)] : [])];
  const target = await TARGETS[name](folders.flatMap(readDocuments), seed);
  const random = new Random(seed);
  const deadline = Date.now() + minutes * 60_000;
  const kinds = new Set<string>();
  let folder: string | undefined;
  let count = 0;
  console.log(`Fuzzing ${name} from ${target.seeds.length} seeds, with --seed ${seed}`);
  try {
    do {
      const inputs = Array.from({ length: BATCH }, () =>
        mutate(random.pick(target.seeds), target.seeds, target.pieces, random),
      );
      count += BATCH;
      for (const [index, verdict] of (await target.check(inputs, random)).entries()) {
        if (verdict === null || kinds.has(kindOf(verdict))) continue;
        kinds.add(kindOf(verdict));
        const input = await shrink(target, inputs[index] as string, kindOf(verdict), new Random(seed));
        folder ??= mkdtempSync(join(tmpdir(), `moonfeed-fuzz-${name}-`));
        const file = join(folder, String(kinds.size));
        writeFileSync(file, input, target.encoding);
        console.log(`\n${verdict.slice(0, 500)}\n  ${file}: ${JSON.stringify(input.slice(0, 400))}`);
      }
    } while (Date.now() < deadline && kinds.size < MAX_FINDS);
  } finally {
    await target.close?.();
  }
  console.log(`${count} inputs, ${kinds.size} kinds of find`);
  if (kinds.size > 0) process.exitCode = 1;
}

function readDocuments(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => !path.endsWith(".expected.json") && statSync(path).isFile())
    .map((path) => readFileSync(path).toString("latin1", 0, MAX_SEED_BYTES));
}

/** The start of a verdict, less what is particular to its input. */
function kindOf(verdict: string): string {
  return verdict.replace(/: ["[{].*|=.*|<.*?>|\d+/gs, "").slice(0, 45);
}

/** Removes ever smaller parts of an input for as long as it fails in the same way. */
async function shrink(target: Target, input: string, kind: string, random: Random): Promise<string> {
  let smallest = input;
  for (let size = input.length >> 1, rounds = 0; size > 0 && rounds < 60; rounds++) {
    const count = Math.min(Math.ceil(smallest.length / size), 100);
    const tries = Array.from(
      { length: count },
      (_, at) => smallest.slice(0, at * size) + smallest.slice((at + 1) * size),
    );
    const found = (await target.check(tries, random)).findIndex((verdict) => verdict && kindOf(verdict) === kind);
    if (found < 0) size >>= 1;
    else smallest = tries[found] as string;
  }
  return smallest;
}

await program
  .name("pnpm fuzz")
  .description("Feed mutated inputs to one of MoonFeed's parsers. Exits with 1 if one is mishandled.")
  .addArgument(new Argument("<parser>").choices(Object.keys(TARGETS)))
  .option("--minutes <n>", "how long to run", positive, 10)
  .option("--seed <n>", "repeats an earlier run", positive, Date.now() % 1e9)
  .option("--seeds <folder>", "more documents to start from, beside the fixtures")
  .action(fuzz)
  .parseAsync()
  .catch((error: Error) => program.error(`error: ${error.message}`));
