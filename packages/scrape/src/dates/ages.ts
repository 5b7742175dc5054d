import { DAY, type DateSettings } from "./settings.ts";
import { instantOf } from "./zone.ts";

const UNITS = { second: 1, minute: 60, hour: 3600, day: DAY, week: 7 * DAY, month: 30 * DAY, year: 365 * DAY };
/** Between them, these numbers take every plural form. */
const COUNTS = [1, 2, 3, 5, 11, 21];

interface Age {
  pattern: RegExp;
  unitSeconds: number;
  /** For a word that has no number in it, such as "wczoraj". */
  count: number;
}

const agesByLanguage = new Map<string, Age[]>();

/** Finds an age such as "hace 2 horas", which chrono reads in few languages. `Intl` says how each writes them. */
export function readAge(text: string, language: string, { now, zone }: DateSettings): number | null {
  const ages = agesByLanguage.get(language) ?? agesOf(language);
  agesByLanguage.set(language, ages);
  for (const { pattern, unitSeconds, count } of ages) {
    const match = pattern.exec(text);
    if (match === null) continue;
    const then = now - Number(match[1] ?? count) * unitSeconds;
    const clock = unitSeconds === DAY && /\b(\d\d?):(\d\d)\b/.exec(text);
    if (!clock) return then;
    const midnight = Math.floor((then + zone(then)) / DAY) * DAY;
    return instantOf(midnight + Number(clock[1]) * 3600 + Number(clock[2]) * 60, zone);
  }
  return null;
}

function agesOf(language: string): Age[] {
  const ages = new Map<string, Omit<Age, "pattern">>();
  const add = (phrase: string, unitSeconds: number, count: number) => {
    const escaped = phrase.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
    ages.set(escaped.replace(/\s+/g, " ?").replace(/\d+/, "(\\d{1,3})"), { unitSeconds, count });
  };
  for (const style of ["long", "short"] as const) {
    const format = new Intl.RelativeTimeFormat(language, { style });
    for (const [unit, seconds] of Object.entries(UNITS)) {
      for (const count of COUNTS) add(format.format(-count, unit as keyof typeof UNITS), seconds, count);
    }
  }
  const words = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  for (const count of [2, 1, 0]) add(words.format(-count, "day"), DAY, count);
  return Array.from(ages, ([source, age]) => ({
    ...age,
    pattern: new RegExp(`(?<![\\p{Lu}\\p{Ll}\\d])${source}(?!\\p{Ll})`, "iu"),
  }));
}
