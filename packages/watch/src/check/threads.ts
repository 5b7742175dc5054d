import { availableParallelism } from "node:os";
import { getHeapStatistics } from "node:v8";
import { FeedError } from "@moonfeed/model";
import type { Tinypool } from "tinypool";
import type { WatchSettings } from "../config/types.ts";
import { readAndCompare, readArticlePage, readWebPage } from "../reader-thread.ts";
import { openPool } from "./pool.ts";
import { readOnSpareCore } from "./spare-threads.ts";

const MEBIBYTE = 1024 * 1024;
/** A smaller body is read in less time than a thread takes to start. */
const LARGE_BYTES = MEBIBYTE;
/** A body that is this many times smaller than the cap on memory does not come near it. */
const SAFE_FACTOR = 128;
const MAX_WORKERS = 4;

const readers = { readAndCompare, readArticlePage, readWebPage };
type Readers = typeof readers;
type Runtime = "worker_threads" | "child_process";

/** One for each kind of worker and cap on memory. */
const pools = new Map<string, Promise<Tinypool>>();

/**
 * Runs a reader on a body of this length. A large one is read by a worker, where it can neither hold up nor end this process.
 *
 * A thread's cap holds only if it is reached in small steps: one long string beyond it makes V8 abort the whole
 * process. So a body that could come near the cap goes to a worker that is a process.
 */
export async function runReader<Name extends keyof Readers>(
  name: Name,
  task: Parameters<Readers[Name]>[0],
  length: number,
  { parseMemoryMegabytes: megabytes = 1024 }: WatchSettings,
  signal: AbortSignal | undefined,
): Promise<Awaited<ReturnType<Readers[Name]>>> {
  if (length < LARGE_BYTES) return readOnSpareCore(name, task, length, readers[name] as (given: typeof task) => never);
  // Node's `--max-old-space-size` applies to threads too, in place of their own cap.
  const capBytes = Math.min(megabytes * MEBIBYTE, getHeapStatistics().heap_size_limit);
  const runtime = length * SAFE_FACTOR < capBytes ? "worker_threads" : "child_process";
  const key = `${runtime} ${megabytes}`;
  const pool = pools.get(key) ?? openCappedPool(runtime, megabytes);
  pools.set(key, pool);
  try {
    return await (await pool).run(task, { name, signal });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "ERR_WORKER_OUT_OF_MEMORY" && message !== "Worker exited unexpectedly") throw error;
    throw new FeedError("LimitExceeded", `Reading it takes more than ${megabytes} MB of memory (parse-memory)`);
  }
}

function openCappedPool(runtime: Runtime, megabytes: number): Promise<Tinypool> {
  return openPool({
    runtime,
    serialization: "advanced",
    // With two at least, one huge feed does not keep the other large ones waiting.
    maxThreads: Math.min(Math.max(2, availableParallelism() - 1), MAX_WORKERS),
    resourceLimits: { maxOldGenerationSizeMb: megabytes },
    ...(runtime === "child_process" && { execArgv: [`--max-old-space-size=${megabytes}`] }),
  });
}
