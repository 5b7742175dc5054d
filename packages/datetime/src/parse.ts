import { readLoose } from "./loose.ts";
import { conclude, orThrow } from "./refusal.ts";
import { readRfc1123, readRfc3339 } from "./standard.ts";
import type { DateTime, DateTimeFault, DateTimeOptions } from "./types.ts";

/** Like `parseDateTime`, but returns a plain fault in place of throwing. Tell them apart with `"code" in result`. */
export function tryParseDateTime(text: string, options?: DateTimeOptions): DateTime | DateTimeFault {
  // Callers without types may hand over a missing field.
  const raw = `${text}`;
  return conclude(raw, readRfc1123(raw, options?.zones) ?? readRfc3339(raw) ?? readLoose(raw, options?.zones));
}

/** Reads a date in any spelling that has one meaning, the same on every host. Throws a `DateTimeError` otherwise. */
export function parseDateTime(text: string, options?: DateTimeOptions): DateTime {
  return orThrow(tryParseDateTime(text, options));
}
