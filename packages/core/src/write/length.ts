import { FeedError } from "@moonfeed/model";

/** Runs a writer, and gives a code to the error of a text that outgrows the runtime's longest string. */
export function withinStringLimit(write: () => string): string {
  try {
    return write();
  } catch (cause) {
    if (!(cause instanceof RangeError && /string length|out of memory/i.test(cause.message))) throw cause;
    throw new FeedError("LimitExceeded", "The document would be longer than a string can be", { cause });
  }
}
