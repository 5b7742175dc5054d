import { readdirSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename } from "node:path";
import { Option, program } from "commander";
import { positive, userPath } from "./arguments.ts";
import { drawChart } from "./chart.ts";
import { compare } from "./compare.ts";
import { readFolder, takeHalf } from "./folder.ts";
import { formatReport, listNames, megabytesOf } from "./report.ts";
import { type Measure, scorecard } from "./scorecard.ts";
import { loadSuite } from "./suite.ts";
import { HEADLINE } from "./targets.ts";

/** In place of a suite: every comparison that has a target. */
const TARGETS = "targets";

interface Flags {
  suite: string;
  half?: "a" | "b";
  only?: string;
  rounds?: number;
  seconds: number;
  verbose: boolean;
  chart?: string;
}

async function benchmark(folder: string, flags: Flags): Promise<void> {
  const { suite, half, only = "", rounds = suite === TARGETS ? 3 : 5, seconds, verbose, chart } = flags;
  const { feeds, skipped } = readFolder(userPath(folder));
  const files = half ? takeHalf(feeds, half) : feeds;
  if (files.length === 0) throw new Error(`found no feeds in ${folder}`);
  const titles =
    suite === TARGETS
      ? null
      : (await loadSuite(suite)).map(({ title }) => title).filter((title) => title.includes(only));
  if (titles?.length === 0) throw new Error(`no title in the suite ${suite} contains "${only}"`);

  console.log(`Node ${process.versions.node} on ${cpus()[0]?.model ?? process.arch}`);
  console.log(`Feeds: ${files.length}, ${megabytesOf(files)} MB${half ? ` (half ${half})` : ""}`);
  if (skipped.length > 0) console.log(`Not feeds, or not decodable: skipped ${listNames(skipped, verbose)}`);
  console.log(`Rounds: ${rounds}, each library in a fresh process. Figures are medians; ratios show their range too.`);
  console.log("Each ratio is over the files that both read: no exception, and items found if there are any.");

  const measure: Measure = async (from) => {
    const [name, title] = from;
    const comparisons = await loadSuite(name);
    const index = comparisons.findIndex((comparison) => comparison.title === title);
    const comparison = comparisons[index];
    if (!comparison) throw new Error(`the suite ${name} has no table "${title}"`);
    const rows = await compare(comparison, { suite: name, comparison: index, files, rounds, seconds });
    console.log(`\n${formatReport(comparison, rows, verbose)}`);
    if (chart && String(from) === String(HEADLINE)) {
      const caption = `${files.length} feeds, ${megabytesOf(files)} MB. CPU time on Node ${process.versions.node}, the median of ${rounds} rounds.`;
      writeFileSync(userPath(chart), drawChart(rows, caption));
    }
    return rows;
  };
  if (titles) for (const title of titles) await measure([suite, title]);
  else console.log(`\nTargets\n\n${await scorecard(measure, only)}`);
}

const suites = readdirSync(new URL("suites", import.meta.url)).map((file) => basename(file, ".js"));

await program
  .name("pnpm bench")
  .description("Time MoonFeed beside its peers.")
  .argument("<folder>", "a folder of feeds, searched recursively")
  .addOption(new Option("--suite <name>", "what to time").choices([...suites, TARGETS]).default("parse"))
  .addOption(new Option("--half <half>", "use only every other file").choices(["a", "b"]))
  .option("--only <text>", "run only the tables or targets whose title contains this")
  .option("--rounds <n>", "how many times each library is timed (default: 5, or 3 for targets)", (value) =>
    Math.ceil(positive(value)),
  )
  .option("--seconds <n>", "the least that one timing lasts, after its warm-up", positive, 0.4)
  .option("--chart <file>", "draw the results of the suite parse as SVG")
  .option("--verbose", "name every file that is left out", false)
  .action(benchmark)
  .parseAsync()
  .catch((error: Error) => program.error(`error: ${error.message}`));
