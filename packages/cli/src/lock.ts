import { realpath, stat } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { reportFailure } from "./failure.ts";

/** A lock that has not been renewed for this long is a killed command's. One that reads a large feed renews it late. */
const STALE_MS = 60_000;
const LONGEST_PAUSE_MS = 100;

/** Waits until no other command is changing a file, and keeps them waiting until this process ends. */
export async function lockFile(path: string): Promise<void> {
  // A device or a pipe, such as /dev/stdout, is not replaced.
  if ((await stat(path).catch(() => null))?.isFile() === false) return;
  const file = await realpath(path).catch(() => path);
  function onCompromised(error: Error): void {
    reportFailure(error, path);
    process.exit();
  }
  // The library's own retries would also wait for a folder that is missing or not writable.
  for (;;) {
    try {
      await lock(file, { realpath: false, stale: STALE_MS, onCompromised });
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
    await setTimeout(Math.random() * LONGEST_PAUSE_MS);
  }
}
