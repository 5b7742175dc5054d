import type { Fault } from "@moonfeed/watch";

/** The exit status of a command that could not check or deliver a source. */
export const EXIT_SOURCE_FAILED = 1;

/** A fault in one line, after the label of its source if it has one. */
export function describeFault({ code = "InternalError", message }: Partial<Fault>, label: string | null): string {
  return `${label === null ? "" : `${label}: `}${code}: ${message}`;
}
