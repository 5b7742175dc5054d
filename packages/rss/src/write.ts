import {
  checkFeed,
  checkLoneItem,
  itemIdWriter,
  itemSettingsOf,
  type NamespaceWriter,
  type WriteItemOptions,
  type WriteOptions,
  writeSettingsOf,
  xmlId,
  xmlWriterFor,
} from "@moonfeed/core";
import { ATOM_NAMESPACES, builtInWriters, contentWriter, dublinCoreWriter } from "@moonfeed/extensions";
import type { WritableFeed, WritableItem } from "@moonfeed/model";
import { writeChannel } from "./write-channel.ts";
import { writeItem } from "./write-item.ts";

/** Writes a feed as RSS 2.0. */
export function writeRss(input: WritableFeed, options?: WriteOptions): string {
  const settings = writeSettingsOf(options);
  const feed = checkFeed(input);
  const writers = namespaceWriters();
  const xml = xmlWriterFor(settings, writers);
  const idOf = itemIdWriter(xmlId);
  xml.open("rss", { version: "2.0" });
  xml.open("channel");
  writeChannel(xml, feed);
  for (const writer of writers) writer.feed?.(xml, feed);
  for (const item of feed.items) {
    xml.open("item");
    writeItem(xml, item, idOf(item));
    for (const writer of writers) writer.item?.(xml, item, feed);
    xml.close();
  }
  return xml.toDocument(settings.stylesheet);
}

/** Writes one RSS `item`, which declares the namespaces that it uses. */
export function writeRssItem(input: WritableItem, options?: WriteItemOptions): string {
  const settings = itemSettingsOf(options);
  const item = checkLoneItem(input, settings.feed);
  const writers = namespaceWriters();
  const xml = xmlWriterFor(settings, writers);
  xml.open("item");
  writeItem(xml, item, itemIdWriter(xmlId)(item));
  for (const writer of writers) writer.item?.(xml, item, settings.feed);
  return xml.toElement();
}

function namespaceWriters(): NamespaceWriter[] {
  return [{ namespaces: { atom: ATOM_NAMESPACES[0] } }, contentWriter, dublinCoreWriter, ...builtInWriters()];
}
