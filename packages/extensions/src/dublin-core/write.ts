import { atomDate, type NamespaceWriter, untypedText } from "@moonfeed/core/internal";
import type { Person } from "@moonfeed/model";
import type { XmlWriter } from "@moonfeed/xmlmini/internal";

/** Dublin Core, for what an RSS item has no element of its own for. */
export const dublinCoreWriter: NamespaceWriter = {
  namespaces: { dc: "http://purl.org/dc/elements/1.1/" },
  writesPlainItems: true,
  item(xml, item) {
    xml.text("dc:language", item.language);
    xml.text("dc:rights", untypedText(item.rights));
  },
};

/** Dublin Core's date of publication, for an Atom feed, which has no element of its own for one. */
export const issuedWriter: NamespaceWriter = {
  namespaces: { dcterms: "http://purl.org/dc/terms/" },
  feed(xml, { publishedAt }) {
    xml.text("dcterms:issued", atomDate(publishedAt));
  },
};

/** Writes each person who has a name or an address as an element of this name. */
export function writePeopleAsText(xml: XmlWriter, element: string, people: readonly Person[]): void {
  for (const { name, email } of people) {
    xml.text(element, untypedText(name !== null && email !== null ? `${email} (${name})` : (name ?? email)));
  }
}
