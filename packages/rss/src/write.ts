import {
  type CheckedFeed,
  type CheckedItem,
  checkFeed,
  itemIdWriter,
  itemNamespacesWriter,
  type NamespaceWriter,
  runItemWriter,
  runWriter,
  stylesheetsToWrite,
  tableWriter,
  type WriteItemOptions,
  type WriteOptions,
  type WriteSettings,
  xmlId,
  xmlWriterFor,
} from "@moonfeed/core/internal";
import {
  ATOM_NAMES_IN_RSS,
  ATOM_NAMESPACES,
  builtInWriters,
  contentWriter,
  dublinCoreWriter,
  expectMarkup,
  SYNDICATION,
  unknownElementsWriter,
  writerClassFor,
} from "@moonfeed/extensions/internal";
import type { WritableFeed, WritableItem } from "@moonfeed/model";
import type { XmlWriter } from "@moonfeed/xmlmini/internal";
import { writeChannel } from "./write-channel.ts";
import { writeItem } from "./write-item.ts";

const OWN_NAMES = {
  feed: /^(?:rss|channel|items?|title|link|description|language|copyright|managingEditor|webMaster|pubDate|lastBuildDate|category|generator|docs|cloud|ttl|image|rating|textInput|skipHours|skipDays)$/i,
  item: /^(?:rss|channel|item|title|link|description|author|category|comments|enclosure|guid|pubDate|source)$/i,
};

/** Writes a feed as RSS 2.0. */
export function writeRss(input: WritableFeed, options?: WriteOptions): string {
  return runWriter(options, (settings) => writeDocument(checkFeed(input), settings));
}

function writeDocument(feed: CheckedFeed, settings: WriteSettings): string {
  const writers = namespaceWriters(settings);
  const xml = xmlWriterFor(settings, writers, writerClassFor(feed, feed.items));
  expectMarkup(xml, feed, "rss");
  xml.open("rss", { version: "2.0" });
  xml.open("channel");
  writeChannel(xml, feed);
  const writeContents = itemWriter(xml, feed, writers);
  const writeOtherContents = itemWriter(xml, feed, writers);
  for (const writer of writers) writer.feed?.(xml, feed, writeOtherContents);
  for (const item of feed.items) {
    expectMarkup(xml, item, "rss");
    xml.open("item");
    writeContents(item);
    xml.close();
  }
  return xml.toDocument(stylesheetsToWrite(settings.stylesheet, feed.stylesheets));
}

/** Writes one RSS `item`, which declares the namespaces that it uses. */
export function writeRssItem(input: WritableItem, options?: WriteItemOptions): string {
  return runItemWriter(input, options, writeLoneItem);
}

function writeLoneItem(item: CheckedItem, settings: WriteSettings, feed: CheckedFeed): string {
  const writers = namespaceWriters(settings);
  const xml = xmlWriterFor(settings, writers, writerClassFor(item));
  expectMarkup(xml, item, "rss");
  xml.open("item");
  itemWriter(xml, feed, writers)(item);
  return xml.toElement();
}

/** Returns a function that writes what is inside each item of one list, in which ids are unique. */
function itemWriter(xml: XmlWriter, feed: CheckedFeed, writers: NamespaceWriter[]): (item: CheckedItem) => void {
  const writeNamespaces = itemNamespacesWriter(xml, feed, writers);
  const idOf = itemIdWriter(xmlId, feed.items);
  return (item) => {
    writeItem(xml, item, idOf(item));
    writeNamespaces(item);
  };
}

function namespaceWriters({ namespaces }: WriteSettings): NamespaceWriter[] {
  return [
    { namespaces: { atom: ATOM_NAMESPACES[0] } },
    contentWriter,
    dublinCoreWriter,
    tableWriter(SYNDICATION),
    ...builtInWriters(ATOM_NAMES_IN_RSS),
    ...namespaces.map(tableWriter),
    unknownElementsWriter(null, OWN_NAMES),
  ];
}
