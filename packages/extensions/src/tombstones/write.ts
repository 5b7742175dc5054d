import { atomDate, link, type NamespaceWriter, person } from "@moonfeed/core/internal";
import { type AtomNames, writeAtomLinks, writeAtomPeople } from "../atom/write.ts";

/** The entries that a feed has deleted (RFC 6721). `names` are Atom's in the document that is written. */
export function tombstonesWriter(names: AtomNames): NamespaceWriter {
  return {
    namespaces: { at: "http://purl.org/atompub/tombstones/1.0" },
    feed(xml, { extensions }) {
      for (const entry of extensions?.objects("tombstones") ?? []) {
        const url = entry.url("url");
        const by = entry.object("by");
        const who = by && person(by.string("name"), by.string("email"), by.url("url"));
        xml.open("at:deleted-entry", { ref: entry.requiredString("guid"), when: atomDate(entry.date("deletedAt")) });
        if (who) writeAtomPeople(xml, names, "at:by", [who]);
        xml.text("at:comment", entry.string("comment"));
        if (url !== null) writeAtomLinks(xml, names, [link(url, "alternate")]);
        xml.close();
      }
    },
  };
}
