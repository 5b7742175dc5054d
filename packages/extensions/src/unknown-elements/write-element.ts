import { type Fields, xmlId } from "@moonfeed/core/internal";
import { isWritableName, MAX_NAMESPACE_LENGTH, namespaceId, type XmlWriter } from "@moonfeed/xmlmini/internal";
import { usualSpelling, usualUri } from "./usual-prefixes.ts";
import { XML_NAMESPACE } from "./xml-namespace.ts";

const XMLNS_NAMESPACE = "http://www.w3.org/2000/xmlns/";
/** The reader's limit of 256, less the elements around a live item's. It also ends a cycle. */
const MAX_DEPTH = 252;
/** A browser that opens a feed runs the elements of these namespaces as it would in a page. */
const RUN_BY_BROWSERS = /^http:\/\/www\.w3\.org\/(?:1999\/xhtml|2000\/svg|1998\/Math\/MathML|1999\/XSL\/Transform)$/;
const INERT_ELEMENT = /^(?:meta|div|p|span|a|b|i|em|strong|br|ul|ol|li|blockquote|pre|code|h[1-6])$/;
const INERT_ATTRIBUTE = /^(?:name|content|class|title|lang|dir)$/;
const NOT_IN_URI = /[^!#-;=?-[\]_a-z~]|%(?![\dA-Fa-f]{2})/gu;

/** A name, with its namespace declared. */
export interface Name {
  local: string;
  written: string;
  /** `""` for no namespace. */
  uri: string;
}

/** Writes an element that was kept as JSON, unless a browser would run it. */
export function writeElement(xml: XmlWriter, element: Fields, name: Name, outerUri: string, depth: number): void {
  const isRun = RUN_BY_BROWSERS.test(name.uri);
  if (isRun && !INERT_ELEMENT.test(name.local)) return;
  if (depth > MAX_DEPTH) element.refuse("LimitExceeded", "name", `is nested more than ${MAX_DEPTH} deep`);
  const defaultUri = name.written === name.local ? name.uri : outerUri;
  const attributes = attributesOf(xml, element.objects("attributes"), isRun);
  if (defaultUri !== outerUri) attributes.xmlns = defaultUri;
  const children = element.data.children ? element.list("children", checkChild) : [element.string("text") ?? ""];
  if (children.some((child) => typeof child === "string")) xml.openMixed(name.written, attributes);
  else xml.open(name.written, attributes);
  for (const child of children) {
    if (typeof child === "string") xml.characters(child);
    else writeElement(xml, child, nameOf(xml, child, true), defaultUri, depth + 1);
  }
  xml.close();
}

function checkChild(children: Fields, index: number): Fields | string | null {
  const child = children.data[index];
  return typeof child === "string" ? child : children.object(index);
}

/** Attributes that were kept as JSON, by their written names. `isRun` says that a browser would run their element. */
export function attributesOf(xml: XmlWriter, list: readonly Fields[], isRun: boolean): Record<string, string> {
  // With no prototype, `__proto__` is a name like any other.
  const attributes: Record<string, string> = Object.create(null);
  const taken = new Set<string>();
  for (const attribute of list) {
    const { local, written, uri } = nameOf(xml, attribute, false);
    if (written === "xmlns")
      attribute.refuse("InvalidValue", "name", 'cannot be "xmlns": give the element a namespace');
    if (taken.has(`${local} ${uri}`) || ((isRun || RUN_BY_BROWSERS.test(uri)) && !INERT_ATTRIBUTE.test(written)))
      continue;
    taken.add(`${local} ${uri}`);
    const { value } = attribute.data;
    attributes[written] = typeof value === "string" ? value : (attribute.label("value") ?? "");
  }
  return attributes;
}

/** Declares the name's namespace, under its usual prefix if it has one, or under another if its own is taken. */
export function nameOf(xml: XmlWriter, fields: Fields, isElement: boolean): Name {
  const local = namePart(fields, "name") ?? fields.missing("name", "it is required here");
  const prefix = namePart(fields, "prefix");
  const given = namespaceOf(xml, fields, prefix);
  const usual = usualSpelling(given);
  const uri = usual?.uri ?? given;
  if (uri === XML_NAMESPACE) return { local, written: `xml:${local}`, uri };
  // A default namespace does not apply to attributes.
  const isDefault = prefix === null && isElement && (usual === undefined || usual.prefix === "atom");
  if (uri === "" || isDefault) return { local, written: local, uri };
  return { local, written: `${xml.declare(usual?.prefix ?? prefix, uri)}:${local}`, uri };
}

function namePart(fields: Fields, key: string): string | null {
  const part = fields.string(key);
  if (part === null || (isWritableName(part) && !part.includes(":"))) return part;
  return fields.refuse("InvalidValue", key, "must be an XML name with no colon");
}

function namespaceOf(xml: XmlWriter, fields: Fields, prefix: string | null): string {
  const given = fields.string("namespace");
  const uri = given && xmlId(given).replace(NOT_IN_URI, encodeURIComponent);
  if (uri !== null && uri.length > MAX_NAMESPACE_LENGTH)
    fields.refuse("LimitExceeded", "namespace", `is longer than ${MAX_NAMESPACE_LENGTH} characters`);
  if (uri === XMLNS_NAMESPACE) fields.refuse("InvalidValue", "namespace", "is reserved for declarations");
  if (prefix === null) return uri ?? "";
  const known = prefix === "xml" ? XML_NAMESPACE : xml.namespaceOf(prefix);
  // A prefix that its feed never declared still needs a URI.
  if (uri === null) return known ?? usualUri(prefix) ?? `urn:moonfeed:undeclared:${encodeURIComponent(prefix)}`;
  return known !== undefined && namespaceId(known) === namespaceId(uri) ? known : uri;
}
