import { XmlWriter } from "@moonfeed/xmlmini/internal";
import type { CheckedFeed, CheckedItem } from "./checked.ts";
import type { WriteSettings } from "./options.ts";

/** Writes the elements of a namespace that occurs in both RSS and Atom. */
export interface NamespaceWriter {
  /** The URI of each prefix that it writes. */
  namespaces: Readonly<Record<string, string>>;
  /** `writeItemContents` is for an element of the namespace that holds all that an item does. */
  feed?(xml: XmlWriter, feed: CheckedFeed, writeItemContents: (item: CheckedItem) => void): void;
  /** It writes an item's own fields too. Others are not called for an item with no `podcast` and no `extensions`. */
  writesPlainItems?: true;
  item?(xml: XmlWriter, item: CheckedItem, feed: CheckedFeed): void;
}

/** Returns a function that writes the elements of all these namespaces in an item of this feed. */
export function itemNamespacesWriter(xml: XmlWriter, feed: CheckedFeed, writers: readonly NamespaceWriter[]) {
  const forPlainItems = writers.filter(({ writesPlainItems }) => writesPlainItems);
  return (item: CheckedItem): void => {
    const isPlain = item.podcast === null && item.extensions === null;
    for (const writer of isPlain ? forPlainItems : writers) writer.item?.(xml, item, feed);
  };
}

/** An XML writer that declares whichever of these namespaces come to be used. */
export function xmlWriterFor(
  settings: WriteSettings,
  writers: readonly NamespaceWriter[],
  Writer = XmlWriter,
): XmlWriter {
  const { indent, margin, newline } = settings;
  const namespaces = new Map<string, string>();
  for (const { namespaces: own } of writers) for (const prefix in own) namespaces.set(prefix, own[prefix] as string);
  return new Writer({ indent, margin, newline, namespaces });
}
