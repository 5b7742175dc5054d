import { codeAt, cut } from "./characters.ts";
import { type Element, VOID } from "./elements.ts";
import { LINK_SCHEMES, type Links, MEDIA_SCHEMES } from "./links.ts";
import type { Output } from "./output.ts";
import { escapeMarkup } from "./quoting.ts";
import type { Attribute, Tag } from "./tag.ts";

// Values that need no decoding to be known safe and absolute.
const PLAIN_URL = /^https?:\/\//;
const PLAIN_SRCSET = /^(?:https?:\/\/[!-%'-~]*(?:&(?:amp|#038);[!-%'-~]*){0,9} (?<=[\w/=] )\d+[wx](?:, ?|$)){1,20}$/;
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

/** The picture that a page's script would have put in place of a missing or inline one, unless a `noscript` shows it. */
function lazySource(tag: Tag, links: Links): string | null {
  const source = tag.attribute("data-src");
  if (!source || !/^(?:data:|$)/.test(tag.attribute("src") ?? "")) return null;
  return tag.html.startsWith("<noscript", tag.nextLessThan) ? null : safeValue("src", source, links);
}

/**
 * Edits a start tag's attributes down to the allowed ones, and returns the offset after the last.
 * One that is already ` name="value"` or ` name` needs no edit.
 */
function writeAttributes(tag: Tag, element: Element, links: Links, output: Output): number {
  const { html, attributes, lowerCase } = tag;
  let at = tag.nameEnd;
  const lazy = tag.hasHints && element.name === "img" ? lazySource(tag, links) : null;
  if (lazy !== null) output.replace(at, at, ` src="${escapeMarkup(lazy)}"`);
  // Without `autoplay`, which goes, nothing could start it.
  if (element.name === "video" && tag.attribute("autoplay") !== undefined && tag.attribute("controls") === undefined)
    output.replace(at, at, " controls");
  let seen = 0;
  for (let i = 0; i < tag.size; i++) {
    const { known, start, nameEnd, valueStart, valueEnd } = attributes[i] as Attribute;
    const { name } = known;
    const bit = element.keeps[known.index] as number;
    // The first of a repeated attribute wins.
    if (bit === 0 || (seen & bit) !== 0 || (lazy !== null && name === "src")) continue;
    seen |= bit;

    const written = cut(html, valueStart, valueEnd);
    const value = safeValue(name, written, links);
    if (value === null) continue;
    const bare = valueStart === nameEnd;
    const quoted = valueStart === nameEnd + 2 && codeAt(html, nameEnd + 1) === 34;
    const end = quoted ? valueEnd + 1 : valueEnd;
    const spaced = codeAt(html, start - 1) === 32;
    if (lowerCase && spaced && value === written && (bare || (quoted && tag.nextLessThan > valueEnd))) {
      if (at < start - 1) output.replace(at, start - 1, "");
    } else output.replace(at, end, ` ${name}="${escapeMarkup(value)}"`);
    at = end;
  }
  return at;
}

/** Edits the tag of an allowed element, from `start` to `end`, into its safe form. A clean tag needs no edit. */
export function writeTag(tag: Tag, element: Element, start: number, end: number, links: Links, output: Output): void {
  const { closing } = tag;
  const isVoid = element.flags & VOID;
  // The only void end tag that gets here is `</br>`, which is written as `<br>`.
  if (!tag.lowerCase || (closing && isVoid))
    output.replace(isVoid ? start + 1 : tag.nameStart, tag.nameEnd, element.name);
  const rest = closing ? tag.nameEnd : tag.size ? writeAttributes(tag, element, links, output) : tag.cleanEnd;
  // Of what is left before the `>`, only a void element's `/` or ` /` stays.
  const slash = isVoid && tag.selfClosing ? (codeAt(tag.html, end - 3) === 32 ? 2 : 1) : 0;
  if (rest < end - 1 - slash) output.replace(rest, end - 1 - slash, "");
}
