import { readFrozenHtml } from "@moonfeed/html";
import { FeedError } from "@moonfeed/model";
import { compile, selectAll } from "css-select";
import type { AnyNode, Document, Element } from "domhandler";
import { DomUtils } from "htmlparser2";
import { SELECTOR_FIELDS, type SelectorField, type Selectors } from "./source.ts";
import type { Extraction, WrittenItem } from "./written-item.ts";

/** A closing `@name`. One inside brackets or quotes is followed by their end, and an escaped one is part of a class. */
const ATTRIBUTE = /(?<!\\)@([\w:.-]+)$/;
const LOOKS_AT_SIBLINGS = /(?:^|,)\s*(?::scope\s*)?[+~]/;
const STARTS_WITH_COMBINATOR = /(?:^|,)\s*[+~><]/;
const URL_ATTRIBUTES = ["href", "src"];
const KEYS: readonly string[] = ["item", "next", ...SELECTOR_FIELDS];

interface Query {
  /** Empty for the item itself. */
  css: string;
  attribute: string | undefined;
}

/** Throws `InvalidOption`, naming the key, unless every selector is one that can be run. */
export function checkSelectors(selectors: Selectors): void {
  const refuse = (key: string, problem: string): never => {
    throw new FeedError("InvalidOption", `selectors.${key} ${problem}`);
  };
  if (!selectors.item) refuse("item", "is missing");
  for (const [key, selector] of Object.entries(selectors)) {
    if (selector === undefined) continue;
    if (!KEYS.includes(key)) refuse(key, `is not a known key. Use ${KEYS.join(", ")}`);
    if (typeof selector !== "string" || selector.trim() === "") refuse(key, "must be a CSS selector");
    const { css, attribute } = parseQuery(selector);
    if (key === "item" && attribute) refuse(key, "must name an element, with no @attribute");
    try {
      if (css) compile(css);
    } catch (error) {
      refuse(key, `is not a valid CSS selector: ${(error as Error).message}`);
    }
  }
}

/** The items of a page, with their HTML as it stands there, and its link to the next. */
export function extractBySelectors(document: Document, selectors: Selectors): Extraction {
  const elements = selectAll<AnyNode, Element>(selectors.item, document);
  const allItems = new Set<AnyNode>(elements);
  const next = selectors.next === undefined ? null : parseQuery(selectors.next);
  const nextLinks = next?.css ? selectAll<AnyNode, Element>(next.css, document) : [];
  return {
    items: elements.map((element) => readItem(element, allItems, selectors)),
    continuation: nextLinks.map((link) => textIn(link, next?.attribute ?? "href")).find(Boolean),
  };
}

function readItem(item: Element, allItems: Set<AnyNode>, selectors: Selectors): WrittenItem {
  function* each(field: SelectorField, read: (element: Element, attribute?: string) => string | undefined) {
    const selector = selectors[field];
    if (selector === undefined) return;
    const { css, attribute } = parseQuery(selector);
    for (const element of matchesIn(item, css, allItems)) {
      const value = read(element, attribute);
      if (value) yield value;
    }
  }
  const first = (...args: Parameters<typeof each>) => each(...args).next().value ?? undefined;
  const url = (field: SelectorField) => first(field, preferring(URL_ATTRIBUTES));
  const enclosure = url("enclosure");
  const guid = first("guid", textIn);
  return {
    title: first("title", textIn),
    link: url("link"),
    description: first("description", htmlIn),
    content: first("content", htmlIn),
    author: first("author", textIn),
    comments: url("comments"),
    image: url("image"),
    pubDate: first("pubDate", preferring(["datetime", "content"])),
    category: Array.from(each("category", textIn), (name) => ({ name })),
    enclosure: enclosure ? { url: enclosure } : null,
    guid: guid ? { value: guid } : null,
  };
}

function parseQuery(selector: string): Query {
  const trimmed = selector.trim();
  return { css: trimmed.replace(ATTRIBUTE, "").trim(), attribute: ATTRIBUTE.exec(trimmed)?.[1]?.toLowerCase() };
}

/** What a selector finds within an item, or else if it is read as from the page: it may name the item too. */
function matchesIn(item: Element, css: string, allItems: Set<AnyNode>): Element[] {
  if (css === "") return [item];
  const roots = [...item.children];
  // Lists such as `dl` spread an item over siblings. Those from the next item on are no longer its own.
  if (LOOKS_AT_SIBLINGS.test(css)) {
    for (let node = item.next; node !== null && !allItems.has(node); node = node.next) roots.push(node);
  }
  const found = DomUtils.findAll(compile<AnyNode, Element>(css, {}, item), roots);
  if (found.length > 0 || STARTS_WITH_COMBINATOR.test(css)) return found;
  return DomUtils.findAll(compile<AnyNode, Element>(css, { relativeSelector: false }, item), [item]);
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
function preferring(names: string[]): typeof textIn {
  return (element, attribute) => textIn(element, attribute ?? names.find((name) => name in element.attribs));
}

function attributeOf({ attribs }: Element, name: string): string | undefined {
  return Object.hasOwn(attribs, name) ? attribs[name] : undefined;
}

function innerHtml(element: Element): string {
  return DomUtils.getInnerHTML(element, { encodeEntities: "utf8" });
}
