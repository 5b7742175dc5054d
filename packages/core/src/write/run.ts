import { FeedError } from "@moonfeed/model";
import { type CheckedFeed, type CheckedItem, checkLoneItem } from "./checked.ts";
import {
  itemSettingsOf,
  type WriteItemOptions,
  type WriteOptions,
  type WriteSettings,
  writeSettingsOf,
} from "./options.ts";

/** Runs the writer of a whole document, with its options checked. */
export function runWriter(options: WriteOptions | undefined, write: (settings: WriteSettings) => string): string {
  const settings = writeSettingsOf(options);
  return withinStringLimit(() => write(settings));
}

/** Runs the writer of one item, with the item, its feed and the options checked. */
export function runItemWriter(
  input: unknown,
  options: WriteItemOptions | undefined,
  write: (item: CheckedItem, settings: WriteSettings, feed: CheckedFeed) => string,
): string {
  const settings = itemSettingsOf(options);
  return withinStringLimit(() => write(checkLoneItem(input, settings.feed), settings, settings.feed));
}

/** Gives a code to the error of a text that outgrows the runtime's longest string. */
function withinStringLimit(write: () => string): string {
  try {
    return write();
  } catch (cause) {
    if (!(cause instanceof RangeError && /string length|out of memory/i.test(cause.message))) throw cause;
    throw new FeedError("LimitExceeded", "The document would be longer than a string can be", { cause });
  }
}
