import { formatRfc3339, parseDateTime } from "@moonfeed/datetime";
import { escapeAttribute } from "@moonfeed/xmlmini";
import type { Edit, Listed } from "../document.ts";
import { refuse } from "../errors.ts";
import { elementsOf, namespacesIn, type XmlPart } from "./part.ts";
import type { Tag } from "./tag.ts";

const RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
const DC = "http://purl.org/dc/elements/1.1/";
const TERMS = "http://purl.org/dc/terms/";
const ENC = "http://purl.oclc.org/net/rss_2.0/enc#";

/** What RSS 1.0's modules call the elements of RSS 2.0. */
const RENAMED: Record<string, string> = {
  pubDate: "dc:date",
  lastBuildDate: "dcterms:modified",
  "atom:updated": "dcterms:modified",
  category: "dc:subject",
  author: "dc:creator",
  managingEditor: "dc:creator",
  language: "dc:language",
  copyright: "dc:rights",
};

/** Says in RDF what a writer said in RSS 2.0. Throws for an element that RDF has no counterpart to. */
export function toRdf(tag: Tag): Tag {
  const attribute = (name: string) => tag.attributes.find((each) => each.name === name)?.value ?? "";
  const name = Object.hasOwn(RENAMED, tag.name) ? RENAMED[tag.name] : undefined;
  if (name !== undefined && tag.attributes.length === 0) {
    const isDate = /date|modified/.test(name);
    const content = isDate ? [formatRfc3339(parseDateTime(tag.content.join("")))] : tag.content;
    return { name, uri: name.startsWith("dc:") ? DC : TERMS, attributes: [], content, isEmpty: false };
  }
  if (tag.name === "enclosure") {
    const details = ["length", "type"].map((key) => ({ name: `enc:${key}`, uri: ENC, value: attribute(key) }));
    const attributes = [{ name: "rdf:resource", uri: RDF, value: attribute("url") }, ...details];
    return { ...tag, name: "enc:enclosure", uri: ENC, attributes };
  }
  if (tag.name === "item") {
    const children = tag.content as Tag[];
    const guid = children.find((child) => child.name === "guid");
    const about = guid?.text ? [{ name: "rdf:about", uri: RDF, value: guid.text }] : [];
    return { ...tag, attributes: about, content: children.filter((child) => child !== guid).map(toRdf) };
  }
  if (tag.name.includes(":") || tag.uri !== "" || /^(?:title|link|description)$/.test(tag.name)) return tag;
  return refuse(null, `RSS 1.0 has no counterpart to this <${tag.name}>. Convert the feed to RSS 2.0 first`);
}

/** RSS 1.0 lists its items in the channel too, and an RDF reader sees only those. `names` are what the old items go by. */
export function sequenceEdits(channel: XmlPart, items: Listed[], names: (string | null)[]): Edit[] {
  const list = channel.children.find(({ key }) => key === "items");
  const sequence = list?.children.find(({ key }) => key === "rdf:seq");
  // With no list, readers take the items as they stand. A list of the new ones alone would hide the others.
  if (sequence === undefined) return [];
  const resourceOf = ({ children }: XmlPart) => children.find(({ key }) => /^@(?:rdf:)?resource$/.test(key));
  const entries = elementsOf(sequence).filter(({ key }) => key === "rdf:li");
  const unclaimed = new Map<string | null | undefined, XmlPart[]>();
  for (const entry of entries.toReversed()) {
    const name = resourceOf(entry)?.text;
    if (name)
      unclaimed
        .set(name, unclaimed.get(name) ?? [])
        .get(name)
        ?.push(entry);
  }
  const entryOf = names.map((name) => unclaimed.get(name)?.pop());
  const kept = new Set<XmlPart>();
  const owned = items.map(({ origin }) => {
    const entry = origin === null ? undefined : entryOf[origin];
    return entry === undefined || kept.has(entry) ? undefined : kept.add(entry) && entry;
  });
  const origins = items.flatMap(({ origin }, index) => (owned[index] ? [origin as number] : []));
  const isReordered = origins.some((origin, index) => origin < (origins[index - 1] ?? -1));
  const places = entries.filter((entry) => kept.has(entry));
  const declaration = namespacesIn(sequence).get("rdf") === RDF ? "" : ` xmlns:rdf="${RDF}"`;
  const markupOf = (name: string) => [`<rdf:li${declaration} rdf:resource="${escapeAttribute(name)}"/>`];

  const edits: Edit[] = [];
  const seen = new Set<number | null>([]);
  let after: XmlPart | undefined;
  let next = 0;
  for (const [index, { origin, guid }] of items.entries()) {
    const entry = owned[index];
    const isNew = origin === null || seen.has(origin);
    seen.add(origin);
    if (entry === undefined) {
      const before =
        after || !entries[0] ? undefined : { ...spanOf(entries[0]), parent: sequence, hasRelativeUrls: false };
      if (isNew && guid !== null)
        edits.push({ kind: "insert", parent: sequence, content: markupOf(guid), after, before });
      continue;
    }
    after = isReordered ? (places[next++] as XmlPart) : entry;
    const resource = resourceOf(entry) as XmlPart;
    const renamed = guid !== null && guid !== resource.text ? guid : null;
    if (after !== entry)
      edits.push({ kind: "replace", part: after, content: renamed ? markupOf(renamed) : [spanOf(entry)] });
    else if (renamed !== null) edits.push({ kind: "text", part: resource, text: renamed });
  }
  for (const part of entryOf) if (part !== undefined && !kept.has(part)) edits.push({ kind: "remove", part });
  return edits;
}

function spanOf({ start, end }: XmlPart) {
  return { start, end };
}
