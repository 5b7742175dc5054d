import { newTextDecoder, parseWebUrl, withoutFeedScheme } from "@moonfeed/core/internal";
import { patternOfTerm } from "@moonfeed/edit/internal";
import * as v from "valibot";
import { channelEntries, toChannel } from "./channel.ts";
import type { WatchSource } from "./types.ts";
import {
  check,
  closedObject,
  filledText,
  flag,
  headers,
  mistake,
  object,
  passes,
  refuseMisspeltKeys,
  seconds,
  texts,
  unknownKeys,
  whole,
} from "./values.ts";

/** What a source has where it does not say. */
export const DEFAULTS = {
  "max-length": 50,
  "fetch-length": 10,
  interval: 3600,
  "idle-limit": 172_800,
  sort: true,
  fetch: true,
};

/** Most sources say nothing of their served feed, and share this. */
const NO_CHANNEL = Object.freeze({});

/** What is wrong with an origin that cannot be fetched. */
export const NOT_A_WEB_URL = "must be an http or https URL";

/** A source's name. */
export function labelSchema() {
  return v.pipe(
    filledText(),
    v.maxLength(200, "must be at most 200 characters"),
    v.regex(/^(?!\.\.?$)[^\p{Cc}\p{Cs}]+$/u, 'must have no control characters, and not be "." or ".."'),
  );
}

/** The keys whose names a script might use for a purpose of its own. */
function routingEntries() {
  const term = v.pipe(
    filledText(),
    v.check((text) => passes(() => patternOfTerm(text)), "is not a valid regular expression"),
  );
  const terms = v.nullish(texts(term));
  return {
    enabled: v.nullish(flag()),
    filter: v.nullish(closedObject({ include: terms, exclude: terms })),
    to: v.nullish(texts()),
    secrets: v.nullish(texts()),
    "keep-secrets": v.nullish(flag()),
    private: v.nullish(flag()),
    folders: v.nullish(texts()),
    json: v.nullish(object({ item: filledText() })),
    timezone: v.nullish(filledText()),
    "full-text": v.nullish(v.union([flag(), filledText()], "must be true, false or a CSS selector")),
  };
}

function sourceEntries() {
  const string = v.string("must be a string");
  return {
    origin: v.pipe(
      filledText(),
      v.transform((origin) => withoutFeedScheme(origin)),
    ),
    label: labelSchema(),
    "max-length": v.nullish(whole(1), DEFAULTS["max-length"]),
    "fetch-length": v.nullish(whole(1), DEFAULTS["fetch-length"]),
    interval: v.nullish(seconds(), DEFAULTS.interval),
    "idle-limit": v.nullish(v.union([whole(0), seconds()], "must be a number of seconds"), DEFAULTS["idle-limit"]),
    sort: v.nullish(flag(), DEFAULTS.sort),
    fetch: v.nullish(flag(), DEFAULTS.fetch),
    extractor: v.nullish(
      v.pipe(
        v.array(string, 'must be a list, such as ["node", "extract.js"]'),
        v.check(([program]) => Boolean(program), "must name a program"),
      ),
    ),
    selectors: v.nullish(object({ item: filledText() })),
    encoding: v.nullish(
      v.pipe(
        string,
        v.check((label) => passes(() => newTextDecoder(label)), 'must be a known encoding, such as "windows-1252"'),
      ),
    ),
    headers: v.nullish(headers()),
    ...channelEntries(),
  };
}

/** Checks entries as `feeds.json` holds them. `file` is what a mistake is reported under; `warn` hears of keys that have no effect. */
export function defineSources(entries: unknown, file = "sources", warn?: (message: string) => void): WatchSource[] {
  if (!Array.isArray(entries)) throw mistake(file, "must be a list of sources: [{ ... }]");
  const keys = sourceEntries();
  const schema = object(keys);
  const routingKeys = routingEntries();
  const routingSchema = v.object(routingKeys);
  const keyNames = [...Object.keys(keys), "timezone", "full-text"];
  const names = Object.keys({ ...keys, ...routingKeys });
  const channelKeys = Object.keys(channelEntries());
  const numbers = new Map<string, number>();
  return entries.map((written, index) => {
    const place = placeOf(file, index, written?.label);
    const entry = check(schema, written, place);
    const { label, origin, extractor, selectors } = entry;
    const routing = { ...written };
    if (extractor) {
      // A script may have a use for any key.
      for (const [key, value] of Object.entries(routingKeys)) {
        if (v.is(value, routing[key])) continue;
        warn?.(`${place}: "${key}" does not have the form that MoonFeed reads, so only the script gets it`);
        routing[key] = null;
      }
    } else {
      refuseMisspeltKeys(entry, keyNames, place);
      for (const key of unknownKeys(entry, names))
        warn?.(`${place}: ${JSON.stringify(key)} is not a key, and has no effect`);
    }
    const { enabled, filter, to, secrets, folders, json, timezone, ...others } = check(routingSchema, routing, place);
    if (extractor && selectors) throw mistake(place, '"selectors" and "extractor" cannot both be given');
    if (json && selectors) throw mistake(place, '"selectors" and "json" cannot both be given');
    const kind = extractor ? "extractor" : selectors ? "selectors" : json ? "json" : "feed";
    if (kind === "feed" && timezone) warn?.(`${place}: "timezone" has no effect on a feed`);
    if (!entry.fetch && !extractor) throw mistake(place, '"fetch" can be false only with an "extractor"');
    if (entry.fetch && !parseWebUrl(origin)) throw mistake(place, `"origin" ${NOT_A_WEB_URL}`);
    if (numbers.has(label)) throw mistake(place, `"label" is also that of source ${numbers.get(label)}`);
    numbers.set(label, index + 1);
    return {
      label,
      origin,
      kind,
      maxLength: entry["max-length"],
      isLengthChosen: written["max-length"] != null,
      fetchLength: entry["fetch-length"],
      intervalSeconds: entry.interval,
      isIntervalChosen: written.interval != null,
      idleLimitSeconds: entry["idle-limit"],
      sort: entry.sort,
      encoding: entry.encoding ?? undefined,
      headers: entry.headers ?? undefined,
      fullText: others["full-text"] || undefined,
      allowPrivate: true,
      enabled: enabled ?? undefined,
      filter: filter ?? undefined,
      to: to ?? undefined,
      secrets: secrets ?? undefined,
      keepSecrets: others["keep-secrets"] ?? undefined,
      private: others.private ?? undefined,
      folders: folders ?? undefined,
      channel: channelKeys.some((key) => key in written) ? toChannel(entry) : NO_CHANNEL,
      entry: kind === "feed" ? { origin, label } : { ...scrapeEntry(written, entry, keys), origin, label },
    };
  });
}

/** What a scrape is given: the keys as written, with the defaults filled in. */
function scrapeEntry(written: object, checked: Record<string, unknown>, keys: object) {
  const asWritten = Object.entries(written).filter(([key, value]) => value !== null || !(key in keys));
  return Object.fromEntries([...asWritten, ...Object.keys(DEFAULTS).map((key) => [key, checked[key]])]);
}

/** Checks the selectors, paths and zone of every source that has any. The scraper is loaded only if there is one. */
export async function checkAllSelectors(sources: WatchSource[], file: string): Promise<void> {
  for (const [index, { kind, label, entry, fullText }] of sources.entries()) {
    if (kind !== "selectors" && kind !== "json" && typeof fullText !== "string" && !entry.timezone) continue;
    const { checkQueries } = await import("@moonfeed/scrape/internal");
    try {
      checkQueries({ ...entry, "full-text": fullText });
    } catch (error) {
      throw mistake(placeOf(file, index, label), (error as Error).message);
    }
  }
}

/** Where in a file a source is, for a message. */
export function placeOf(file: string, index: number, label: unknown): string {
  return `${file}, source ${index + 1}${typeof label === "string" ? ` (${JSON.stringify(label.slice(0, 200))})` : ""}`;
}
