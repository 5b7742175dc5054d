import { FeedError } from "@moonfeed/model";
import { readDates } from "./dates/read-dates.ts";
import { baseOf, languageOf, parsePage, resolve } from "./document.ts";
import { extractByPaths } from "./json-paths.ts";
import { linkBase } from "./link-base.ts";
import { normalizeItems } from "./normalize.ts";
import { extractBySelectors } from "./selectors.ts";
import {
  type FieldCounts,
  type JsonPaths,
  type PageResult,
  type PageToRead,
  SELECTOR_FIELDS,
  type Selectors,
} from "./source.ts";
import type { Extraction, WrittenItem } from "./written-item.ts";

/** Without one of these, known items would get other ids and pass for new, or all be updated. */
const NEEDED_FIELDS = ["link", "title", "guid"] as const;

interface Extracted {
  extraction: Extraction | null;
  base?: string;
  language?: string | undefined;
}

/** Reads one page by its selectors or paths. It takes and gives plain data, so any thread can run it. */
export async function readPage({ url, text, source, isFirst, maxItems }: PageToRead): Promise<PageResult> {
  const queries = (source.selectors ?? source.json) as JsonPaths;
  const isHtml = Boolean(source.selectors);
  const {
    extraction,
    base = url,
    language,
  }: Extracted = isHtml ? fromHtml(text, url, queries) : { extraction: extractByPaths(text, queries) };
  const written = extraction?.items ?? [];
  if (written.length > (maxItems ?? written.length))
    throw new FeedError("LimitExceeded", `The page has more than ${maxItems} items`);
  const items = normalizeItems(written, linkBase(base), isHtml ? "html" : "json");
  const counts = countFields(written, queries);

  const missing = NEEDED_FIELDS.filter((field) => counts[field] === 0);
  if (items.length > 0 && missing.length === 0) {
    await readDates(items, source, language);
    return { items, next: resolve(extraction?.continuation, base), counts };
  }
  const nothing = { items: [], next: null, counts: {} };
  // An API's list may be empty, and many lists end with a link to an empty page.
  if (isFirst ? !isHtml && extraction?.items.length === 0 : items.length === 0) return nothing;
  const problem =
    written.length === 0
      ? `${nameOf("item", source)}, ${isHtml ? "matches nothing" : "leads to no list"}`
      : missing.length > 0
        ? missing.map((field) => findsNothing(field, source)).join("; ")
        : `${nameOf("item", source)}, matches, but no other selector finds anything in it`;
  if (isFirst) throw new FeedError("NoItems", problem);
  return { ...nothing, warning: `A later page was left out: ${problem}` };
}

/** The tree takes many times the memory of the page, so nothing outside this function holds it. */
function fromHtml(text: string, url: string, selectors: Selectors): Extracted {
  const document = parsePage(text);
  return {
    base: baseOf(document, url),
    language: languageOf(document),
    extraction: extractBySelectors(document, selectors),
  };
}

/** Says that a field's selector or path has no effect. */
export function findsNothing(field: keyof FieldCounts, source: PageToRead["source"]): string {
  return `${nameOf(field, source)}, finds nothing in any item`;
}

function nameOf(key: keyof JsonPaths, { selectors, json }: PageToRead["source"]): string {
  return `${selectors ? "selectors" : "json"}.${key}, ${JSON.stringify((selectors ?? json)?.[key])}`;
}

/** In how many items each field has a value. With `queries`, those fields are counted that have one; else those in use. */
export function countFields(items: WrittenItem[], queries?: JsonPaths): FieldCounts {
  const has = (item: WrittenItem, field: keyof FieldCounts) =>
    field === "category"
      ? item.category?.length
      : item[field] || (field === "pubDate" && (item.dateText || item.timestamp));
  const counts = SELECTOR_FIELDS.filter((field) => !queries || queries[field] !== undefined).map(
    (field) => [field, items.filter((item) => has(item, field)).length] as const,
  );
  return Object.fromEntries(counts.filter(([, count]) => queries || count > 0));
}
