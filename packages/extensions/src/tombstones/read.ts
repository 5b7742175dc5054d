import { type BuiltInExtension, collect, person, plainText, type Reading } from "@moonfeed/core/internal";
import type { Tombstone } from "@moonfeed/model";
import { type Element, intern } from "@moonfeed/xmlmini/internal";
import { asAtomText } from "../atom/text.ts";

/** The entries that a feed says it has deleted (RFC 6721). */
export const tombstones: BuiltInExtension = {
  name: "tombstones",
  namespaces: { at: "http://purl.org/atompub/tombstones/1.0" },
  roles: { text: "at:comment" },
  feed(feed, reading) {
    const list = collect([], feed.all("at:deleted-entry"), readTombstone, reading);
    return list.length > 0 ? list : null;
  },
};

function readTombstone(entry: Element, reading: Reading): Tombstone | null {
  const guid = entry.attribute("ref");
  if (guid === null) return null;
  // Atom's elements have no prefix in Atom, and one in RSS.
  const atom = (parent: Element | null, name: string) => parent?.child(name) ?? parent?.child(intern(`atom:${name}`));
  const by = entry.child("at:by");
  const about = (name: string) => atom(by, name)?.value() ?? null;
  return {
    guid,
    url: reading.url(atom(entry, "link")?.attribute("href"), entry),
    deletedAt: reading.date(entry.attribute("when"), entry),
    by: person(about("name"), about("email"), reading.url(about("uri"), entry)),
    comment: plainText(entry.first("at:comment", asAtomText, reading)),
  };
}
