import { escapeAttribute, namespaceId } from "@moonfeed/xmlmini/internal";
import { inside, type Layout, lineOf } from "../text/layout.ts";
import { elementsOf, prefixIn, uriIn, type XmlPart } from "./part.ts";

/** An element that a writer made, on its way into a document that has its own prefixes and layout. */
export interface Tag {
  name: string;
  /** `""` for the format's own namespace. */
  uri: string;
  attributes: { name: string; uri: string; value: string }[];
  /** Elements, and text as it is written. */
  content: (Tag | string)[];
  /** It is written with no end tag. */
  isEmpty: boolean;
  text?: string | null;
}

/** A written element. Those in the namespace `ownUri` are the format's own. */
export function tagOf(part: XmlPart, ownUri: string): Tag {
  const { markup, start, name } = part;
  const content: (Tag | string)[] = [];
  let index = part.contentStart;
  for (const child of elementsOf(part)) {
    if (child.start > index) content.push(markup.slice(index - start, child.start - start));
    content.push(tagOf(child, ownUri));
    index = child.end;
  }
  if (part.contentEnd > index)
    content.push(markup.slice(index - start, part.contentEnd - start).replace(NEEDLESS_CDATA, "$1"));
  const attributes = part.children
    .filter(({ key }) => key.startsWith("@"))
    .map((attribute) => ({ name: attribute.name, uri: attribute.uri, value: attribute.text ?? "" }));
  const uri = part.uri === ownUri && !name.includes(":") ? "" : part.uri || NO_NAMESPACE;
  return { name, uri, attributes, content, isEmpty: part.contentStart === part.end, text: part.text };
}

const NEEDLESS_CDATA = /^<!\[CDATA\[([^<>&]*)\]\]>$/;
/** Tells an element in no namespace from one of the format's own. No URI has a space. */
const NO_NAMESPACE = " ";

/** An element's markup, to stand in `parent`. It declares the namespaces that are not in force there. */
export function markupOf(top: Tag, parent: XmlPart, ownUri: string, layout: Layout): string {
  const declared = new Map<string, string>();
  const inForce = uriIn(parent, "") ?? "";
  const ownPrefix = inForce === ownUri ? "" : (prefixIn(parent, ownUri) ?? "");

  function declare({ name, uri }: { name: string; uri: string }): void {
    const prefix = name.slice(0, Math.max(name.indexOf(":"), 0));
    if (prefix === "" || prefix === "xml") return;
    const known = uriIn(parent, prefix);
    if (known === undefined || namespaceId(known) !== namespaceId(uri)) declared.set(prefix, uri);
  }

  function write(tag: Tag, defaultUri: string, at: Layout): string {
    const name = tag.uri === "" && ownPrefix !== "" ? `${ownPrefix}:${tag.name}` : tag.name;
    const uri = name.includes(":") ? defaultUri : tag.uri === "" ? ownUri : tag.uri.trim();
    let start = `<${name}${uri === defaultUri ? "" : attributeMarkup("xmlns", uri)}`;
    declare(tag);
    for (const attribute of tag.attributes) {
      declare(attribute);
      start += attributeMarkup(attribute.name, attribute.value);
    }
    // White space would be content beside text.
    const isMixed = tag.content.some((each) => typeof each === "string");
    const inner = isMixed ? { ...at, margin: null } : inside(at);
    const content = tag.content.map((each) =>
      typeof each === "string" ? each.replaceAll("\n", at.newline) : lineOf(inner) + write(each, uri, inner),
    );
    if (tag === top) for (const [prefix, value] of declared) start += attributeMarkup(`xmlns:${prefix}`, value);
    if (tag.isEmpty) return `${start}/>`;
    return `${start}>${content.join("")}${isMixed || content.length === 0 ? "" : lineOf(at)}</${name}>`;
  }

  return write(top, inForce, layout);
}

/** An attribute, with the space before it. */
export function attributeMarkup(name: string, value: string): string {
  return ` ${name}="${escapeAttribute(value)}"`;
}
