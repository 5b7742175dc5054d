import { DAY, type DateSettings, type DayOrder } from "./settings.ts";

/** Three numbers that may be a day. Version numbers and addresses have more parts, or a letter beside them. */
export const NUMERIC_DAY = /(?<![\w./-])(\d{4}|\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d?)(?![./-]?\d)/;

/** As German writes it: "05.04." */
const DAY_WITHOUT_YEAR = /(?<![\w.])(\d\d)\.(\d\d)\.(?=$|,| \D| \d\d?:)/;

/** The order in which a language writes a day's numbers. */
export function dayOrderOf(locale: Intl.Locale): DayOrder | undefined {
  const types = new Intl.DateTimeFormat(locale).formatToParts(0).map(({ type }) => type);
  return types.find((type) => type === "day" || type === "month" || type === "year");
}

/** The text with a day in numbers rewritten as `2024-04-05`. `null` if it could be either of two days. */
export function withPlainDay(written: string, { dayOrder: order, now }: DateSettings): string | null {
  const text = written.replace(DAY_WITHOUT_YEAR, (found, day, month) => {
    // In "3 May 2024, 10.05." it is a time.
    if (month > 12 || /\d{4}/.test(written)) return found;
    const year = new Date(now * 1000).getUTCFullYear();
    return `${found}${Date.UTC(year, month - 1, day) / 1000 > now + DAY ? year - 1 : year}`;
  });
  const match = NUMERIC_DAY.exec(text);
  if (match === null) return text;
  const [all, a = "", separator, b = "", c = ""] = match;
  const rewritten = (year: string, month: string, day: string) => {
    if (year.length === 1 || +month < 1 || +month > 12 || +day < 1 || +day > 31) return text;
    const whole = year.length === 2 ? `${year < "50" ? 20 : 19}${year}` : year;
    return text.replace(all, `${whole}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`);
  };
  if (a.length === 4 || (order === "year" && c.length < 4)) return rewritten(a, b, c);
  if (+b > 12) return rewritten(c, a, b);
  if (+a > 12 || +a === +b || order === "day" || (separator === "." && order !== "month")) return rewritten(c, b, a);
  return order === "month" ? rewritten(c, a, b) : null;
}
