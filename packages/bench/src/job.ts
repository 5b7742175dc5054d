import { fork } from "node:child_process";
import { once } from "node:events";
import type { FeedFile } from "./suite.ts";

/** What one fresh process is asked to do for one contender. */
export interface Job {
  suite: string;
  comparison: number;
  contender: string;
  files: FeedFile[];
  /** Lists of task indexes, each timed on its own; `null` is all tasks. With no list, the tasks are only tried. */
  selections: (number[] | null)[];
  /** How long to time each selection for. */
  seconds: number;
}

/** What the process found. */
export interface Outcome {
  /** For a trial, the items of each task, or `null` where it threw. */
  items: (number | null)[];
  /** For each selection, the size done in a second. */
  speeds: number[];
  peakBytes: number;
}

/** Runs a job in a fresh process, so that no library warms, pollutes or collects garbage for another. */
export async function runJob(job: Job): Promise<Outcome> {
  // No benchmark may reach a developer's own database.
  const env = { ...process.env, MOONFEED_DATABASE: "" };
  const worker = fork(new URL("worker.js", import.meta.url), { serialization: "advanced", env });
  let outcome: Outcome | undefined;
  worker.once("message", (message) => {
    outcome = message as Outcome;
  });
  worker.send(job);
  const [status, signal] = await once(worker, "close");
  if (!outcome) throw new Error(`${job.contender} ended with ${signal ?? `status ${status}`} and no result`);
  return outcome;
}
