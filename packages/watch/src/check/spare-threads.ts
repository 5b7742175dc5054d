import { availableParallelism } from "node:os";
import type { Tinypool } from "tinypool";
import { IDLE_MS, openPool } from "./pool.ts";

/** A smaller body is read in less time than it takes to hand it over. */
const SMALL_BYTES = 16 * 1024;
/** With this much to read within `IDLE_MS`, a thread pays for its start. */
const BUSY_BYTES = 512 * 1024;
/** A thread has its next bodies at hand while this one is busy with the store. */
const TASKS_PER_THREAD = 8;
/** With more, the store could not keep up. */
const MAX_THREADS = 2;

const recent = { bytes: 0, since: 0 };
let pool: Promise<Tinypool> | undefined;

/**
 * Runs a reader on a body of a usual length. While many come, the spare cores read them, and this thread has its time
 * for the store. `name` is the reader's in the threads' file.
 */
export async function readOnSpareCore<Task, Result>(
  name: string,
  task: Task,
  length: number,
  read: (task: Task) => Result,
): Promise<Result> {
  const threads = length >= SMALL_BYTES && isBusyWith(length) ? Math.min(availableParallelism() - 1, MAX_THREADS) : 0;
  if (threads === 0) return read(task);
  pool ??= openPool({
    maxThreads: threads,
    concurrentTasksPerWorker: TASKS_PER_THREAD,
    useAtomics: false,
    resourceLimits: { maxYoungGenerationSizeMb: 24 },
  });
  return (await pool).run(task, { name });
}

function isBusyWith(length: number): boolean {
  const now = performance.now();
  if (now - recent.since > IDLE_MS) Object.assign(recent, { bytes: 0, since: now });
  recent.bytes += length;
  return recent.bytes > BUSY_BYTES;
}
