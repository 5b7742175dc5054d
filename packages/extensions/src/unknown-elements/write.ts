import type { CheckedCommon, CheckedFeed, Fields, NamespaceWriter } from "@moonfeed/core/internal";
import { namespaceId, type XmlWriter } from "@moonfeed/xmlmini/internal";
import { writeKeptElements } from "./restore-markup.ts";
import { nameOf, writeElement } from "./write-element.ts";

/** The namespaces of RSS and Atom, in any version. */
const OF_A_FORMAT =
  /^(?:w3\.org\/2005\/atom|purl\.org\/(?:atom\/ns|rss\/1\.0)|my\.netscape\.com\/rdf\/simple\/0\.9|backend\.userland\.com\/rss2|)$/;
/** AtomPub and Bloglines' access control, which validators allow in Atom only. */
const OF_ATOM_ONLY = /^(?:w3\.org\/2007\/app|bloglines\.com\/about\/specs\/fac-1\.0)$/;
/** The modules of RSS 1.0 that are made of RDF's statements, which validators allow only there. */
const OF_RDF_ONLY = /^purl\.org\/rss\/1\.0\/modules\/(?:taxonomy|threading|link|content)$/;
/** RSS 1.0 has the addresses of these in `rdf:resource`, and RSS 2.0 in the text. */
const PINGS = /^madskills\.com\/public\/xml\/rss\/module\//;

/**
 * Writes what `unknownElements` kept, in a document whose default namespace is `defaultUri`. It leaves out an element
 * that readers would take for one of the format's `ownNames`, and whatever a browser would run.
 */
export function unknownElementsWriter(
  defaultUri: string | null,
  ownNames: Record<"feed" | "item", RegExp>,
): NamespaceWriter {
  function write(xml: XmlWriter, { extensions }: CheckedCommon, taken: RegExp, { fields }: CheckedFeed): void {
    writeKeptElements(xml);
    if (!extensions?.data.unknown) return;
    const isFromAtom = fields.data.format === "atom";
    const isFromRdf = fields.data.format === "rss" && /^(?:1\.0|0\.90)$/.test(String(fields.data.version));
    for (const element of extensions.objects("unknown")) {
      const name = nameOf(xml, element, true);
      const id = namespaceId(name.uri);
      if (taken.test(name.local) && OF_A_FORMAT.test(id)) continue;
      if (isFromAtom && defaultUri === null && OF_ATOM_ONLY.test(id)) continue;
      if (isFromRdf && OF_RDF_ONLY.test(id)) continue;
      const resource = isFromRdf && PINGS.test(id) && element.objects("attributes").find(isResource);
      if (resource) xml.text(name.written, resource.url("value"));
      else writeElement(xml, element, name, defaultUri ?? "", 1);
    }
  }
  return {
    namespaces: {},
    feed: (xml, feed) => write(xml, feed, ownNames.feed, feed),
    item: (xml, item, feed) => write(xml, item, ownNames.item, feed),
  };
}

function isResource({ data }: Fields): boolean {
  return data.name === "resource";
}
