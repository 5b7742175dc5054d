import { FeedError } from "@moonfeed/model";
import type { Deliver } from "../types.ts";

/**
 * Delivers each change to a shell command, as a line of JSON on its standard input: nothing of a feed is in the
 * command line or the environment. Its output goes to standard error. Only status 0 counts as delivered.
 */
export function toCommand(
  command: string,
  { timeoutMs = 20_000, directory }: { timeoutMs?: number; directory?: string | undefined } = {},
): Deliver {
  return async (change, signal) => {
    const { runProcess } = await import("@moonfeed/scrape/internal");
    const { fault } = await runProcess(command, { directory, timeoutMs, signal, input: `${JSON.stringify(change)}\n` });
    // The command is not quoted, for it may hold a token.
    if (fault) throw new FeedError("DeliveryFailed", `The command ${fault.text}`);
  };
}
