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
} from "@moonfeed/core/internal";
import type { Element } from "@moonfeed/xmlmini/internal";
import { DUBLIN_CORE_URIS } from "../namespace-uris.ts";

const ELEMENTS = {
  title: "dc:title",
  description: "dc:description",
  rights: "dc:rights",
  language: "dc:language",
  date: "dc:date",
  creator: "dc:creator",
  contributor: "dc:contributor",
  subject: "dc:subject",
};
/** The terms repeat each element, and journals and repositories use them in its place. */
const TERMS = {
  title: "dcterms:title",
  description: "dcterms:description",
  rights: "dcterms:rights",
  language: "dcterms:language",
  date: "dcterms:date",
  creator: "dcterms:creator",
  contributor: "dcterms:contributor",
  subject: "dcterms:subject",
};

/** Dublin Core's elements. */
export const dublinCore: BuiltInExtension = {
  name: "dublinCore",
  namespaces: { dc: DUBLIN_CORE_URIS },
  roles: { text: "dc:title dc:description dc:rights dc:creator dc:subject dc:date" },
  feed: read,
  item: read,
};

/** Dublin Core's terms, which fill what its elements leave empty. */
export const dublinCoreTerms: BuiltInExtension = {
  name: "dublinCoreTerms",
  namespaces: { dcterms: "http://purl.org/dc/terms/" },
  feed: readTerms,
  item: readTerms,
};

function read(element: Element, reading: Reading, draft: Draft): void {
  readElements(ELEMENTS, element, reading, draft);
  if (draft.authors.length === 0) collect(draft.authors, values(element, "dc:author"), asPerson, reading);
}

function readTerms(element: Element, reading: Reading, draft: Draft): void {
  draft.published ??= element.first("dcterms:issued", asPlain) ?? element.first("dcterms:created", asPlain);
  draft.updated ??= element.first("dcterms:modified", asPlain);
  readElements(TERMS, element, reading, draft);
  draft.summary ??= element.first("dcterms:abstract", asUntyped);
}

function readElements(key: typeof ELEMENTS, element: Element, reading: Reading, draft: Draft): void {
  draft.title ??= element.first(key.title, asLoose);
  draft.summary ??= element.first(key.description, asUntyped);
  draft.rights ??= element.first(key.rights, asLoose);
  draft.language ??= element.text(key.language);
  draft.published ??= element.first(key.date, asPlain);
  if (draft.authors.length === 0) collect(draft.authors, values(element, key.creator), asPerson, reading);
  collect(draft.contributors, values(element, key.contributor), asPerson, reading);
  collect(draft.categories, values(element, key.subject), asLabel, reading);
}

/** In RDF, one element may hold several values, as an `rdf:Bag` or `rdf:Seq`. */
function values(parent: Element, key: string): readonly Element[] {
  const elements = parent.all(key);
  if (!elements.some(({ children }) => children.length > 0)) return elements;
  return elements.flatMap((one) => (one.child("rdf:bag") ?? one.child("rdf:seq"))?.all("rdf:li") ?? [one]);
}
