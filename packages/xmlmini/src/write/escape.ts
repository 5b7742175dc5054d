import { withoutControl } from "../scan/normalize.ts";
import { inPieces } from "../text/pieces.ts";
import { escapeWith, escaping } from "./escaping.ts";

// A parser turns a literal CR into LF, and in an attribute also a tab or LF into a space (XML 1.0, 2.11 and 3.3.3).
const TEXT = /* @__PURE__ */ escaping("[\\t\\n -%'-;=?-\\ud7ff\\ue000-\\ufffd]", reference);
const ATTRIBUTE = /* @__PURE__ */ escaping("[ !#-%'-;=?-\\ud7ff\\ue000-\\ufffd]", reference);
const CDATA = /* @__PURE__ */ escaping("[\\t\\n -\\ud7ff\\ue000-\\ufffd]", reference);

/** Text for an element. Characters that XML cannot hold are left out, and a lone surrogate becomes U+FFFD. */
export function escapeText(text: string): string {
  return escapeWith(TEXT, text);
}

/** As {@link escapeText}, for an attribute in double quotes. */
export function escapeAttribute(text: string): string {
  return escapeWith(ATTRIBUTE, text);
}

/** As {@link escapeText}, in CDATA, which is shorter and quicker to write for text that is full of markup. */
export function escapeAsCdata(text: string): string {
  const allowed = escapeWith(CDATA, text);
  // CDATA cannot hold a CR.
  if (allowed !== text && text.includes("\r")) return escapeText(text);
  // Leaving a character out may have brought a `]]>` together.
  return `<![CDATA[${allowed.includes("]]>") ? inPieces(allowed, splitCdata, /[^\]>]|(?<!\])./gs) : allowed}]]>`;
}

function splitCdata(text: string): string {
  return text.replaceAll("]]>", "]]]]><![CDATA[>");
}

function reference(character: string): string {
  switch (character) {
    case "&":
      return "&amp;";
    case "<":
      return "&lt;";
    case ">":
      return "&gt;";
    case '"':
      return "&quot;";
    case "\t":
    case "\n":
    case "\r":
      return `&#${character.charCodeAt(0)};`;
    default:
      return character >= "\ud800" && character <= "\udfff" ? "\ufffd" : withoutControl(character);
  }
}
