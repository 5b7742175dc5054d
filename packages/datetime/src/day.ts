import { wallSeconds } from "./calendar.ts";
import { wordsOf } from "./letters.ts";
import { monthAmong } from "./months.ts";
import { type Outcome, UNREADABLE } from "./refusal.ts";

const NUMBERED_MONTH = /(?<![\d/.-])(\d\d?)[月월]/;
// Whatever stands before the first comma, and the Romance "mar", is a weekday if the date is whole without it.
const WEEKDAY = /^[^\d,]+,|^mar\b/i;

/** RFC 2822, section 4.3: two digits are 1950 to 2049. */
function midnight(year: string, month: number | string, day: number | string): Outcome {
  if (year.length < 2 || year.length === 3) return UNREADABLE;
  const century = year.length > 3 ? 0 : +year < 50 ? 2000 : 1900;
  return wallSeconds(+year + century, +month, +day);
}

/** Three numbers are read only if every order in use that gives a real date gives the same one. */
function readNumbers(first: string, second: string, third: string, dotted: boolean): Outcome {
  if (first.length > 3) return midnight(first, second, third);
  const dayFirst = midnight(third, second, first);
  if (dotted && +second <= 12) return dayFirst;
  const readings = [dayFirst, midnight(third, first, second), midnight(first, second, third)];
  const [date = dayFirst, other] = new Set(readings.filter((reading) => typeof reading === "number"));
  return other !== undefined ? ["InvalidFormat", "ambiguous day and month"] : date;
}

/** Reads what is left of a date without its time and zone, as the start of that day. With a time, it needs a day. */
export function readDay(text: string, timed: boolean): Outcome {
  const [, year = "", ordinal] = /^(\d{4})-?(\d{3})[T ]*$/.exec(text) ?? [];
  if (ordinal) return wallSeconds(+year, null, +ordinal);
  // A short year before 年 may count from the start of an era.
  if (/\+|(?<!\d{4} ?)[年년]/.test(text)) return UNREADABLE;

  const numbered = NUMBERED_MONTH.exec(text);
  // Units and the ordinal endings of French and Spanish add nothing.
  const rest = text.replace(NUMBERED_MONTH, " ").replace(/(?<=\d)(?: ?[年月日년월일]|(?:er|o)\b)/gi, " ");
  const [first, second, third, extra] = rest.match(/\d+/g) ?? [];
  if (!first || extra) return UNREADABLE;

  const leading = wordsOf(rest.match(WEEKDAY)?.[0] ?? "");
  let month = monthAmong(wordsOf(rest.replace(WEEKDAY, "")), leading);
  month ||= numbered ? +(numbered[1] as string) || 13 : third ? 0 : monthAmong(leading);
  if (typeof month !== "number") return month;

  if (second && third) return month ? UNREADABLE : readNumbers(first, second, third, /\d\. ?\d+\./.test(rest));
  if (month && second) return first.length === 4 ? midnight(first, month, second) : midnight(second, month, first);
  if (timed) return UNREADABLE;
  if (first.length === 4) return midnight(first, month || (second ?? 1), 1);
  return second?.length === 4 ? midnight(second, first, 1) : UNREADABLE;
}
