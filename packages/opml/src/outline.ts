import { type Reading, withoutFeedScheme } from "@moonfeed/core/internal";
import { type Element, MAX_NAMESPACE_LENGTH } from "@moonfeed/xmlmini/internal";
import type { Outline } from "./model.ts";

/** The attributes that have a field of their own, in lower case. */
export const MODELLED = /^(?:text|xmlurl|htmlurl|description|language|category|iscomment)$/;
/** A URL loses these, so they must not hide its scheme. */
const CONTROLS = /[\0-\x1f\x7f]/g;
const FEED_TYPE = /^(?:rss|atom)$/i;

/** Adds the outlines under an element to `outlines`, looking through `body` and any other wrapper. */
export function readOutlines(parent: Element, reading: Reading, outlines: Outline[] = []): Outline[] {
  for (const element of parent.children) {
    if (element.term.key !== "outline") {
      readOutlines(element, reading, outlines);
      continue;
    }
    if (isPlaceholder(element)) continue;
    const outline = readOutline(element, reading);
    outlines.push(outline);
    // A feed whose tag has lost its final slash has swallowed its siblings.
    const isUnclosedFeed = outline.feedUrl !== null && element.contentEnd === element.end;
    readOutlines(element, reading, isUnclosedFeed ? outlines : outline.children);
  }
  return outlines;
}

/** A body must have an outline, so an empty list is written with a comment that says nothing. */
function isPlaceholder(outline: Element): boolean {
  const { parent, children, attributes } = outline;
  const isAlone = parent?.term.key === "body" && parent.children.length === 1;
  const isBlankComment = attributes[0]?.value === "" && outline.attribute("iscomment") === "true";
  return isAlone && children.length === 0 && attributes.length === 2 && isBlankComment;
}

function readOutline(element: Element, reading: Reading): Outline {
  const title = element.attribute("text") ?? element.attribute("title");
  const feedUrl = readFeedUrl(element, reading);
  const categories = element.attribute("category")?.split(",") ?? [];
  return {
    title,
    feedUrl,
    homePageUrl: reading.url(element.attribute("htmlurl"), element),
    description: element.attribute("description"),
    language: element.attribute("language"),
    categories: categories.map((category) => category.trim()).filter(Boolean),
    isComment: element.attribute("iscomment")?.toLowerCase() === "true",
    attributes: otherAttributes(element, title, feedUrl !== null),
    children: [],
  };
}

/** Some podcast apps put a feed's address in `url`, which otherwise belongs to links and includes. */
function readFeedUrl(element: Element, reading: Reading): string | null {
  const urlIn = (name: string) => {
    const written = element.attribute(name)?.replace(CONTROLS, "");
    const url = written && withoutFeedScheme(written);
    return reading.url(url, element);
  };
  return urlIn("xmlurl") ?? (FEED_TYPE.test(element.attribute("type") ?? "") ? urlIn("url") : null);
}

function otherAttributes(element: Element, title: string | null, isFeed: boolean): Record<string, string> {
  const entries: [string, string][] = [];
  // Only the first `type` counts. If a repeat were kept, it could make a feed of the outline when that is written.
  const type = isFeed ? null : (element.attribute("type") ?? "");
  for (const { name, value } of element.attributes) {
    const { attributeKey: key, prefix, binding } = name;
    const isImplied = key === "title" ? value.trim() === (title ?? "") : key === "type" && value.trim() !== type;
    if (isImplied || MODELLED.test(key) || name.declares !== null || binding.uri === null) continue;
    // With its declaration beside it, a prefixed attribute can be written wherever the outline is moved to.
    if (prefix.written && binding.uri && binding.uri.length <= MAX_NAMESPACE_LENGTH)
      entries.push([`xmlns:${prefix.written}`, binding.uri]);
    else if (prefix.written && prefix.written !== "xml") continue;
    entries.push([name.written, value]);
  }
  return Object.fromEntries(entries);
}
