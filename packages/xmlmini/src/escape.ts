/// <reference lib="es2024.string" />
import { withoutControl } from "./references.ts";

const FORBIDDEN = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g;
// A parser turns a literal CR into LF, and in an attribute also a tab or LF into a space (XML 1.0, 2.11 and 3.3.3).
const IN_TEXT = /[\0-\x08\v-\x1f&<>\ufffe\uffff]/g;
const IN_ATTRIBUTE = /[\0-\x1f"&<>\ufffe\uffff]/g;
const IN_CDATA = /[\0-\x08\v-\x1f\ufffe\uffff]/;
const REFERENCES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\t": "&#9;",
  "\n": "&#10;",
  "\r": "&#13;",
};

/** Text for an element. Characters that XML cannot hold are left out, and a lone surrogate becomes U+FFFD. */
export function escapeText(text: string): string {
  return escapeAll(text.toWellFormed(), IN_TEXT);
}

/** As {@link escapeText}, for an attribute in double quotes. */
export function escapeAttribute(text: string): string {
  return escapeAll(text.toWellFormed(), IN_ATTRIBUTE);
}

/** As {@link escapeText}, in CDATA, which is shorter and quicker to write for text that is full of markup. */
export function escapeAsCdata(text: string): string {
  const wellFormed = text.toWellFormed();
  if (!IN_CDATA.test(wellFormed)) return cdata(wellFormed);
  // Leaving a character out may bring a `]]>` together, so that comes first. CDATA cannot hold a CR.
  const allowed = wellFormed.replace(FORBIDDEN, withoutControl);
  return allowed.includes("\r") ? escapeText(allowed) : cdata(allowed);
}

function cdata(text: string): string {
  return `<![CDATA[${text.includes("]]>") ? text.replaceAll("]]>", "]]]]><![CDATA[>") : text}]]>`;
}

/** Several times quicker than `replace` with a function, and text with nothing to escape is not copied. */
function escapeAll(text: string, special: RegExp): string {
  let escaped = "";
  let from = 0;
  special.lastIndex = 0;
  while (special.test(text)) {
    const at = special.lastIndex - 1;
    const character = text.charAt(at);
    escaped += text.slice(from, at) + (REFERENCES[character] ?? withoutControl(character));
    from = at + 1;
  }
  return from === 0 ? text : escaped + text.slice(from);
}
