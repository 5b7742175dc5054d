import { INPUTS } from "./inputs.ts";
import { type Job, type Outcome, runJob } from "./job.ts";
import type { Comparison, FeedFile } from "./suite.ts";

/** What to run, and for how long. */
export interface Plan extends Pick<Job, "suite" | "comparison" | "files" | "seconds"> {
  rounds: number;
}

/** One contender's figures, each the median of the rounds. */
export interface Row {
  name: string;
  /** The files that the figures are over; `null` for a generated input. */
  files: FeedFile[] | null;
  /** The files that this contender could not read. */
  unread: FeedFile[];
  speed: number;
  peakBytes: number;
  /** For all but the subject: its speed on the same input, and its lead over this contender in each round. */
  subject: { speed: number; ratios: number[] } | null;
}

interface Entry {
  name: string;
  /** Indexes of the files that both it and the subject read. */
  selection: number[] | null;
  unread: FeedFile[];
  outcomes: Outcome[];
}

/** Times every contender in each round, each in a fresh process. The subject's row comes first. */
export async function compare(comparison: Comparison, { rounds, ...plan }: Plan): Promise<Row[]> {
  const { generated, input } = comparison;
  const files = generated ? [] : input ? INPUTS[input](plan.files) : plan.files;
  const run = (contender: string, selections: Job["selections"]) => runJob({ ...plan, files, contender, selections });
  const names = Object.keys(comparison.contenders);
  const entries: Entry[] = generated
    ? names.map((name) => ({ name, selection: null, unread: [], outcomes: [] }))
    : enter(names, files, await Promise.all(names.map((name) => run(name, []))));

  const timed = entries.filter(({ selection }) => selection?.length !== 0);
  const [subject] = timed;
  // The subject is timed on each peer's files, once for each different set.
  const sets = new Map(timed.map(({ selection }) => [String(selection), selection]));
  for (let round = 0; round < rounds; round++) {
    // The order turns, so that a change in the machine's load falls on all alike.
    const turn = round % timed.length;
    for (const entry of [...timed.slice(turn), ...timed.slice(0, turn)]) {
      entry.outcomes.push(await run(entry.name, entry === subject ? [...sets.values()] : [entry.selection]));
    }
  }

  return entries.map((entry) => {
    const { name, selection, unread, outcomes } = entry;
    const own = speedsOf(outcomes, 0);
    const ours = speedsOf(subject?.outcomes ?? [], [...sets.keys()].indexOf(String(selection)));
    const ratios = own.map((speed, round) => (ours[round] ?? Number.NaN) / speed);
    return {
      name,
      files: selection?.flatMap((index) => files[index] ?? []) ?? null,
      unread,
      speed: median(own),
      peakBytes: median(outcomes.map(({ peakBytes }) => peakBytes)),
      subject: entry === subject || own.length === 0 ? null : { speed: median(ours), ratios },
    };
  });
}

/** The middle value, or `NaN` of none. */
export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/** A contender has read a file unless it threw, or found no items where another found some. */
function enter(names: string[], files: FeedFile[], trials: Outcome[]): Entry[] {
  const hasRead = (contender: number, file: number) => {
    const count = trials[contender]?.items[file] ?? null;
    return count !== null && (count > 0 || !trials.some(({ items }) => items[file]));
  };
  return names.map((name, contender) => ({
    name,
    selection: [...files.keys()].filter((file) => hasRead(0, file) && hasRead(contender, file)),
    unread: files.filter((_, file) => !hasRead(contender, file)),
    outcomes: [],
  }));
}

function speedsOf(outcomes: Outcome[], selection: number): number[] {
  return outcomes.map(({ speeds }) => speeds[selection] ?? Number.NaN);
}
