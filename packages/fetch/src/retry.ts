import { FeedError } from "@moonfeed/model";
import { whenAborted } from "./abort.ts";

/** A longer `Retry-After` is the caller's to schedule. Backoff stops growing here too. */
const MAX_WAIT_MS = 10_000;
const FIRST_WAIT_MS = 400;
/** A bad certificate, an unknown name or a missing decoder will be the same in a second. */
const LASTING_FAULT = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY|^ENOTFOUND$|^ERR_NO_ZSTD$/;

/** Runs an action again after faults that may pass, with backoff. */
export async function withRetries<Result>(
  action: () => Promise<Result>,
  { retries, signal }: { retries: number; signal?: AbortSignal | undefined },
): Promise<Result> {
  for (let failures = 0; ; failures++) {
    try {
      return await action();
    } catch (error) {
      if (failures >= retries || !mayPass(error)) throw error;
      const askedMs = (error.retryAfterSeconds ?? 0) * 1000;
      if (askedMs > MAX_WAIT_MS) throw error;
      // Jitter keeps the feeds of one host from all coming back at once.
      const backoffMs = Math.min(FIRST_WAIT_MS * 2 ** failures, MAX_WAIT_MS) * (0.5 + Math.random() / 2);
      await pause(Math.max(askedMs, backoffMs), signal);
    }
  }
}

function mayPass(error: unknown): error is FeedError {
  if (!(error instanceof FeedError)) return false;
  const { code, status, cause } = error;
  if (code === "Network") return !LASTING_FAULT.test((cause as { code?: string } | undefined)?.code ?? "");
  return code === "Timeout" || status === 429 || (status !== null && status >= 500 && status < 600);
}

/** Ends early on abort, which the next attempt then throws. */
function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      stopListening();
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    const stopListening = whenAborted(signal, wake);
  });
}
