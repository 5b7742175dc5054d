import { readFrozenHtml } from "@moonfeed/html/internal";
import { selectAll } from "css-select";
import type { AnyNode, Document, Element } from "domhandler";
import { DomUtils } from "htmlparser2";
import { removeAll } from "./document.ts";
import { finderOf, parseQuery, textBeside } from "./query.ts";
import { SELECTOR_FIELDS, type SelectorField, type Selectors, URL_FIELDS } from "./source.ts";
import { type Extraction, writtenItemOf } from "./written-item.ts";

type Read = (element: Element, attribute?: string) => string | undefined;

const urlIn = preferring(["href", "src"]);
const dateIn = preferring(["datetime", "content"]);

/** The items of a page, with their HTML as it stands there, and its link to the next. It applies `remove` to the tree. */
export function extractBySelectors(document: Document, selectors: Selectors): Extraction {
  const elements = selectAll<AnyNode, Element>(selectors.item, document);
  const allItems = new Set<AnyNode>(elements);
  const next = selectors.next === undefined ? null : parseQuery(selectors.next);
  const nextLinks = next?.css ? selectAll<AnyNode, Element>(next.css, document) : [];

  /** Gives a field's values within an item. */
  function valuesOf(field: SelectorField, read: Read) {
    const query = selectors[field] === undefined ? null : parseQuery(selectors[field]);
    const find = query ? finderOf(query.css, allItems) : () => [];
    return function* (item: Element) {
      for (const element of find(item)) {
        const value = read(element, query?.attribute);
        if (value) yield value;
      }
    };
  }
  const undated = SELECTOR_FIELDS.filter((field) => field !== "pubDate");
  const readers = new Map<SelectorField, (item: Element) => Iterable<string>>(
    undated.map((field) => [field, valuesOf(field, readerFor(field))]),
  );
  const [datesOf, dateTextsOf] = [valuesOf("pubDate", dateIn), valuesOf("pubDate", textBehindDatetime)];

  // Dates are read before `remove` is applied, since a text such as "2 hours ago" is often removed from the title too.
  const dates = elements.map((item) => {
    const [pubDate] = datesOf(item);
    return pubDate ? { pubDate } : { dateText: dateTextsOf(item).next().value ?? undefined };
  });
  if (selectors.remove !== undefined) {
    removeAll(elements.flatMap(finderOf(selectors.remove, allItems)).filter((part) => !allItems.has(part)));
  }
  const items = elements.map((item, index) => ({
    ...writtenItemOf((field) => readers.get(field)?.(item) ?? []),
    ...dates[index],
  }));
  return { items, continuation: nextLinks.map((one) => textIn(one, next?.attribute ?? "href")).find(Boolean) };
}

function readerFor(field: SelectorField): Read {
  if (URL_FIELDS.includes(field)) return urlIn;
  return field === "description" || field === "content" ? htmlIn : textIn;
}

function textBehindDatetime(element: Element, attribute = "datetime"): string | undefined {
  return attribute === "datetime" ? textIn(element) : undefined;
}

function textIn(element: Element, attribute?: string): string | undefined {
  // Ids are made from these texts, so they are read in the way that never changes.
  const text =
    attribute === undefined
      ? readFrozenHtml(innerHtml(element), null, { html: false, text: true }).text
      : attributeOf(element, attribute);
  return text?.replace(/[\t-\r ]+/g, " ").trim();
}

function htmlIn(element: Element, attribute?: string): string | undefined {
  if (attribute !== undefined) return attributeOf(element, attribute)?.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  // An image has nothing inside it, and the parts of a list or table mean nothing without it.
  const isWhole = /^(?:img|picture|video|audio|ul|ol|dl|table|pre)$/.test(element.name);
  return isWhole ? DomUtils.getOuterHTML(element, { encodeEntities: "utf8" }) : innerHtml(element).trim();
}

/** With no `@attribute`, reads the first of these that the element has, and only then its text. */
function preferring(names: string[]): Read {
  return (element, attribute) => textIn(element, attribute ?? names.find((name) => name in element.attribs));
}

function attributeOf(element: Element, name: string): string | undefined {
  return Object.hasOwn(element.attribs, name) ? element.attribs[name] : textBeside(element, name);
}

function innerHtml(element: Element): string {
  return DomUtils.getInnerHTML(element, { encodeEntities: "utf8" });
}
