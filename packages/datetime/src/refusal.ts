import type { DateTime, DateTimeErrorCode, DateTimeFault } from "./types.ts";

/** Thrown for a date that cannot be read or written. */
export class DateTimeError extends Error {
  override name = "DateTimeError";
  /** The part of the date that is at fault. */
  declare readonly code: DateTimeErrorCode;

  constructor(code: DateTimeErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Why a step failed. Returned, not thrown, since one feed may hold thousands of bad dates. */
export type Refusal = readonly [code: DateTimeErrorCode, cause: string];

/** What a step of reading gives: its number, or why there is none. */
export type Outcome = number | Refusal;

/** The refusal of text in no known shape. */
export const UNREADABLE: Refusal = ["InvalidFormat", "unknown format"];

/** Turns the outcome of reading `raw` into a public result. */
export function conclude(raw: string, outcome: Outcome): DateTime | DateTimeFault {
  if (typeof outcome === "number") {
    // An offset or a leap second can carry a date out of the years that can be written.
    const startOfYear1 = -62_135_596_800;
    const startOfYear10000 = 253_402_300_800;
    if (outcome >= startOfYear1 && outcome < startOfYear10000) return { raw, unixSeconds: outcome };
    return conclude(raw, ["InvalidYear", "no such year"]);
  }
  return {
    code: outcome[0],
    message: `Invalid date ${JSON.stringify(raw.length > 60 ? `${raw.slice(0, 60)}...` : raw)}: ${outcome[1]}`,
  };
}

/** Gives the date, or throws the fault. */
export function orThrow(result: DateTime | DateTimeFault): DateTime {
  if ("code" in result) throw new DateTimeError(result.code, result.message);
  return result;
}
