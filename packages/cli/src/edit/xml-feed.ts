import { atomFormat } from "@moonfeed/atom";
import { settingsOf, textToHtml, untypedText, vocabularyOf } from "@moonfeed/core";
import { formatRfc3339, formatRssDateTime } from "@moonfeed/datetime";
import { writeItem } from "@moonfeed/detect";
import type { Feed, FeedItem } from "@moonfeed/model";
import { rssFormat } from "@moonfeed/rss";
import { type Element, escapeAttribute, escapeText, XmlScanner, XmlWriter } from "@moonfeed/xmlmini";
import { Failure } from "../failure.ts";
import { hasSummary, type NewItem, type Plan } from "./plan.ts";
import { needsRepair } from "./repair.ts";
import type { Layout, Splice } from "./splice.ts";
import { XmlEditor } from "./xml-editor.ts";

const NAMESPACES = {
  rdf: "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
  dc: "http://purl.org/dc/elements/1.1/",
  content: "http://purl.org/rss/1.0/modules/content/",
};

/** The changes that carry out a plan in an RSS, RDF or Atom document. */
export function editXmlFeed(text: string, plan: Plan): Splice[] {
  const { feed, item, removed, shortened } = plan;
  const { root, items } = scan(text, feed);
  const isRdf = /(^|:)rdf$/i.test(root.name.written);
  const head = feed.format === "atom" ? root : root.all("channel")[0];
  if (head === undefined || root.term.role === "item" || feed.version === "0.3") {
    throw new Failure(
      "UnsupportedVersion",
      'This is neither an RSS channel nor an Atom 1.0 feed. Run "moonfeed convert" first',
    );
  }
  const [first] = items;
  const editor = new XmlEditor(text, first ? [first, head] : [head]);
  const parent = first?.parent ?? (isRdf ? root : head);

  setDate(editor, head, first?.parent === head ? first : undefined, isRdf, plan);
  editor.insert(parent, first, (layout) =>
    isRdf ? rdfItem(item, head, layout) : writeItem(item, feed.format, { ...layout, feed }),
  );
  if (isRdf && feed.version === "1.0") {
    const gone = items
      .filter((_, index) => removed.has(index))
      .map((old) => old.attribute("rdf:about") ?? old.text("link"));
    editSequence(editor, head, item.id, new Set(gone));
  }
  for (const [index, element] of items.entries()) {
    const summary = shortened.get(index);
    if (removed.has(index)) editor.remove(element);
    else if (summary !== undefined)
      shorten(editor, element, feed, hasSummary(feed.items[index] as FeedItem) ? null : summary);
  }
  return editor.finish();
}

/** Scans with the reader's vocabulary, so that `items` are the elements of `feed.items`. */
function scan(text: string, feed: Feed): { root: Element; items: Element[] } {
  const vocabulary = vocabularyOf(feed.format === "atom" ? atomFormat() : rssFormat(), []);
  const items: Element[] = [];
  const scanner = new XmlScanner(
    {
      vocabularyFor: (name) => ({ ...vocabulary, hasForeignRoot: /(^|:)rdf$/i.test(name) }),
      item: (element) => items.push(element),
      field() {},
      // The reader's list of faults has an end, so this one may be news.
      fault({ message, source, index }) {
        throw needsRepair("InvalidXml", message, source.locate(index).line);
      },
    },
    { ...settingsOf().limits, itemSize: Number.POSITIVE_INFINITY },
  );
  scanner.end(text);
  return { root: scanner.root as Element, items };
}

function setDate(
  editor: XmlEditor,
  head: Element,
  before: Element | undefined,
  isRdf: boolean,
  { feed, now }: Plan,
): void {
  const isRss2 = feed.format === "rss" && !isRdf;
  const name = isRss2 ? "lastBuildDate" : isRdf ? "dc:date" : "updated";
  const date = isRss2 ? formatRssDateTime(now) : formatRfc3339(now);
  const element = (isRdf ? head.all("dcterms:modified")[0] : undefined) ?? head.all(name.toLowerCase())[0];
  if (element !== undefined) editor.setText(element, date);
  else {
    const declaration = isRdf ? ` xmlns:dc="${NAMESPACES.dc}"` : declarationOf(head);
    editor.insert(head, before, () => `<${name}${declaration}>${date}</${name}>`);
  }
}

/** Declares an element's namespace for a new one of the same format. The editor turns it into the user's prefix. */
function declarationOf({ name }: Element): string {
  return name.binding.uri ? ` xmlns="${escapeAttribute(name.binding.uri)}"` : "";
}

function rdfItem(item: NewItem, channel: Element, { pretty, margin, indent }: Layout): string {
  const xml = new XmlWriter({ indent: pretty ? indent : null, margin, namespaces: NAMESPACES });
  const body = item.contentHtml ?? (item.contentText && textToHtml(item.contentText));
  xml.open("item", { xmlns: channel.name.binding.uri || null, "rdf:about": item.id });
  xml.text("title", untypedText(item.title));
  xml.text("link", item.url);
  xml.text("description", item.summary && textToHtml(item.summary));
  xml.text("dc:date", formatRfc3339(item.publishedAt));
  for (const category of item.categories) xml.text("dc:subject", untypedText(category));
  xml.cdata("content:encoded", body);
  return xml.toElement();
}

/** RSS 1.0 lists its items in the channel too, and an RDF reader sees only those. */
function editSequence(editor: XmlEditor, channel: Element, id: string, gone: Set<string | null>): void {
  const [list] = channel.all("items");
  const sequence = list?.all("rdf:seq")[0];
  // With no list, readers take the items as they stand. A list of the new one alone would hide the others.
  if (sequence === undefined) return;
  const entries = sequence.all("rdf:li");
  editor.insert(
    sequence,
    entries[0],
    () => `<rdf:li xmlns:rdf="${NAMESPACES.rdf}" rdf:resource="${escapeAttribute(id)}"/>`,
  );
  for (const entry of entries) {
    const resource = entry.attribute("rdf:resource") ?? entry.attribute("resource");
    if (resource !== null && gone.has(resource)) editor.remove(entry);
  }
}

/** Removes an item's bodies. RSS's `description` is never one: it may as well be a summary. */
function shorten(editor: XmlEditor, item: Element, { format }: Feed, newSummary: string | null): void {
  const keys = [format === "atom" ? "content" : "atom:content", "content:encoded", "xhtml:body"];
  const bodies = keys.flatMap((key) => item.all(key)).filter((body) => body.attribute("src") === null);
  if (bodies.length === 0) return;
  if (newSummary !== null) {
    const [name, text] = format === "atom" ? ["summary", newSummary] : ["description", textToHtml(newSummary)];
    editor.insert(item, bodies[0], () => `<${name}${declarationOf(item)}>${escapeText(text)}</${name}>`);
    for (const empty of item.all(name)) editor.remove(empty);
  }
  for (const body of bodies) editor.remove(body);
}
