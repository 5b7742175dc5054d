import { createRequire } from "node:module";
import type { Options, Tinypool } from "tinypool";

/** A worker ends after this long with nothing to read. */
export const IDLE_MS = 10_000;

/** Opens a pool of workers that run the readers. An idle pool has no workers, and keeps no process alive. */
export async function openPool(options: Options): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename: createRequire(import.meta.url).resolve("#reader-thread"),
    minThreads: 0,
    idleTimeout: IDLE_MS,
    // This process's own flags, such as `--input-type`, may not suit a worker.
    execArgv: [],
    ...options,
  });
  // A worker that ends while it has no task is simply replaced.
  return pool.on("error", () => {});
}
