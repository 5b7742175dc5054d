import { FeedError } from "@moonfeed/model";
import { compile } from "css-select";
import { isZone } from "./dates/zone.ts";
import { parseQuery } from "./query.ts";
import { type ScrapeSource, SELECTOR_FIELDS, type Selectors } from "./source.ts";

const PATH_KEYS: readonly string[] = ["item", "next", ...SELECTOR_FIELDS];
const SELECTOR_KEYS = [...PATH_KEYS, "remove"];

/** Throws `InvalidOption`, naming the key, unless every selector is one that can be run. */
export function checkSelectors(selectors: Selectors): void {
  for (const [key, selector] of entriesOf("selectors", selectors, SELECTOR_KEYS, "a CSS selector")) {
    checkCss(`selectors.${key}`, selector, key === "item" || key === "remove");
  }
}

/** Throws `InvalidOption` for a mistake in a source's `selectors`, `json`, `timezone` or `full-text`. It may be a plain feed. */
export function checkQueries(source: ScrapeSource): void {
  const { selectors, json, extractor, timezone, "full-text": fullText } = source;
  if (selectors) checkSelectors(selectors);
  if (typeof fullText === "string") checkCss("full-text", fullText, true);
  // A script may have its own use for these keys.
  if (extractor) return;
  if (json) entriesOf("json", json, PATH_KEYS, 'a path, such as "data.items"');
  if (timezone && !isZone(timezone)) refuse('timezone must be a zone, such as "Europe/London" or "+05:30"');
}

/** Throws `InvalidOption`, naming the key, unless a source can be scraped. Nothing is fetched or run. */
export function checkSource(source: ScrapeSource): void {
  const { origin, selectors, json, extractor, fetch } = source;
  if (typeof origin !== "string") refuse("origin must be a URL");
  if (selectors ? json || extractor : !json && !extractor)
    refuse("A source to scrape needs either selectors, json or an extractor");
  if (!extractor && fetch === false) refuse("fetch can be false only with an extractor");
  checkQueries(source);
  const isText = (part: unknown) => typeof part === "string" && !part.includes("\0");
  if (extractor && !(Array.isArray(extractor) && extractor[0] && extractor.every(isText)))
    refuse('extractor must be a program and its arguments, such as ["node", "extract.js"]');
}

/** An option that must be a whole number. */
export function count(name: string, value: number): number {
  const number = Number(value);
  return number >= 0 && Math.floor(number) === number ? number : refuse(`${name} must be a whole number, 0 or more`);
}

function entriesOf(name: string, given: { item: string }, keys: readonly string[], kind: string) {
  if (!given.item) refuse(`${name}.item is missing`);
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [key, value] of entries) {
    if (!keys.includes(key)) refuse(`${name}.${key} is not a known key. Use ${keys.join(", ")}`);
    if (typeof value !== "string" || value.trim() === "") refuse(`${name}.${key} must be ${kind}`);
  }
  return entries;
}

function checkCss(name: string, selector: string, needsElement: boolean): void {
  const { css, attribute } = parseQuery(selector);
  if (needsElement && attribute) refuse(`${name} must name an element, with no @attribute`);
  try {
    if (css) compile(css);
  } catch (error) {
    refuse(`${name} is not a valid CSS selector: ${(error as Error).message}`);
  }
}

function refuse(message: string): never {
  throw new FeedError("InvalidOption", message);
}
