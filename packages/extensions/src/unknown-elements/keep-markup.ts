import { encodeUrl, type Leftovers, type Reading } from "@moonfeed/core/internal";
import { resolveUrl } from "@moonfeed/html/internal";
import type { Feed, FeedItem, KeptMarkup, MarkupPart, MarkupRest } from "@moonfeed/model";
import type { Attribute, Element, Name } from "@moonfeed/xmlmini/internal";
import { attributesToJson, elementToJson } from "./element-json.ts";
import { checksumOf, fieldsOf, placeByIndex, placeByLabel } from "./markup-fields.ts";

type Term = Name["term"];

/** Elements that are read, but whose values the writers give under other names. */
const OTHER_SPELLING =
  /^(?:dc:(?!creator)|dcterms:|googleplay:(?!block)|feedburner:|geo:|enc:|atom:(?!link)|(?:georss:where|thr:total|media:copyright|podcast:images|podcast:medium|itunes:email)$)/;
/** The same among the formats' own names, by their parent. All that an Atom `source` holds is kept. */
const OTHER_OWN_SPELLING: Record<string, RegExp> = {
  channel: /^author$/,
  item: /^(?:summary|published|updated|modified|lastbuilddate|image|language|copyright)$/,
  feed: /^(?:published|tagline|copyright|issued|created|modified|dc:creator)$/,
  entry: /^(?:copyright|issued|created|modified|dc:creator)$/,
  source: /^/,
};
/** Attributes that are read, but that the writers leave out since they say only what is assumed. */
const DEFAULT_VALUE =
  /^(?:type=(?:text|plain)|group=cast|expression=full|medium=podcast|rel=(?:subject|default)|(?:isdefault|default|fee|complete)=false|remotepercentage=100|[\w:]+=0?)$/i;
/** Attributes that are not always asked for, and that the writers give anyway. */
const ALWAYS_WRITTEN = /^(?:guid ispermalink|psc:chapters version|media:starrating m(?:in|ax)|feed xml:lang)$/;
/** No vocabulary that MoonFeed reads is deeper. */
const MAX_DEPTH = 8;

interface Keeping {
  reading: Reading;
  result: Feed | FeedItem;
  /** Set when something is kept that the model does not hold. */
  hasContent: boolean;
}

/**
 * What the known children of a feed or an item say beyond the model: other attributes and children, and other spellings
 * of a field. `others` are kept elsewhere. Only RSS and Atom as they are written today can have it put back.
 */
export function keptMarkup({ element, result }: Leftovers, others: Set<Element>, reading: Reading): KeptMarkup | null {
  const root = rootOf(element);
  const format = root.term.key === "rss" ? "rss" : "atom";
  if (format === "atom" && !root.name.binding.uri?.includes("/2005/")) return null;
  const parts = new Map<string, MarkupPart>();

  function keep(key: string, add: (part: MarkupPart, keeping: Keeping) => void): void {
    const fields = fieldsOf(key);
    const part = parts.get(fields) ?? { fields, checksum: "", hasContent: false, rootAttributes: [], ...emptyRest() };
    const keeping = { reading, result, hasContent: part.hasContent };
    add(part, keeping);
    part.hasContent = keeping.hasContent;
    parts.set(fields, part);
  }

  for (const owner of element.parent === root && element.term.key === "channel" ? [element, root] : [element]) {
    for (const attribute of owner.attributes) {
      keep(attribute.name.attributeKey.replace(/^\w+$/, ""), (part, keeping) => {
        const kept = attributesToJson([attribute].filter((each) => keepsAttribute(each, owner, keeping)));
        part[owner === element ? "attributes" : "rootAttributes"].push(...kept);
      });
    }
  }
  for (const [child, place] of placedChildren(element, reading)) {
    if (others.has(child) || child.term.role === "container") continue;
    keep(child.term.key, (part, keeping) => keepChild(child, place, part, keeping, 1));
  }
  const kept = [...parts.values()].filter((part) => !isEmpty(part) || part.rootAttributes.length > 0);
  for (const part of kept) part.checksum = checksumOf(result, part.fields);
  return kept.length > 0 ? { format, parts: kept } : null;
}

function keepChild(child: Element, place: string, into: MarkupRest, keeping: Keeping, depth: number): void {
  const { key } = child.term;
  const isBlank = saysNothing(child, depth);
  const isUnread = !child.isRead || isOtherMedia(child);
  if (isUnread || isBlank || isOtherSpelling(child)) {
    if (!isSafe(child, keeping.reading) || (isBlank && key === "enclosure")) return;
    keeping.hasContent ||= isUnread && !isBlank;
    into.elements.push(elementToJson(child));
    return;
  }
  const rest = emptyRest();
  rest.attributes = attributesToJson(child.attributes.filter((each) => keepsAttribute(each, child, keeping)));
  // The children of a text are its markup, and the model has that.
  if ((child.term.role !== "text" || key === "source") && depth < MAX_DEPTH) {
    for (const [inner, at] of placedChildren(child, keeping.reading)) keepChild(inner, at, rest, keeping, depth + 1);
  }
  // The writer would otherwise move a body that has no summary beside it to `description`.
  const isLoneBody = key === "content:encoded" && (keeping.result as FeedItem).summaryHtml === null;
  if (!isEmpty(rest) || isLoneBody) into.inside.push({ place, ...rest });
}

function keepsAttribute({ name, value, isRead }: Attribute, owner: Element, keeping: Keeping): boolean {
  const key = name.attributeKey;
  if (name.declares !== null || runsCode(value) || ALWAYS_WRITTEN.test(`${owner.term.key} ${key}`)) return false;
  if (key.startsWith("xml:") || DEFAULT_VALUE.test(`${key}=${value}`)) return true;
  if (isRead) return key === "type" && /^x?html$/.test(value) && isWrittenAsText(owner, keeping.result);
  keeping.hasContent = true;
  return true;
}

/** Whether the model has only the text of this element, which was HTML. */
function isWrittenAsText({ term: { key } }: Element, result: Feed | FeedItem): boolean {
  return key === "summary" ? (result as FeedItem).summaryHtml === null : key !== "content" && key !== "subtitle";
}

/** Atom's `content` may hold a picture or XML, which the model has no field for (RFC 4287, section 4.1.3.3). */
function isOtherMedia(element: Element): boolean {
  if (element.term.key !== "content" || element.parent?.term.key !== "entry") return false;
  return element.attribute("src") === null && /^(?!text\/|.*html).*\//i.test(element.attribute("type") ?? "");
}

function isOtherSpelling(element: Element): boolean {
  const { key } = element.term;
  const parent = element.parent?.term.key ?? "";
  if (OTHER_SPELLING.test(key)) return true;
  if (Object.hasOwn(OTHER_OWN_SPELLING, parent) && OTHER_OWN_SPELLING[parent]?.test(key)) return true;
  // In RSS the writer chooses between these two by whether there is an address.
  if (key === "dc:creator") return element.value()?.includes("@") ?? false;
  if (key === "author" && parent === "item") return !element.value()?.includes("@");
  if (key === "atom:link") return (element.attribute("rel") ?? "alternate") === "alternate";
  // Hosts write zero for a duration that they do not know, which the model has as `null`.
  return key === "itunes:duration" && /^[0:]+$/.test(element.value() ?? "");
}

/** An element that repeats a field must not bring back the HTML or the URL that was taken out of that field. */
function isSafe(element: Element, { settings }: Reading): boolean {
  const waiting = [element];
  for (const { attributes, children, leadingText, term } of waiting) {
    const hasMarkup = leadingText.includes("<") || (term.role === "text" && children.length > 0);
    if (hasMarkup && settings.html !== "raw") return false;
    if (runsCode(leadingText) || attributes.some(({ value }) => runsCode(value))) return false;
    for (const child of children) waiting.push(child);
  }
  return true;
}

function runsCode(value: string): boolean {
  return value.includes(":") && resolveUrl(value, null) === null;
}

function saysNothing(element: Element, depth: number): boolean {
  const { attributes, children } = element;
  const isBare = attributes.every(
    ({ name, value }) => name.declares !== null || name.attributeKey === "type" || !value,
  );
  if (!isBare || element.leadingText.trim() !== "") return false;
  if (children.length === 0) return true;
  return depth < MAX_DEPTH && children.every((child) => saysNothing(child, depth + 1)) && element.value() === null;
}

/** Each child, with what the writer will know it by. A repeat that lost to the first of its name is left out. */
function placedChildren({ children }: Element, reading: Reading): [Element, string][] {
  const totals = new Map<Term, number>();
  for (const { term, isRead } of children) if (isRead) totals.set(term, (totals.get(term) ?? 0) + 1);
  const counts = new Map<Term, number>();
  return children
    .filter(({ isRead, term }) => isRead || !totals.has(term))
    .map((child) => {
      const { term } = child;
      const index = counts.get(term) ?? 0;
      if (!saysNothing(child, 1)) counts.set(term, index + 1);
      // The writer may add links, fold repeats and leave out what lacks a part, all of which would shift an index.
      const label = (totals.get(term) ?? 0) > 1 || term.key.endsWith("link") ? labelOf(child, reading) : null;
      return [child, label === null ? placeByIndex(term.key, index) : placeByLabel(term.key, label)];
    });
}

/** Its attributes are not asked for by name, which would mark them as read. */
function labelOf(element: Element, reading: Reading): string | null {
  const written = (key: string) => element.attributes.find(({ name }) => name.attributeKey === key)?.value.trim();
  const url = written("href") || written("url");
  // An entry's page is often that of its replies too.
  const rel = element.term.key.endsWith("link") ? `${written("rel")?.toLowerCase() || "alternate"} ` : "";
  if (url) return rel + encodeUrl(resolveUrl(url, reading.base) ?? "");
  return written("term") || (element.children.length === 0 ? element.value() : null);
}

function rootOf(element: Element): Element {
  let root = element;
  while (root.parent !== null) root = root.parent;
  return root;
}

function emptyRest(): MarkupRest {
  return { attributes: [], elements: [], inside: [] };
}

function isEmpty({ attributes, elements, inside }: MarkupRest): boolean {
  return attributes.length + elements.length + inside.length === 0;
}
