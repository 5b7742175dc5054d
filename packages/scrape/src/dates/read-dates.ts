import { tryParseDateTime } from "@moonfeed/datetime";
import type { PageResult, ScrapeSource } from "../source.ts";
import { readAge } from "./ages.ts";
import { dayOrderOf, withPlainDay } from "./numeric.ts";
import { PHRASE_LANGUAGES, readPhrase } from "./phrases.ts";
import type { DateSettings } from "./settings.ts";
import { instantOf, isZone, zoneOf } from "./zone.ts";

/** A date is looked for in this much of a text. */
const MAX_LENGTH = 500;
/** After this many texts that are a date in no language, the selector is taken to be wrong, and only likely ones are tried. */
const MAX_FAILURES = 50;
/** A day, a month's name and a year, with a time if one follows. Our own parser knows more languages than chrono. */
const NAMED_DAY =
  /(?<!\d)\d\d?\.? (?:de )?\p{L}{3,}\.? (?:de )?\d{4}(?:,? \d\d?:\d\d)?|\d{4}[年년] ?\d\d?[月월] ?\d\d?[日일]/u;

/** Gives items the dates that pages write for people, and puts those that name no zone into the source's. */
export async function readDates(
  items: PageResult["items"],
  { language, timezone }: Pick<ScrapeSource, "language" | "timezone">,
  pageLanguage?: string,
): Promise<void> {
  const hasZone = isZone(timezone);
  const unread = items.filter(({ item }) => item.published !== null && (hasZone || item.publishedAt === null));
  if (unread.length === 0) return;
  const [chosen, claimed] = [localeOf(language), localeOf(pageLanguage)];
  const settings = {
    now: Math.floor(Date.now() / 1000),
    zone: zoneOf(hasZone ? timezone : "UTC"),
    // Templates say "en" whatever their site's country is, so only the source settles this.
    dayOrder: chosen && dayOrderOf(chosen),
  };
  const likely = [...new Set([chosen?.language, claimed?.language, "en"].filter((one) => one !== undefined))];
  const any = [...new Set([...likely, ...PHRASE_LANGUAGES])];
  let failures = 0;
  const byText = new Map<string, number | null>();
  for (const { item } of unread) {
    const raw = item.published ?? "";
    // Our own parser has read it as a zero, which programs write when they have no date.
    if (item.publishedAt === null && "raw" in tryParseDateTime(raw)) continue;
    const text = raw.slice(0, MAX_LENGTH).replace(/\s+/g, " ");
    const languages = chosen || failures >= MAX_FAILURES ? likely : any;
    if (!byText.has(text)) byText.set(text, await readDate(text, languages, settings));
    const unixSeconds = byText.get(text) ?? null;
    if (unixSeconds === null) failures++;
    else item.publishedAt = { raw, unixSeconds };
  }
}

async function readDate(written: string, languages: string[], settings: DateSettings): Promise<number | null> {
  const text = withPlainDay(written, settings);
  if (text === null) return readExact(written, settings);
  const exact = readExact(written, settings) ?? readExact(text, settings);
  if (exact !== null) return exact;
  for (const language of languages) {
    const found = (await readPhrase(text, language, settings)) ?? readAge(text, language, settings);
    if (found !== null) return found;
  }
  return readExact(NAMED_DAY.exec(text)?.[0] ?? "", settings);
}

function readExact(text: string, { zone }: DateSettings): number | null {
  const date = tryParseDateTime(text);
  if ("code" in date) return null;
  // The parser does not say whether it found a zone. If adding one moves the time, there was none.
  const moved = tryParseDateTime(`${text} CET`);
  const isLocal = /^\d{8}$/.test(text) || ("raw" in moved && moved.unixSeconds !== date.unixSeconds);
  return isLocal ? instantOf(date.unixSeconds, zone) : date.unixSeconds;
}

/** A feed's `language` is free text. */
function localeOf(tag: unknown): Intl.Locale | undefined {
  try {
    const [known] = typeof tag === "string" ? Intl.DateTimeFormat.supportedLocalesOf(tag.trim().replace("_", "-")) : [];
    return known === undefined ? undefined : new Intl.Locale(known);
  } catch {
    return undefined;
  }
}
