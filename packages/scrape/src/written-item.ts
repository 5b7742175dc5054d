import { formatRfc3339 } from "@moonfeed/datetime";
import * as v from "valibot";
import type { SelectorField } from "./source.ts";

/** The last second of the year 9999. */
const MAX_UNIX_SECONDS = 253_402_300_799;

const text = v.union([v.string(), v.pipe(v.number(), v.transform(String))], "must be text");
const maybeText = v.nullish(text);
const isBlank = (value: unknown): boolean => typeof value === "string" && value.trim() === "";

/** An object, for which scripts often give just its main value. */
function objectOr<const Entries extends v.ObjectEntries>(mainKey: keyof Entries, entries: Entries) {
  return v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === "object" ? value : { [mainKey]: value })),
    v.object(entries, "is missing"),
  );
}

function listOf<Entry extends v.GenericSchema>(entry: Entry) {
  return v.pipe(
    v.unknown(),
    v.transform((value) => [value].flat()),
    v.array(entry),
  );
}

const timestamp = v.pipe(
  text,
  v.transform((value) => (isBlank(value) ? null : Math.floor(Number(value)))),
  v.check(
    (seconds) => seconds === null || (seconds >= -62_135_596_800 && seconds <= MAX_UNIX_SECONDS),
    "must be Unix time in seconds, not milliseconds or a date",
  ),
);

/** An item as a script prints it. Selectors fill in the same shape. */
export const WrittenItem = v.object(
  {
    title: maybeText,
    link: maybeText,
    description: maybeText,
    content: maybeText,
    author: maybeText,
    comments: maybeText,
    image: maybeText,
    pubDate: maybeText,
    timestamp: v.nullish(timestamp),
    category: v.nullish(listOf(objectOr("name", { name: text, domain: maybeText }))),
    enclosure: v.nullish(objectOr("url", { url: text, length: maybeText, type: maybeText })),
    guid: v.nullish(objectOr("value", { value: text, permalink: v.nullish(v.boolean("must be true or false")) })),
    source: v.nullish(objectOr("url", { url: maybeText, title: maybeText })),
  },
  "must be an object",
);

/** An item as a script prints it. */
export type WrittenItem = v.InferOutput<typeof WrittenItem> & {
  /** The text of a date whose `datetime` is empty. It is apart from `pubDate`, since ids have never been made from it. */
  dateText?: string | undefined;
};

/** Builds an item from the values that a selector or path finds for each field. Only categories take more than the first. */
export function writtenItemOf(valuesOf: (field: SelectorField) => Iterable<string>): WrittenItem {
  const first = (field: SelectorField) => {
    const [value] = valuesOf(field);
    return value;
  };
  const [url, value] = [first("enclosure"), first("guid")];
  return {
    title: first("title"),
    link: first("link"),
    description: first("description"),
    content: first("content"),
    author: first("author"),
    comments: first("comments"),
    image: first("image"),
    pubDate: first("pubDate"),
    category: Array.from(valuesOf("category"), (name) => ({ name })),
    enclosure: url ? { url } : null,
    guid: value ? { value } : null,
  };
}

/** What one page gave. */
export interface Extraction {
  items: WrittenItem[];
  /** The next URL to visit, as written. */
  continuation?: string | null | undefined;
}

/** An item's date as text. A timestamp wins, as it is what scrapyard sorts by. */
export function writtenDate({ timestamp, pubDate }: WrittenItem): string | null {
  return typeof timestamp === "number" ? formatRfc3339({ raw: "", unixSeconds: timestamp }) : (pubDate ?? null);
}

/** The end of a sentence that says where printed items break their form. */
export function whatIsWrong(issue: v.BaseIssue<unknown>): string {
  const key = v.getDotPath(issue)?.replace(/(?:^|\.)(\d+)/g, "[$1]");
  return key ? `, but ${key} ${issue.message}` : "";
}
