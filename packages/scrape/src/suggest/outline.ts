import { tryParseDateTime } from "@moonfeed/datetime";
import { type Document, type Element, isComment, isTag, isText } from "domhandler";
import { DomUtils } from "htmlparser2";
import { looksLikeDate, opensWithDate } from "./date-text.ts";

/** Enough of an element's text to tell a title, a date or a label. */
const KEPT_TEXT = 200;
/** A date stands in a byline. In a longer text it is part of the story. */
const MAX_DATE_TEXT = 120;
const UNSHOWN = /^(?:head|script|style|template|svg|select|textarea|button|iframe)$/;
const INLINE = /^(?:a|abbr|b|code|em|font|i|mark|strong|sub|sup|u|wbr)$/;
const TITLE_NAME = /title|headline|heading|subject|(?:^|[\W_])name\b/i;
const DATE_NAME = /date|time|publish|posted|created|(?:^|[\W_])(?:age|ago|when)\b/i;
const LABEL_NAME =
  /(?:^|[\W_])(?:user(?:name)?|authors?|avatar|byline|profile|tags?|category|kicker|share)(?:$|[\W_])/i;
const LABEL_HREF =
  /\b(?:users?|members?|memberlist|authors?|profile|tags?|category|categories|u)(?:[/?]|\.php)|#(?:comments|respond)/i;

/** How likely a link is to be the title of its item. A plain link has `plain` plus the length of its text. */
export const LINK_WEIGHTS = {
  label: 1,
  inProse: 2,
  date: 3,
  empty: 4,
  readMore: 5,
  plain: 10,
  named: 100,
  heading: 200,
};

/** An element, and how well it fits some part. */
export interface Match {
  element: Element;
  weight: number;
}

/** What an element holds. */
export interface Contents {
  /** The start of its text. */
  text: string;
  length: number;
  link: Match | null;
  heading: Match | null;
  /** The text that would be the title if no heading or link were. */
  words: Match | null;
  date: Match | null;
  /** How many headings with links. An item has one, and a box of items several. */
  headlines: number;
  /** How many links that could be titles. */
  links: number;
  hasImage: boolean;
}

/** The contents of every element that is shown, in the page's order. */
export type Outline = Map<Element, Contents>;

/** Sums a page up, from its leaves to its root. */
export function outlineOf(document: Document): Outline {
  const outline: Outline = new Map();
  for (const element of DomUtils.findAll(() => true, document.children)) {
    const parent = parentOf(element);
    // Where `</head>` is left out, the parser puts the whole page into the head.
    if (UNSHOWN.test(element.name) || (parent && !outline.has(parent) && parent.name !== "head")) continue;
    outline.set(element, emptyContents());
  }
  const upwards = [...outline].reverse();
  for (const [element, contents] of upwards) addText(element, contents, outline);
  const weigh = linkWeigher(outline);
  for (const [element, contents] of upwards) {
    for (const child of element.children) {
      const inner = outline.get(child as Element);
      if (inner) addParts(contents, inner);
    }
    const rank = /^h([1-6])$/.exec(element.name)?.[1];
    if (rank && contents.length > 0) contents.heading = { element, weight: 7 - Number(rank) };
    if (hrefOf(element)) {
      const weight = weigh(element, contents);
      contents.link = better({ element, weight }, contents.link);
      contents.links = Number(weight >= LINK_WEIGHTS.plain);
      contents.headlines = Number(weight >= LINK_WEIGHTS.heading);
    }
    contents.date = dateOf(element, contents);
    contents.words = better(contents.words, wordsOf(element, contents));
    contents.hasImage ||= element.name === "img";
  }
  return outline;
}

/** What an empty element holds. */
export function emptyContents(): Contents {
  return {
    text: "",
    length: 0,
    link: null,
    heading: null,
    words: null,
    date: null,
    headlines: 0,
    links: 0,
    hasImage: false,
  };
}

/** Adds what a later element holds to `contents`, but for its text. */
export function addParts(contents: Contents, later: Contents): void {
  contents.link = better(contents.link, later.link);
  contents.heading = better(contents.heading, later.heading);
  contents.words = better(contents.words, later.words);
  contents.date = better(contents.date, later.date);
  contents.headlines += later.headlines;
  contents.links += later.links;
  contents.hasImage ||= later.hasImage;
}

/** The element around this one. */
export function parentOf({ parent }: Element): Element | null {
  return parent && isTag(parent) ? parent : null;
}

/** An element and those around it, up to this many. */
export function selfAndAncestors(element: Element, count = Number.POSITIVE_INFINITY): Element[] {
  const line: Element[] = [];
  for (let at: Element | null = element; at && line.length < count; at = parentOf(at)) line.push(at);
  return line;
}

/** All that a page's author has called an element. */
export function namesOf({ attribs }: Element): string {
  return [attribs.class, attribs.id, attribs.itemprop, attribs.rel, attribs["data-testid"]].join(" ");
}

/** Whether an element is called a title. */
function isTitle(element: Element): boolean {
  return TITLE_NAME.test(namesOf(element)) && !LABEL_NAME.test(namesOf(element));
}

/** Where a link leads, unless that is no other page. */
export function hrefOf({ name, attribs }: Element): string | undefined {
  const href = name === "a" ? attribs.href?.trim() : undefined;
  return href && !/^(?:#|javascript:|mailto:|tel:|\?C=[NMSD]|(?:\.\.)?\/$)/i.test(href) ? href : undefined;
}

/** The text that stands in an element itself. */
export function ownText({ children }: Element): string {
  return children
    .map((child) => (isText(child) ? child.data.trim() : ""))
    .join(" ")
    .trim();
}

function wordsOf(element: Element, { length, link, date }: Contents): Match | null {
  if (length < 3 || length > 2 * KEPT_TEXT || (link && link.element !== element) || (date?.weight ?? 0) > 1)
    return null;
  if (isTitle(element)) return { element, weight: LINK_WEIGHTS.named };
  if (link || !ownText(element) || LABEL_NAME.test(namesOf(element))) return null;
  const isBold = /^(?:b|strong)$/.test(element.name) || /bold/.test(namesOf(element));
  // Of texts that are longer than a label, the first wins.
  return { element, weight: Math.min(length, 15) + (isBold && length > 8 ? 15 : 0) };
}

function better(first: Match | null, second: Match | null): Match | null {
  return second && (!first || second.weight > first.weight) ? second : first;
}

function addText(element: Element, contents: Contents, outline: Outline): void {
  let text = "";
  for (const child of element.children) {
    const inner = outline.get(child as Element);
    const piece = isText(child) ? child.data.replace(/\s+/g, " ") : (inner?.text ?? "");
    contents.length += inner?.length ?? piece.trim().length;
    if (text.length < KEPT_TEXT) text += isTag(child) && !INLINE.test(child.name) ? ` ${piece} ` : piece;
  }
  contents.text = text.slice(0, KEPT_TEXT).replace(/ +/g, " ").trim();
}

function linkWeigher(outline: Outline): (link: Element, contents: Contents) => number {
  // In any language, "Read more" is one text with many addresses, and an author or a section one text with one address.
  const [texts, pairs] = [new Map<string, number>(), new Map<string, number>()];
  const shapeOf = (text: string) => text.replace(/^\d+(?= \p{L}+$)/u, "");
  for (const [element, { text }] of outline) {
    if (!hrefOf(element)) continue;
    const pair = `${text} ${hrefOf(element)}`;
    pairs.set(pair, (pairs.get(pair) ?? 0) + 1);
    if (pairs.get(pair) === 1) texts.set(shapeOf(text), (texts.get(shapeOf(text)) ?? 0) + 1);
  }
  return (link, { text, length, heading }) => {
    const [href = "", near] = [hrefOf(link), selfAndAncestors(link, 3)];
    // One long word is a host or a user's name.
    const size = Math.min(length, /^[!-~]+$/.test(text) ? 8 : 60);
    if (length === 0) return LINK_WEIGHTS.empty;
    if (/^parent directory\/?$/i.test(text)) return LINK_WEIGHTS.label;
    const isLabel = LABEL_HREF.test(href) || near.slice(0, 2).some((one) => isLabelName(one));
    if (heading || near.some(({ name }) => /^h[1-6]$/.test(name)))
      return LINK_WEIGHTS.heading + size - (isLabel ? 60 : 0);
    if ((isLabel && length < 30) || (pairs.get(`${text} ${href}`) ?? 0) >= 3) return LINK_WEIGHTS.label;
    // The replies in a mailing list's archive share their title, which opens each row.
    const row = outline.get(near.find(({ name }) => name === "li") ?? link) as Contents;
    const opensRow = row.length > length && row.text.startsWith(text) && !/^\d/.test(text);
    const isRepeated = (texts.get(shapeOf(text)) ?? 0) >= (length < 25 ? 3 : 8) && !opensRow;
    if ((isRepeated || /^#?\d+$/.test(text)) && !isTitle(link)) return LINK_WEIGHTS.readMore;
    if (near.some(isTitle) || link.children.some((child) => isTag(child) && isTitle(child)))
      return LINK_WEIGHTS.named + size + (isTitle(link) ? 20 : 0);
    if (looksLikeDate(text, "alone")) return LINK_WEIGHTS.date;
    return isInProse(link) ? LINK_WEIGHTS.inProse : LINK_WEIGHTS.plain + size;
  };
}

/** Blogs put their posts' tags and categories into the classes of whole posts, which have many. */
function isLabelName(element: Element): boolean {
  const names = namesOf(element);
  return LABEL_NAME.test(names) && !/\b(?:tag|category)-\w/.test(names);
}

function isInProse({ prev }: Element): boolean {
  let node = prev;
  while (node && (isComment(node) || (isText(node) && !node.data.trim()))) node = node.prev;
  const before = node && isText(node) ? node.data.trim() : "";
  return /[\p{L},]$/u.test(before) && !looksLikeDate(before.slice(-MAX_DATE_TEXT), "within");
}

/** The innermost element that shows a date, since the outer ones add authors and counts. */
function dateOf(element: Element, { text, length, date, link }: Contents): Match | null {
  const { datetime, content, title } = element.attribs;
  const names = namesOf(element);
  const penalty = /updat|modif|last/i.test(names) && !/publish/i.test(names) ? 0.5 : 0;
  const isExact = (value: string | undefined) => value !== undefined && "raw" in tryParseDateTime(value);
  const isNamed = element.name === "time" || datetime !== undefined || DATE_NAME.test(names);
  if (isNamed && (isExact(datetime) || isExact(content) || isExact(title))) return { element, weight: 5 - penalty };
  if (date || length === 0) return date;
  // In `<li>3 May 2024: <a>…</a></li>` the date has no element of its own.
  const hasTitle = link !== null && link.weight >= LINK_WEIGHTS.plain && link.element !== element;
  const shown = hasTitle ? ownText(element) : text;
  if ((hasTitle ? shown.length : length) > MAX_DATE_TEXT)
    return opensWithDate(shown.slice(0, MAX_DATE_TEXT)) ? { element, weight: 1 } : null;
  if (looksLikeDate(shown, "alone")) return { element, weight: (isNamed ? 4 : 3) - penalty };
  if (element.name === "time" && !/^P/.test(datetime ?? "")) return { element, weight: 2 };
  if (!looksLikeDate(shown, "within")) return null;
  return { element, weight: isNamed ? 2 : 1 };
}
