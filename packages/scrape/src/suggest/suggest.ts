import type { Document, Element } from "domhandler";
import { DomUtils } from "htmlparser2";
import { NUMERIC_DAY } from "../dates/numeric.ts";
import { baseOf, languageOf, parsePage } from "../document.ts";
import { loadPage } from "../page.ts";
import { extractBySelectors } from "../selectors.ts";
import type { ScrapeOptions, Selectors } from "../source.ts";
import { selectorFor } from "./css.ts";
import { fieldsOf } from "./fields.ts";
import { findList } from "./lists.ts";
import { nextLinkOf } from "./next-link.ts";
import { outlineOf } from "./outline.ts";

/** A list shows its form well within this many, which few pages reach. */
const MAX_ELEMENTS = 50_000;

/** What a page suggests for its entry in `feeds.json`. */
export interface Suggestion {
  /** The page, and its address after redirects. */
  page: { url: string; text: string };
  title: string | undefined;
  language: string | undefined;
  /** `null` if the page has no list. */
  selectors: Selectors | null;
}

/** Guesses the selectors of a page's main list, or gives `null` if it has none. `url` is the page's address. */
export function suggestSelectors(html: string, url: string | URL): Selectors | null {
  return selectorsOf(parsePage(html, { maxElements: MAX_ELEMENTS }), String(url));
}

/** Fetches a page, and guesses how to scrape it. */
export async function suggestSource(origin: string, options: ScrapeOptions): Promise<Suggestion> {
  const { url, text = "" } = await loadPage(origin, null, { origin }, options);
  const document = parsePage(text, { maxElements: MAX_ELEMENTS });
  const selectors = selectorsOf(document, url);
  const heading = DomUtils.findOne(({ name }) => name === "title", document.children);
  const title = (heading && DomUtils.textContent(heading).replace(/\s+/g, " ").trim()) || undefined;
  return { page: { url, text }, title, language: dateLanguageOf(document, selectors), selectors };
}

function selectorsOf(document: Document, url: string): Selectors | null {
  const outline = outlineOf(document);
  const entries = findList(outline);
  if (entries === null) return null;
  const fields = fieldsOf(entries, outline);
  if (fields.title === undefined) return null;
  const elements = entries.map(({ element }) => element);
  const marks = [entries[0]?.link, entries[0]?.heading, entries[0]?.date, entries[0]?.words].flatMap(
    (one): Element[] => (one ? [one.element] : []),
  );
  const next = nextLinkOf(document, elements, outline, baseOf(document, url));
  return { item: selectorFor(document, elements, marks), ...fields, ...(next && { next }) };
}

/** Templates say "en" whatever their site's country is. Then only a date such as 23/04/2024 tells the order of day and month. */
function dateLanguageOf(document: Document, selectors: Selectors | null): string | undefined {
  const claimed = languageOf(document)
    ?.trim()
    .match(/^[a-z]{2,3}(?:-\w+)*$/i)?.[0];
  if (!selectors || (claimed && !/^en(?:-US)?$/i.test(claimed))) return claimed;
  const { items } = extractBySelectors(document, { item: selectors.item, pubDate: selectors.pubDate });
  const days = items.map(({ pubDate }) => NUMERIC_DAY.exec(pubDate ?? "")).filter((day) => day && day[1]?.length !== 4);
  if (days.some((day) => Number(day?.[1]) > 12)) return "en-GB";
  if (days.some((day) => Number(day?.[3]) > 12)) return "en-US";
  return days.length > 0 && claimed?.length === 2 ? undefined : claimed;
}
