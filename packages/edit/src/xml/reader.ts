import { atomFormat } from "@moonfeed/atom/internal";
import {
  type FormatVocabulary,
  mayPrecedeFeed,
  Reading,
  type Settings,
  type XmlFormat,
  xmlSyntax,
} from "@moonfeed/core/internal";
import { ALL_SETS } from "@moonfeed/extensions/internal";
import type { Feed } from "@moonfeed/model";
import { rssFormat } from "@moonfeed/rss/internal";
import { type Element, standsAt, type XmlFault, XmlScanner } from "@moonfeed/xmlmini/internal";
import type { Slot } from "../document.ts";
import { needsRepair } from "../errors.ts";
import { textOffset } from "./offsets.ts";
import type { XmlPart } from "./part.ts";
import { PartReader } from "./part-reader.ts";
import { Tree } from "./tree.ts";

const syntax = /* @__PURE__ */ xmlSyntax(() => [rssFormat(ALL_SETS), atomFormat(ALL_SETS)]);
/** What is scanned again has passed the caller's limits once. */
const UNLIMITED = { depth: Infinity, entityExpansion: Infinity, elements: Infinity, itemSize: Infinity };

/** An XML feed, with the places of its items, and ways to read single parts of it again. */
export interface XmlFeed {
  feed: Feed;
  base: string | null;
  slots: Slot[];
  isWellFormed: boolean;
  root: XmlPart;
  /** What holds the feed's own fields; `null` for an entry that stands alone. */
  head: XmlPart | null;
  /** How many of its own fields the format requires and it lacks. */
  faults(): number;
  /** Reads an item's markup as if it stood in `parent` at `start`. Without a `start`, it is a writer's. */
  readItem(
    markup: string,
    parent: XmlPart | null,
    base: string | null,
    start?: number,
  ): { part: XmlPart; faults(): number };
  /** The element of a whole written feed that holds its fields. */
  readHead(text: string, base: string | null): XmlPart;
}

/** Reads a feed in the one pass that `parse` makes. Throws if an element has no end tag. */
export function readXml(text: string, settings: Settings): XmlFeed {
  const reading = new Reading(settings);
  const slots: Slot[] = [];
  const parents: (Element | null)[] = [];
  let fault: XmlFault | undefined;
  let ending!: { root: Element; format: XmlFormat; vocabulary: FormatVocabulary };
  const reader = syntax(reading, null, {
    item(element) {
      const { source, parent } = element;
      const start = textOffset(source, element.start);
      const end = textOffset(source, element.end);
      if (fault) refuseUnclosed(element);
      slots.push({ start, end, parent: slots, hasRelativeUrls: reading.sawRelativeUrl });
      parents.push(parent);
    },
    fault(found) {
      fault ??= found;
    },
    end(root, format, vocabulary) {
      ending = { root, format, vocabulary };
    },
  });
  reader.write(text, true);
  const feed = reader.finish();
  if (fault) {
    refuseUnclosed(ending.root);
    // The list has a limit, and callers must be able to tell that the feed is not well-formed.
    if (!feed.diagnostics.some(({ code }) => code === "InvalidXml")) {
      const place = { path: null, ...fault.source.locate(fault.index) };
      feed.diagnostics.unshift({ code: "InvalidXml", severity: "error", message: fault.message, ...place });
    }
  }

  const { format, vocabulary } = ending;
  const readers = new Map<string | null, PartReader>();
  const readerAt = (base: string | null): PartReader => {
    const found = readers.get(base) ?? new PartReader(format, vocabulary, { ...settings, baseUrl: base }, feed.version);
    readers.set(base, found);
    return found;
  };
  const tree = new Tree(ending.root, () => readerAt(reading.base), 0);
  for (const [index, slot] of slots.entries()) slot.parent = tree.partOf(parents[index] ?? ending.root);
  const scanners = new Map<XmlPart | null, (markup: string) => Element>();
  const root = tree.partOf(ending.root);
  const head = format.feedElement(ending.root);
  tree.scope = head;

  return {
    feed,
    base: reading.base,
    slots,
    isWellFormed: fault === undefined,
    root,
    head: head && tree.partOf(head),
    faults: () => readerAt(reading.base).count((apart) => format.checkFeed(ending.root, apart, 1)),
    readItem(markup, parent, base, start) {
      const scan = scanners.get(parent) ?? openScanner(openingOf(text, root, parent), vocabulary);
      scanners.set(parent, scan);
      const element = scan(markup);
      const reader = readerAt(base);
      const shift = start === undefined ? null : start - textOffset(element.source, element.start);
      const own = new Tree(element, () => reader, shift, parent);
      const faults = () => reader.count((apart) => format.checkItem(element, apart, feed.version));
      return { part: own.partOf(element), faults };
    },
    readHead(written, base) {
      const handler = {
        vocabularyFor: () => vocabulary,
        item() {},
        field() {},
        fault() {},
      };
      const scanner = new XmlScanner(handler, UNLIMITED);
      scanner.end(written);
      const own = new Tree(scanner.root as Element, () => readerAt(base), null);
      own.scope = format.feedElement(scanner.root as Element);
      return own.partOf(own.scope as Element);
    },
  };
}

/** Without its end tag, an element's end is a guess. The HTML in a text is only ever replaced whole, so it needs none. */
function refuseUnclosed(element: Element): void {
  const { source, start, contentStart, contentEnd, end } = element;
  if (!element.term.isText) element.children.forEach(refuseUnclosed);
  if (contentEnd < end || (contentStart === end && standsAt(source.bytes, "/>", end - 2))) return;
  throw needsRepair("InvalidXml", `<${element.name.written.slice(0, 40)}> is not closed`, source.locate(start));
}

/** A document up to where the items of `parent` start, with no fields: its entities, namespaces and bases. */
function openingOf(text: string, root: XmlPart, parent: XmlPart | null): string {
  if (parent === null)
    return text.slice(0, root.start) + (root.key === "entry" || root.key === "feed" ? "<feed>" : "<rss>");
  const outer = parent.parent === null ? text.slice(0, root.start) : openingOf(text, root, parent.parent);
  return outer + text.slice(parent.start, parent.contentStart).replace(/\/>$/, ">");
}

/** Gives a function that scans one item after another, so that what comes before them is scanned just once. */
function openScanner(opening: string, vocabulary: FormatVocabulary): (markup: string) => Element {
  let found: Element | undefined;
  const scanner = new XmlScanner(
    {
      vocabularyFor: (name) => (mayPrecedeFeed(name.toLowerCase()) ? null : vocabulary),
      item(element) {
        found ??= element;
      },
      field() {},
      fault() {},
    },
    UNLIMITED,
  );
  scanner.write(opening);
  return (markup) => {
    found = undefined;
    scanner.write(markup);
    if (found === undefined) throw needsRepair("InvalidXml", "An item stands inside something that is not closed");
    return found;
  };
}
