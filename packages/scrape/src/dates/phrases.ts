import type { Chrono, ParsedResult } from "chrono-node";
import { DAY, type DateSettings } from "./settings.ts";
import { instantOf } from "./zone.ts";

/** Each language takes a while to load and to compile, so none is until a date needs it. */
const LOADERS: Record<string, () => Promise<{ casual: Pick<Chrono, "parse">; GB?: Pick<Chrono, "parse"> }>> = {
  en: () => import("chrono-node/en"),
  de: () => import("chrono-node/de"),
  fr: () => import("chrono-node/fr"),
  es: () => import("chrono-node/es"),
  pt: () => import("chrono-node/pt"),
  it: () => import("chrono-node/it"),
  nl: () => import("chrono-node/nl"),
  sv: () => import("chrono-node/sv"),
  ru: () => import("chrono-node/ru"),
  uk: () => import("chrono-node/uk"),
  ja: () => import("chrono-node/ja"),
  zh: () => import("chrono-node/zh"),
};

/** The languages that {@link readPhrase} knows. */
export const PHRASE_LANGUAGES = Object.keys(LOADERS);

/** Finds a date in a text, such as "heute, 18:00 Uhr" or "Posted on May 3 by the desk". */
export async function readPhrase(written: string, language: string, settings: DateSettings): Promise<number | null> {
  const parsers = await LOADERS[language]?.();
  if (!parsers) return null;
  const { now, zone, dayOrder } = settings;
  const text = language === "en" ? written.replace(/^\d+ ?(?:[smhdwy]|min|mo|hr|yr)s?$/, "$& ago") : written;
  const parser = (dayOrder === "day" && parsers.GB) || parsers.casual;
  const results = parser
    .parse(text, { instant: new Date(now * 1000), timezone: zone(now) / 60 })
    .filter((result) => isDate(result, text, settings));
  const [best] = results.sort((a, b) => rank(b) - rank(a));
  return best ? secondsOf(best, settings) : null;
}

/** chrono takes "Sun", "May" or "at 5" for a date wherever it stands, and a year that it cannot place for none. */
function isDate({ start, text: found }: ParsedResult, text: string, { dayOrder }: DateSettings): boolean {
  const [day, month] = [start.get("day") ?? 0, start.get("month") ?? 0];
  const isAmbiguous = /^\D*\d\d?\/\d\d?(?![\d/])/.test(found) && day <= 12 && day !== month;
  if (isAmbiguous && dayOrder === undefined) return false;
  const rest = text.replace(found, "");
  if (!/[\p{L}\d]/u.test(rest.replace(/^just /i, ""))) return true;
  if (!start.isCertain("year") && /\b(?:19|20)\d\d\b/.test(rest)) return false;
  if (start.tags().has("result/relativeDate")) return !/^(?:in|for|within|this|next)\b/i.test(found);
  return start.isCertain("day") && start.isCertain("month") && !start.tags().has("casualReference/now");
}

/** Of several, the first that names its year wins over "today" in a title. */
function rank({ text }: ParsedResult): number {
  return /\d{4}/.test(text) ? 2 : /\d/.test(text) ? 1 : 0;
}

function secondsOf({ start }: ParsedResult, { now, zone }: DateSettings): number {
  const hasTime = start.isCertain("hour");
  const isRelative = [...start.tags()].some((tag) => /^(?:result\/relativeDate|casualReference)/.test(tag));
  const value = (part: Parameters<typeof start.get>[0]) => start.get(part) ?? 0;
  const time = hasTime || isRelative ? value("hour") * 3600 + value("minute") * 60 + value("second") : 0;
  const at = (yearsBack: number, daysBack: number) => {
    const wall = Date.UTC(value("year") - yearsBack, value("month") - 1, value("day") - daysBack) / 1000 + time;
    return start.isCertain("timezoneOffset") ? wall - value("timezoneOffset") * 60 : instantOf(wall, zone);
  };
  const nearest = at(0, 0);
  // chrono takes the nearest year, week or day that fits, but a page's dates are in the past. Its zone may be ahead of ours.
  if (start.isCertain("year") || nearest <= now + (start.isCertain("month") ? DAY : DAY / 4)) return nearest;
  return start.isCertain("month") ? at(1, 0) : at(0, start.isCertain("weekday") ? 7 : 1);
}
