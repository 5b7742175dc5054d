/** One listener serves them all, since Node warns past ten. */
const pending = new Set<() => void>();

/** Runs `cleanUp` once `work` has settled, or sooner if the process exits first. */
export async function untilDone<Result>(cleanUp: () => void, work: () => Promise<Result>): Promise<Result> {
  if (pending.size === 0) process.on("exit", cleanUpAll);
  pending.add(cleanUp);
  try {
    return await work();
  } finally {
    pending.delete(cleanUp);
    if (pending.size === 0) process.off("exit", cleanUpAll);
    cleanUp();
  }
}

function cleanUpAll(): void {
  for (const cleanUp of [...pending].reverse()) cleanUp();
}
