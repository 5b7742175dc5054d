import { validateHeaderName, validateHeaderValue } from "node:http";
import { parseWebUrl } from "@moonfeed/core";
import type { Selectors } from "@moonfeed/scrape";
import * as v from "valibot";
import { channelEntries, toChannel } from "./channel.ts";
import type { WatchSource } from "./types.ts";
import { check, mistake, object, refuseMisspeltKeys, seconds, whole } from "./values.ts";

/** What a source has where it does not say. */
export const DEFAULTS = {
  "max-length": 50,
  "fetch-length": 10,
  interval: 3600,
  "idle-limit": 172_800,
  sort: true,
  fetch: true,
};

/** What is wrong with an origin that cannot be fetched. */
export const NOT_A_WEB_URL = "must be an http or https URL";

function sourceEntries() {
  const string = v.string("must be a string");
  const flag = v.boolean("must be true or false");
  const filled = v.pipe(string, v.trim(), v.nonEmpty("must not be empty"));
  const header = v.pipe(
    v.union([v.string(), v.number()], "must be a string"),
    v.transform(String),
    v.check((value) => passes(() => validateHeaderValue("name", value)), "holds a character that a header cannot"),
  );
  const headerName = v.pipe(
    string,
    v.check((name) => passes(() => validateHeaderName(name)), "is not a header's name"),
  );
  return {
    origin: filled,
    label: v.pipe(
      filled,
      v.maxLength(200, "must be at most 200 characters"),
      v.regex(/^(?!\.\.?$)[^\p{Cc}\p{Cs}]+$/u, 'must have no control characters, and not be "." or ".."'),
    ),
    "max-length": v.nullish(whole(1), DEFAULTS["max-length"]),
    "fetch-length": v.nullish(whole(1), DEFAULTS["fetch-length"]),
    interval: v.nullish(seconds(), DEFAULTS.interval),
    "idle-limit": v.nullish(v.union([whole(0), seconds()], "must be a number of seconds"), DEFAULTS["idle-limit"]),
    sort: v.nullish(flag, DEFAULTS.sort),
    fetch: v.nullish(flag, DEFAULTS.fetch),
    extractor: v.nullish(
      v.pipe(
        v.array(string, 'must be a list, such as ["node", "extract.js"]'),
        v.check(([program]) => Boolean(program), "must name a program"),
      ),
    ),
    selectors: v.nullish(object({ item: filled })),
    encoding: v.nullish(
      v.pipe(
        string,
        v.check((label) => passes(() => new TextDecoder(label)), 'must be a known encoding, such as "windows-1252"'),
      ),
    ),
    headers: v.nullish(v.pipe(object({}), v.record(headerName, header))),
    ...channelEntries(),
  };
}

/** Checks entries as `feeds.json` holds them. `file` is what a mistake is reported under. */
export function defineSources(entries: unknown, file = "sources"): WatchSource[] {
  if (!Array.isArray(entries)) throw mistake(file, "must be a list of sources: [{ ... }]");
  const keys = sourceEntries();
  const schema = object(keys);
  const numbers = new Map<string, number>();
  return entries.map((written, index) => {
    const place = placeOf(file, index, written?.label);
    const entry = check(schema, written, place);
    const { label, origin, extractor, selectors } = entry;
    // A script may have a use for any key.
    if (!extractor) refuseMisspeltKeys(entry, Object.keys(keys), place);
    if (extractor && selectors) throw mistake(place, '"selectors" and "extractor" cannot both be given');
    if (!entry.fetch && !extractor) throw mistake(place, '"fetch" can be false only with an "extractor"');
    if (entry.fetch && !parseWebUrl(origin)) throw mistake(place, `"origin" ${NOT_A_WEB_URL}`);
    if (numbers.has(label)) throw mistake(place, `"label" is also that of source ${numbers.get(label)}`);
    numbers.set(label, index + 1);
    const asWritten = Object.entries(written).filter(([key, value]) => value !== null || !(key in keys));
    const settled = Object.keys(DEFAULTS).map((key) => [key, entry[key]]);
    return {
      label,
      origin,
      kind: extractor ? "extractor" : selectors ? "selectors" : "feed",
      maxLength: entry["max-length"],
      fetchLength: entry["fetch-length"],
      intervalSeconds: entry.interval,
      idleLimitSeconds: entry["idle-limit"],
      sort: entry.sort,
      encoding: entry.encoding ?? undefined,
      headers: entry.headers ?? undefined,
      allowPrivate: true,
      channel: toChannel(entry),
      entry: { ...Object.fromEntries([...asWritten, ...settled]), origin, label },
    };
  });
}

/** Checks the CSS of every source that has selectors. Their engine is loaded only if there is one. */
export async function checkAllSelectors(sources: WatchSource[], file: string): Promise<void> {
  for (const [index, { kind, label, entry }] of sources.entries()) {
    if (kind !== "selectors") continue;
    const { checkSelectors } = await import("@moonfeed/scrape");
    try {
      checkSelectors(entry.selectors as Selectors);
    } catch (error) {
      throw mistake(placeOf(file, index, label), (error as Error).message);
    }
  }
}

function placeOf(file: string, index: number, label: unknown): string {
  return `${file}, source ${index + 1}${typeof label === "string" ? ` (${JSON.stringify(label.slice(0, 200))})` : ""}`;
}

function passes(validate: () => unknown): boolean {
  try {
    validate();
    return true;
  } catch {
    return false;
  }
}
