import {
  asLoose,
  asPerson,
  asUntyped,
  type BuiltInExtension,
  collect,
  type Draft,
  parseDuration,
  quote,
  type Reading,
} from "@moonfeed/core";
import type { Element } from "@moonfeed/xmlmini";

/** Apple's podcast tags. */
export const itunes: BuiltInExtension = {
  name: "itunes",
  namespaces: { itunes: "http://www.itunes.com/dtds/podcast-1.0.dtd" },
  roles: { text: "itunes:title itunes:summary itunes:subtitle itunes:author", empty: "itunes:image itunes:category" },
  feed: readFallbacks,
  item(item, reading, draft) {
    readFallbacks(item, reading, draft);
    draft.durationInSeconds = item.first("itunes:duration", asDuration, reading);
  },
};

function readFallbacks(element: Element, reading: Reading, draft: Draft): void {
  draft.title ??= element.first("itunes:title", asLoose);
  draft.summary ??= element.first("itunes:summary", asUntyped) ?? element.first("itunes:subtitle", asUntyped);
  draft.image ??= element.first("itunes:image", asImage, reading);
  if (draft.authors.length === 0) collect(draft.authors, element.all("itunes:author"), asPerson, reading);
  addCategories(element, draft.categories);
}

function addCategories(parent: Element, categories: string[]): void {
  for (const category of parent.all("itunes:category")) {
    const name = category.attribute("text") ?? category.leadingText.trim();
    if (name) categories.push(name);
    addCategories(category, categories);
  }
}

function asImage(image: Element, reading: Reading): string | null {
  return reading.url(image.attribute("href") ?? image.attribute("url") ?? image.text("url") ?? image.value(), image);
}

function asDuration(element: Element, reading: Reading): number | null {
  const text = element.value();
  const seconds = parseDuration(text);
  if (text !== null && seconds === null) reading.warn(`${quote(text)} is not a duration`, element);
  return seconds;
}
