import { BUNDLES, bundle, KILOBYTE, kilobytes } from "./bundles.ts";
import { median, type Row } from "./compare.ts";
import { formatTable } from "./report.ts";
import { TARGETS, type Target } from "./targets.ts";

/** Gives the rows of a comparison. */
export type Measure = (from: Target["from"]) => Promise<Row[]>;

const HEADINGS = ["what", "beside", "figure", "target", "result"];

/** Measures each target whose name contains `only`, and gives them as a Markdown table. */
export async function scorecard(measure: Measure, only: string): Promise<string> {
  const lines: string[][] = [];
  const measured = new Map<string, Row[]>();
  for (const target of TARGETS.filter(({ what }) => what.includes(only))) {
    const key = String(target.from);
    const rows = measured.get(key) ?? (await measure(target.from));
    measured.set(key, rows);
    lines.push(score(target, rows));
  }
  for (const { name, from, target } of BUNDLES) {
    const what = `bundle of \`${name}\` from \`${from}\`, gzipped`;
    if (!what.includes(only)) continue;
    const { gzipped } = await bundle(name, from);
    lines.push([what, "", kilobytes(gzipped), `at most ${target / KILOBYTE} KB`, resultOf(gzipped <= target)]);
  }
  if (lines.length === 0) throw new Error(`no target's name contains "${only}"`);
  const columns = HEADINGS.map((heading, index) => [heading, ...lines.map((cells) => cells[index] ?? "")]);
  return formatTable(columns, 2);
}

/** One target's cells. The figure is judged before it is rounded. */
export function score({ what, peers, beside = peers.join(), measure, goal }: Target, rows: Row[]): string[] {
  const leads = peers.map((peer) => {
    const row = rows.find(({ name }) => name === peer);
    if (measure !== "memory") return median(row?.subject?.ratios ?? []);
    return (row?.peakBytes ?? Number.NaN) / (rows[0]?.peakBytes ?? Number.NaN);
  });
  const lead = Math.min(...leads);
  const isSpeed = measure === "speed";
  const target = `${isSpeed ? "at least" : "at most"} ${goal}×`;
  if (Number.isNaN(lead)) return [what, beside, "-", target, "no such feeds"];
  const ratio = isSpeed ? lead : 1 / lead;
  const figure = `${ratio.toFixed(ratio < 100 ? 2 : 0)}× the ${measure}`;
  return [what, beside, figure, target, resultOf(isSpeed ? ratio >= goal : ratio <= goal)];
}

function resultOf(isMet: boolean): string {
  return isMet ? "met" : "**missed**";
}
