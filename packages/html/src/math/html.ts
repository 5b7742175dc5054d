import { escapeMarkup } from "../quoting.ts";

/** An element of a formula. Its text is HTML with no `<`. */
export interface MathNode {
  name: string;
  attributes: Map<string, string> | null;
  children: (MathNode | string)[];
}

/** A browser reads a tag inside one of these as HTML, so they are written with text alone. */
const TOKEN = /^m(?:[inos]|text)$/;
/** Without `annotation-xml`, `mglyph` and `malignmark`, which switch a browser between HTML and MathML. */
const LAYOUT =
  /^(?:m(?:row|frac|sqrt|root|style|error|padded|phantom|enclose|fenced|action|su[bp]|subsup|under|over|underover|multiscripts|prescripts|table|labeledtr|t[rd]|space)|none|semantics)$/;
const ATTRIBUTE =
  /^(?:display(?:style)?|scriptlevel|mathvariant|dir|form|fence|separator|stretchy|symmetric|largeop|movablelimits|[lr]space|m(?:in|ax)size|accent(?:under)?|linethickness|width|height|depth|notation|(?:column|row)(?:align|span|spacing|lines))$/;
const VALUE = /^[\w .%+-]*$/;

/** Whether this is an element that holds a symbol, a number or words. */
export function isToken(name: string): boolean {
  return TOKEN.test(name);
}

/** Whether this is an element of presentation MathML that may stand inside `math`. */
export function isMathMl(name: string): boolean {
  return TOKEN.test(name) || LAYOUT.test(name);
}

/** The text of a token element; null for any other, and for a token that holds elements, which counts as a row. */
export function tokenText({ name, children }: MathNode): string | null {
  return isToken(name) && children.every((child) => typeof child === "string") ? children.join("") : null;
}

/** The elements that a browser is to lay out. It shows no bare text, and no longer knows `mfenced` or `maction`. */
export function partsOf({ name, attributes, children }: MathNode): MathNode[] {
  const token = (kind: string, text: string): MathNode => ({ name: kind, attributes: null, children: [text] });
  const parts = children.flatMap((child) =>
    typeof child !== "string" ? [child] : child.trim() ? [token("mtext", child)] : [],
  );
  if (name === "maction") return parts.slice(0, 1);
  if (name !== "mfenced") return parts;
  const mark = (key: string, usual: string) => token("mo", escapeMarkup(attributes?.get(key) ?? usual));
  const separators = [
    ...(attributes
      ?.get("separators")
      ?.slice(0, 32)
      .replace(/[\s&<]/g, "") ?? ","),
  ];
  const separated = parts.flatMap((part, index) =>
    index && separators.length ? [token("mo", separators[index - 1] ?? (separators.at(-1) as string)), part] : [part],
  );
  return [mark("open", "("), ...separated, mark("close", ")")];
}

/** Writes a formula from the allow-list alone. */
export function mathHtml(node: MathNode): string {
  const text = tokenText(node);
  const isRow = text === null && (isToken(node.name) || node.name === "mfenced" || node.name === "maction");
  const name = isRow ? "mrow" : node.name;
  let html = `<${name}`;
  for (const [key, value] of node.attributes ?? []) {
    if (ATTRIBUTE.test(key) && VALUE.test(value)) html += ` ${key}="${value}"`;
  }
  html += `>${text ?? ""}`;
  if (text === null) for (const part of partsOf(node)) html += mathHtml(part);
  return `${html}</${name}>`;
}
