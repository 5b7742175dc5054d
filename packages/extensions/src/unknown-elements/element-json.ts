import type { UnknownAttribute, UnknownElement, XmlName } from "@moonfeed/model";
import { type Attribute, type Element, MAX_NAMESPACE_LENGTH, type Name } from "@moonfeed/xmlmini/internal";
import { XML_NAMESPACE } from "./xml-namespace.ts";

/** Between two elements: a CDATA section; a comment, an instruction or a stray end tag; or text. */
const PIECES = /<!\[CDATA\[(.*?)(?:\]\]>|$)|<!--.*?(?:-->|$)|<[/?][^<>]*>|([^<]+|<)/gs;

/** An element and all that is in it, as JSON. It does not recurse, since callers may lift the limit on depth. */
export function elementToJson(root: Element): UnknownElement {
  const pending: [Element, UnknownElement][] = [];
  const start = (element: Element): UnknownElement => {
    const { name, prefix, namespace } = nameOf(element.name);
    const json = {
      name,
      prefix,
      namespace,
      attributes: attributesToJson(element.attributes),
      text: null,
      children: [],
    };
    pending.push([element, json]);
    return json;
  };
  const result = start(root);
  for (const [element, json] of pending) {
    const { children } = element;
    const texts = [
      element.leadingText,
      ...children.map((child, index) => textBetween(child, children[index + 1]?.start ?? element.contentEnd)),
    ];
    json.text = texts.join("").trim() || null;
    const isIndented = children.length > 0 && json.text === null && texts.every((text) => !text || text.includes("\n"));
    texts.forEach((text, index) => {
      const child = children[index];
      if (text && !isIndented) json.children.push(text);
      if (child) json.children.push(start(child));
    });
  }
  return result;
}

/** The scanner keeps only the text before an element's first child, so the rest is read from the source. */
function textBetween({ source, end }: Element, next: number): string {
  const { references } = source;
  return source
    .markup(end, next)
    .replace(PIECES, (_piece, cdata?: string, text?: string) => cdata ?? references.decodeAgain(text ?? ""));
}

function nameOf({ written, binding, prefix: { written: prefix } }: Name): XmlName {
  return {
    name: written.slice(written.indexOf(":") + 1),
    prefix: prefix || null,
    namespace: prefix === "xml" ? XML_NAMESPACE : binding.uri || null,
  };
}

/** Attributes as JSON: each name once, without the `xmlns` declarations. */
export function attributesToJson(attributes: readonly Attribute[]): UnknownAttribute[] {
  const byName = new Map<string, UnknownAttribute>();
  for (const attribute of attributes) {
    if (attribute.name.declares !== null) continue;
    const { name, prefix, namespace: uri } = nameOf(attribute.name);
    // The default namespace does not apply to attributes (Namespaces in XML, section 6.2).
    const namespace = prefix && uri;
    const key = `${namespace !== null && namespace.length <= MAX_NAMESPACE_LENGTH ? namespace : (prefix ?? "")} ${name}`;
    if (!byName.has(key)) byName.set(key, { name, prefix, namespace, value: attribute.value });
  }
  return [...byName.values()];
}
