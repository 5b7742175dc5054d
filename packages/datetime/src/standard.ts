// The two shapes that nearly every feed uses. A pattern vouches for the shape, so fields are read by position.

import { atOffset, offsetSeconds, wallSeconds } from "./calendar.ts";
import { englishMonthAt } from "./months.ts";
import type { Outcome } from "./refusal.ts";
import type { Zones } from "./types.ts";
import { inZone } from "./zones.ts";

// Repeats are written out, which compiles to faster code than a count.
const RFC_3339 = /^\d\d\d\d-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)?$/i;
const RFC_1123 =
  /^(?:[a-z][a-z][a-z],? )?\d\d? [a-z][a-z][a-z] \d\d\d\d \d\d:\d\d:\d\d (?:[+-]\d\d\d\d|Z|[a-z]{1,3}T|UTC)$/i;

function pair(text: string, at: number): number {
  return (text.charCodeAt(at) & 15) * 10 + (text.charCodeAt(at + 1) & 15);
}

function wallAt(text: string, yearAt: number, month: number, day: number, timeAt: number): Outcome {
  return wallSeconds(
    pair(text, yearAt) * 100 + pair(text, yearAt + 2),
    month,
    day,
    pair(text, timeAt),
    pair(text, timeAt + 3),
    pair(text, timeAt + 6),
  );
}

function offsetAt(text: string, at: number): Outcome {
  return offsetSeconds(text[at] === "-", pair(text, at + 1), pair(text, text.length - 2));
}

/** Reads `2002-10-02T15:00:00+02:00` or `2002-10-02 13:00:00`, or gives `undefined` for another shape. */
export function readRfc3339(text: string): Outcome | undefined {
  if (!RFC_3339.test(text)) return;
  const wall = wallAt(text, 0, pair(text, 5), pair(text, 8), 11);
  return text[19] && text[text.length - 3] === ":" ? atOffset(wall, offsetAt(text, text.length - 6)) : wall;
}

/** Reads `Wed, 02 Oct 2002 13:00:00 GMT`, or gives `undefined` for another shape or language. */
export function readRfc1123(text: string, zones?: Zones): Outcome | undefined {
  if (!RFC_1123.test(text)) return;
  const monthAt = text.indexOf(":") - 11;
  const month = englishMonthAt(text, monthAt);
  if (!month) return;
  // A day of one digit follows a space or nothing, which `pair` reads as 0.
  const wall = wallAt(text, monthAt + 4, month, pair(text, monthAt - 3), monthAt + 9);
  const zoneAt = monthAt + 18;
  // Of what can start a zone, only letters have this bit.
  return text.charCodeAt(zoneAt) & 64 ? inZone(wall, text, zoneAt, zones) : atOffset(wall, offsetAt(text, zoneAt));
}
