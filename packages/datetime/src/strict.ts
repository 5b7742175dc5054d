import { BAD_TIME, DAY } from "./calendar.ts";
import { readLoose } from "./loose.ts";
import { englishMonthAt } from "./months.ts";
import { conclude, type Outcome, orThrow } from "./refusal.ts";
import { readRfc3339 } from "./standard.ts";
import type { DateTime } from "./types.ts";

const RFC_822 =
  /^(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\s*,\s*)?\d\d?\s+([a-z]{3})\s+\d{2,4}\s+(\d\d):\d\d(?::\d\d)?\s+(?:[+-]\d{4}|([a-z]+))(?:\s*\([^()]*\))?$/i;
const RFC_822_ZONE = /^(?:UT|GMT|[ECMP][SD]T|Z)$/i;

function readExactRfc3339(text: string): Outcome {
  // The reader also takes a space for the T, and a time without a zone.
  const isWhole = text[10] !== " " && (text.endsWith("Z") || /(?:z|[+-]\d\d:\d\d)$/.test(text));
  const outcome = (isWhole ? readRfc3339(text) : undefined) ?? [
    "InvalidFormat",
    "not RFC 3339, such as 2002-10-02T13:00:00Z",
  ];
  if (typeof outcome !== "number") return outcome;
  // Section 5.7: there is no hour 24, and a leap second ends a day of UTC.
  return text.startsWith("24", 11) || (text[17] === "6" && outcome % DAY !== 0) ? BAD_TIME : outcome;
}

function readExactRfc822(text: string): Outcome {
  const [, month, hour, zone] = RFC_822.exec(text) ?? [];
  if (!month) return ["InvalidFormat", "not RFC 822, such as Wed, 02 Oct 2002 13:00:00 GMT"];
  if (!englishMonthAt(month, 0)) return ["InvalidMonth", `${month} is not a month of RFC 822`];
  if (zone && !RFC_822_ZONE.test(zone)) {
    return ["UnsupportedTimezone", "the zone is not UT, GMT, Z, an offset or one of RFC 822's North American zones"];
  }
  return hour === "24" ? BAD_TIME : readLoose(text.replace(/\(.*/s, ""));
}

/** Whether a text follows the grammar of RFC 3339 and names a real date and time. */
export function isRfc3339(text: string): boolean {
  return typeof readExactRfc3339(text) === "number";
}

/** Reads exactly RFC 3339, the dates of Atom and JSON Feed. Throws a `DateTimeError` for anything else. */
export function parseRfc3339(text: string): DateTime {
  return orThrow(conclude(String(text), readExactRfc3339(text)));
}

/** Reads exactly RFC 822 as amended by RFC 1123, the dates of RSS. Throws a `DateTimeError` for anything else. */
export function parseRssDateTime(text: string): DateTime {
  return orThrow(conclude(String(text), readExactRfc822(text)));
}
