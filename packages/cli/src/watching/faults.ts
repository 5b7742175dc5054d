import type { CheckResult, Fault, WatchSource } from "@moonfeed/watch/internal";

/** The exit status of a command that could not check or deliver a source. */
export const EXIT_SOURCE_FAILED = 1;

/** A fault in one line, after the label of its source if it has one. */
export function describeFault({ code = "InternalError", message }: Partial<Fault>, label: string | null): string {
  return `${label === null ? "" : `${label}: `}${code}: ${message}`;
}

/** What went wrong in a check, if anything did. */
export function describeCheck({ label, error, warning }: CheckResult, source: WatchSource | undefined): string | null {
  if (!error) return warning ? `${label}: ${warning}` : null;
  const isListed = error.code === "BlockedAddress" && source?.allowPrivate === false;
  return describeFault(error, label) + (isListed ? ". For a list that you trust, pass --allow-private." : "");
}
