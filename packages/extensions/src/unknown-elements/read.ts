import {
  type BuiltInExtension,
  type Extension,
  emptyFeedDraft,
  emptyItemDraft,
  type Hook,
  type LeftoverExtension,
  Reading,
} from "@moonfeed/core/internal";
import type { UnknownElement } from "@moonfeed/model";
import { Element } from "@moonfeed/xmlmini/internal";
import { elementToJson } from "./element-json.ts";
import { keptMarkup } from "./keep-markup.ts";

/** By their parent, the formats' own elements that are read only where a better one is absent. */
const FALLBACKS: Record<string, readonly string[]> = {
  "rdf:rdf": ["image", "textinput"],
  rss: ["image", "textinput"],
  channel: ["author"],
  item: ["summary", "published", "lastbuilddate"],
  feed: ["tagline", "copyright", "issued", "created", "modified"],
  entry: ["copyright", "issued", "created", "modified"],
};

const extension: LeftoverExtension<"unknown", UnknownElement[]> = {
  name: "unknown",
  leftovers(builtIn) {
    const understood: Partial<Record<Hook, Set<string>>> = {};
    return (leftovers) => {
      const { hook, element, taken, result, reading } = leftovers;
      understood[hook] ??= keysAskedFor(builtIn, hook, element, reading);
      const keys = understood[hook];
      // What stands beside a channel, as RDF allows, is the feed's too.
      const parents = hook === "feed" && element.parent !== null ? [element, element.parent] : [element];
      const unknown = parents
        .flatMap(passedOver)
        .filter((child) => !taken.has(child) && !(child.parent === element && keys.has(child.term.key)));
      const markup = reading.settings.keepsMarkup && keptMarkup(leftovers, new Set([...unknown, ...taken]), reading);
      if (markup) result.extensions.markup = markup;
      return unknown.length > 0 ? unknown.map(elementToJson) : null;
    };
  },
};

/**
 * Keeps each child of a feed or an item that nothing else reads, as JSON under `extensions.unknown`. What the others say
 * beyond the model goes under `extensions.markup`. The writers put both back.
 */
export const unknownElements: Extension<"unknown", UnknownElement[], UnknownElement[]> = extension;

/** The children that no built-in reader took, less those that lost to a repeat or to a better element of the format. */
function passedOver({ children, term: parent }: Element): Element[] {
  const read = new Set(children.filter(({ isRead }) => isRead).map(({ term }) => term));
  const fallbacks = Object.hasOwn(FALLBACKS, parent.key) ? FALLBACKS[parent.key] : undefined;
  return children.filter(({ term }) => !read.has(term) && term.role !== "container" && !fallbacks?.includes(term.key));
}

/**
 * The keys that the built-in extensions understand. Given an element with no children they find nothing, and so ask for
 * every fallback that they have. That spares a second list of their names, which would drift.
 */
function keysAskedFor(builtIn: readonly BuiltInExtension[], hook: Hook, element: Element, reading: Reading) {
  const keys = new Set<string>();
  const empty = new Element(element.name, element.firstAttribute, element.parent, element.source, element.start, 0);
  empty.mayHave = (key) => {
    if (key.includes(":")) keys.add(key);
    return false;
  };
  const apart = new Reading(reading.settings, null, false);
  for (const each of builtIn) {
    if (hook === "feed") each.feed?.(empty, apart, emptyFeedDraft());
    else each.item?.(empty, apart, emptyItemDraft());
  }
  return keys;
}
