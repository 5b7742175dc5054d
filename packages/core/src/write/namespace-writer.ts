import { XmlWriter } from "@moonfeed/xmlmini";
import type { CheckedFeed, CheckedItem } from "./checked.ts";
import type { WriteSettings } from "./options.ts";

/** Writes the elements of a namespace that occurs in both RSS and Atom. */
export interface NamespaceWriter {
  /** The URI of each prefix that it writes. */
  namespaces: Readonly<Record<string, string>>;
  /** `writeItemContents` is for an element of the namespace that holds all that an item does. */
  feed?(xml: XmlWriter, feed: CheckedFeed, writeItemContents: (item: CheckedItem) => void): void;
  item?(xml: XmlWriter, item: CheckedItem, feed: CheckedFeed): void;
}

/** An XML writer that declares whichever of these namespaces come to be used. */
export function xmlWriterFor(
  settings: WriteSettings,
  writers: readonly NamespaceWriter[],
  Writer = XmlWriter,
): XmlWriter {
  const { indent, margin, newline } = settings;
  const namespaces: Record<string, string> = {};
  for (const writer of writers) Object.assign(namespaces, writer.namespaces);
  return new Writer({ indent, margin, newline, namespaces });
}
