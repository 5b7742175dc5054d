import { formatRfc3339, parseDateTime } from "@moonfeed/datetime";
import { escapeAttribute } from "@moonfeed/xmlmini/internal";
import type { Edit, Listed, Part } from "../document.ts";
import { refuse } from "../errors.ts";
import { type Arranged, arrange } from "../plan/arrange.ts";
import { queueBy } from "../plan/merge.ts";
import { elementsOf, uriIn, type XmlPart } from "./part.ts";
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
  const resourceOf = ({ children }: Part) => children.find(({ key }) => /^@(?:rdf:)?resource$/.test(key))?.text ?? "";
  const unclaimed = queueBy(elementsOf(sequence), resourceOf);
  const places: XmlPart[] = [];
  const placeOf = names.map((name) => {
    const entry = name === null ? undefined : unclaimed.get(name)?.pop();
    return entry === undefined ? undefined : places.push(entry as XmlPart) - 1;
  });
  const declaration = uriIn(sequence, "rdf") === RDF ? "" : ` xmlns:rdf="${RDF}"`;
  const entries = items.flatMap(({ origin, guid }): Arranged | [] => {
    const isRenamed = guid !== null && (origin === null || guid !== names[origin]);
    const content = isRenamed ? [`<rdf:li${declaration} rdf:resource="${escapeAttribute(guid)}"/>`] : null;
    const place = (origin === null ? undefined : placeOf[origin]) ?? null;
    return place === null && content === null ? [] : { origin: place, content };
  });
  return arrange(places, entries, () => sequence);
}
