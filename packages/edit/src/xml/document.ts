import { type ParseOptions, settingsOf } from "@moonfeed/core/internal";
import { FeedError } from "@moonfeed/model";
import type { Edit, FeedDocument, Slot } from "../document.ts";
import { needsRepair } from "../errors.ts";
import { joined, type Splice, spliced } from "../text/pieces.ts";
import { toAtom03 } from "./atom-03.ts";
import type { XmlPart } from "./part.ts";
import { sequenceEdits, toRdf } from "./rdf.ts";
import { readXml } from "./reader.ts";
import { XmlSplicer } from "./splicer.ts";
import { tagOf } from "./tag.ts";

const ATOM = "http://www.w3.org/2005/Atom";

/** Reads an RSS, RDF or Atom document that is to be edited. */
export function openXml(text: string, options: ParseOptions): FeedDocument {
  const settings = { ...settingsOf(options), keepsMarkup: false, findsImages: false };
  const xml = readXml(text, settings);
  const { feed, slots, root, head } = xml;
  const { format, version } = feed;
  const isRdf = root.key.endsWith("rdf");
  const names = isRdf ? feed.items.map(({ guid, url }) => guid ?? url) : [];
  const [firstItem] = slots;
  const splicer = new XmlSplicer({
    text,
    root,
    ownUri: (head ?? root).uri,
    firstItem,
    samples: [...slots.slice(0, 1), head ?? root],
    translate(part) {
      const tag = tagOf(part, format === "atom" ? ATOM : "");
      return isRdf ? toRdf(tag) : version === "0.3" ? toAtom03(tag) : tag;
    },
  });
  const parentOf = (slot: Slot) => (head === null ? null : (slot.parent as XmlPart));

  function headElement(): XmlPart {
    if (head === null) throw unsupported("This is a lone entry, with no feed around it");
    return head;
  }

  function list(): XmlPart {
    return (firstItem?.parent as XmlPart | undefined) ?? (isRdf ? root : headElement());
  }

  /** How many of the elements that RSS requires an item lacks, beside those that the reader reports. */
  function gapsIn({ children }: XmlPart): number {
    const lacks = (name: string) => Number(!children.some(({ key }) => key === name));
    if (format !== "rss") return 0;
    return isRdf ? lacks("title") + lacks("link") : lacks("title") * lacks("description");
  }

  /** Cuts the items out, in one piece where no field stands among them. */
  function withoutItems(): Splice[] {
    const all = { start: firstItem?.start ?? 0, end: slots.at(-1)?.end ?? 0 };
    const isOneRun =
      slots.every(({ parent }) => parent === firstItem?.parent) &&
      !list().children.some((child) => !child.key.startsWith("@") && child.start > all.start && child.start < all.end);
    return (isOneRun ? [all] : slots).map(({ start, end }) => ({ start, end, pieces: [] }));
  }

  return {
    feed,
    extensions: settings.extensions,
    base: xml.base,
    slots,
    isWellFormed: xml.isWellFormed,
    hasUniqueKeys: false,
    list,
    head: (values) => ({
      part: headElement(),
      values: () => values,
      base: xml.base,
      faults: xml.faults,
      tryOut(edits, baseUrl = settings.baseUrl) {
        const pieces = spliced({ start: 0, end: text.length }, [...splicer.splices(edits), ...withoutItems()]);
        const read = readXml(joined(text, pieces), { ...settings, baseUrl });
        return { values: { ...read.feed, items: null, diagnostics: null }, base: read.base, faults: read.faults };
      },
    }),
    item(slot, base) {
      const parent = parentOf(slot);
      const { part, faults } = xml.readItem(text.slice(slot.start, slot.end), parent, base, slot.start);
      function tryOut(edits: Edit[]) {
        const pieces = spliced(slot, splicer.splices(edits));
        const read = xml.readItem(joined(text, pieces), parent, base);
        return { values: read.part.alone(), faults: () => read.faults() + gapsIn(read.part), base };
      }
      return { part, values: () => part.alone(), faults: () => faults() + gapsIn(part), base, tryOut };
    },
    written: (markup, kind, base) =>
      kind === "feed" ? xml.readHead(markup, base) : xml.readItem(markup, null, base).part,
    tryNew(item, base) {
      headElement();
      return xml.readItem(joined(text, splicer.render(item, list(), "")), list(), base).part.alone();
    },
    indexEdits(items) {
      if (items.length !== 1) headElement();
      if (slots.some(({ start }, index) => start < (slots[index - 1]?.end ?? 0))) {
        throw needsRepair("InvalidXml", "An item stands inside another");
      }
      return isRdf && head !== null ? sequenceEdits(head, items, names) : [];
    },
    splices: (edits) => splicer.splices(edits),
  };
}

function unsupported(fault: string): FeedError {
  return new FeedError("UnsupportedVersion", `${fault}. Convert it first`);
}
