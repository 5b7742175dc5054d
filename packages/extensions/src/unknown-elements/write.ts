import type { CheckedCommon, NamespaceWriter } from "@moonfeed/core";
import { namespaceId, type XmlWriter } from "@moonfeed/xmlmini";
import { writeKeptElements } from "./restore-markup.ts";
import { nameOf, writeElement } from "./write-element.ts";

/** The namespaces of RSS and Atom, in any version. */
const OF_A_FORMAT =
  /^(?:w3\.org\/2005\/atom|purl\.org\/(?:atom\/ns|rss\/1\.0)|my\.netscape\.com\/rdf\/simple\/0\.9|backend\.userland\.com\/rss2|)$/;
/** AtomPub and Bloglines' access control, which validators allow in Atom only. */
const OF_ATOM_ONLY = /^(?:w3\.org\/2007\/app|bloglines\.com\/about\/specs\/fac-1\.0)$/;

/**
 * Writes what `unknownElements` kept, in a document whose default namespace is `defaultUri`. It leaves out an element
 * that readers would take for one of the format's `ownNames`, and whatever a browser would run.
 */
export function unknownElementsWriter(
  defaultUri: string | null,
  ownNames: Record<"feed" | "item", RegExp>,
): NamespaceWriter {
  function write(xml: XmlWriter, { extensions }: CheckedCommon, taken: RegExp, isFromAtom: boolean): void {
    writeKeptElements(xml);
    if (!extensions?.data.unknown) return;
    for (const element of extensions.objects("unknown")) {
      const name = nameOf(xml, element, true);
      const id = namespaceId(name.uri);
      if (taken.test(name.local) && OF_A_FORMAT.test(id)) continue;
      if (isFromAtom && defaultUri === null && OF_ATOM_ONLY.test(id)) continue;
      writeElement(xml, element, name, defaultUri ?? "", 1);
    }
  }
  return {
    namespaces: {},
    feed: (xml, feed) => write(xml, feed, ownNames.feed, feed.fields.data.format === "atom"),
    item: (xml, item, feed) => write(xml, item, ownNames.item, feed.fields.data.format === "atom"),
  };
}
