import {
  asLabel,
  asLoose,
  asPerson,
  asPlain,
  asUntyped,
  type BuiltInExtension,
  collect,
  type Draft,
  type Reading,
} from "@moonfeed/core";
import type { Element } from "@moonfeed/xmlmini";

/** Dublin Core's elements, and the dates among its terms. */
export const dublinCore: BuiltInExtension = {
  name: "dublinCore",
  namespaces: {
    dc: ["http://purl.org/dc/elements/1.1/", "http://purl.org/dc/elements/1.0/"],
    dcterms: "http://purl.org/dc/terms/",
  },
  roles: { text: "dc:title dc:description dc:rights dc:creator dc:subject dc:date" },
  feed: read,
  item: read,
};

function read(element: Element, reading: Reading, draft: Draft): void {
  draft.title ??= element.first("dc:title", asLoose);
  draft.summary ??= element.first("dc:description", asUntyped);
  draft.rights ??= element.first("dc:rights", asLoose);
  draft.language ??= element.text("dc:language");
  draft.published ??=
    element.first("dc:date", asPlain) ??
    element.first("dcterms:issued", asPlain) ??
    element.first("dcterms:created", asPlain);
  draft.updated ??= element.first("dcterms:modified", asPlain);
  if (draft.authors.length === 0) collect(draft.authors, values(element, "dc:creator"), asPerson, reading);
  if (draft.authors.length === 0) collect(draft.authors, values(element, "dc:author"), asPerson, reading);
  collect(draft.contributors, values(element, "dc:contributor"), asPerson, reading);
  collect(draft.categories, values(element, "dc:subject"), asLabel, reading);
}

/** In RDF, one element may hold several values, as an `rdf:Bag` or `rdf:Seq`. */
function values(parent: Element, key: string): readonly Element[] {
  const elements = parent.all(key);
  if (!elements.some(({ children }) => children.length > 0)) return elements;
  return elements.flatMap((one) => (one.child("rdf:bag") ?? one.child("rdf:seq"))?.all("rdf:li") ?? [one]);
}
