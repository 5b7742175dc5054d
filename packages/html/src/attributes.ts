import type { Element } from "./elements.ts";
import { LINK_SCHEMES, type Links, MEDIA_SCHEMES } from "./links.ts";
import { escapeMarkup, type Output } from "./output.ts";
import type { Tag } from "./tag.ts";

// Values that need no decoding to be known safe and absolute.
const PLAIN_URL = /^https?:\/\//;
const PLAIN_SRCSET = /^(?:https?:\/\/[!-%'-~]*[\w/=] \d+[wx](?:, ?|$)){1,20}$/;
const LANGUAGE_CLASS = /(?<!\S)lang(?:uage)?-[\w+#.-]+(?!\S)/;

/** The value to write for an allowed attribute, or null to drop it. */
function safeValue(name: string, value: string, links: Links): string | null {
  switch (name) {
    case "href":
      return PLAIN_URL.test(value) ? value : links.href(value);
    case "src":
    case "poster":
      return PLAIN_URL.test(value) ? value : links.url(value, MEDIA_SCHEMES);
    case "srcset":
      return PLAIN_SRCSET.test(value) ? value : links.srcset(value);
    case "cite":
      return links.url(value, LINK_SCHEMES);
    case "id":
    case "name":
      return links.id(value);
    case "class":
      return LANGUAGE_CLASS.exec(value)?.[0] ?? null;
    default:
      return value;
  }
}

/**
 * Edits a start tag's attributes down to the allowed ones, and returns the offset after the last.
 * One that is already ` name="value"` or ` name` needs no edit.
 */
export function writeAttributes(tag: Tag, element: Element, links: Links, output: Output): number {
  const { html, spans } = tag;
  const allowed = element.attributes;
  let at = tag.nameEnd;
  let seen = 0;
  for (let i = 0; i < tag.size; i += 4) {
    const start = spans[i] as number;
    const nameEnd = spans[i + 1] as number;
    const valueStart = spans[i + 2] as number;
    const valueEnd = spans[i + 3] as number;
    const writtenName = html.slice(start, nameEnd);
    let index = allowed.indexOf(writtenName);
    const lowerCase = index >= 0;
    if (!lowerCase) index = allowed.indexOf(writtenName.toLowerCase());
    // The first of a repeated attribute wins.
    if (index < 0 || seen & (1 << index)) continue;
    seen |= 1 << index;

    const name = allowed[index] as string;
    const written = html.slice(valueStart, valueEnd);
    const value = safeValue(name, written, links);
    if (value === null) continue;
    const bare = valueStart === nameEnd;
    const quoted = valueStart === nameEnd + 2 && html.charCodeAt(nameEnd + 1) === 34;
    const end = quoted ? valueEnd + 1 : valueEnd;
    const spaced = html.charCodeAt(start - 1) === 32;
    if (lowerCase && spaced && value === written && (bare || (quoted && !value.includes("<")))) {
      if (at < start - 1) output.replace(at, start - 1, "");
    } else output.replace(at, end, ` ${name}="${escapeMarkup(value)}"`);
    at = end;
  }
  return at;
}
