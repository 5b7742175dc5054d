import { type Element, VOID } from "../elements.ts";
import { LINK_SCHEMES, type Links, MEDIA_SCHEMES, PLAIN_URL } from "../links.ts";
import { allows, type Policy } from "../policy.ts";
import { escapeMarkup } from "../quoting.ts";
import { decodeValue } from "../text.ts";
import { tidyUrl } from "../urls.ts";
import { input } from "./buffers.ts";
import type { Output } from "./output.ts";
import type { Attribute, Tag } from "./tag.ts";

/** One that needs no decoding to be known safe and absolute. */
const PLAIN_SRCSET = /^(?:https?:\/\/[!-%'-~]*(?:&(?:amp|#038);[!-%'-~]*){0,9} (?<=[\w/=] )\d+[wx](?:, ?|$)){1,20}$/;
/** The class that names the language of code. */
export const LANGUAGE_CLASS = /(?<!\S)lang(?:uage)?-[\w+#.-]+(?!\S)/;
/** CSS that loads or runs something, or could spell that in another way. */
const ACTIVE_STYLE = /url\s*\(|image|src\s*\(|expression|behavior|binding|script:|[\\@]|\/\*/i;
/** A value that would run if the page's own script took it for a URL. */
const ACTIVE_VALUE = /^(?:\w*script:|data:(?!image\/(?!svg)))/i;

/** The value to write for an allowed attribute, or null to drop it. */
function safeValue(element: string, name: string, value: string, links: Links): string | null {
  switch (name) {
    case "href":
      return links.href(value, PLAIN_URL.test(value), element);
    case "src":
    case "poster":
      return links.rewrite(
        PLAIN_URL.test(value) ? value : links.url(value, MEDIA_SCHEMES),
        MEDIA_SCHEMES,
        element,
        name,
      );
    case "srcset":
      return links.policy === null && PLAIN_SRCSET.test(value) ? value : links.srcset(value, element);
    case "cite":
      return links.rewrite(links.url(value, LINK_SCHEMES), LINK_SCHEMES, element, name);
    case "id":
    case "name":
      return links.id(value);
    case "class":
      return links.policy && allows(links.policy, element, name) ? value : (LANGUAGE_CLASS.exec(value)?.[0] ?? null);
    default:
      return value;
  }
}

/**
 * Edits a start tag's attributes down to the allowed ones, and returns the offset after the last.
 * One that is already ` name="value"` or ` name` needs no edit.
 */
function writeAttributes(tag: Tag, element: Element, links: Links, output: Output): number {
  const { attributes, lowerCase, edits } = tag;
  let at = tag.nameEnd;
  if (edits !== null) output.replace(at, at, editedAttributes(edits, element, links));
  let seen = 0;
  let leadsOut = false;
  for (let i = 0; i < tag.size; i++) {
    const attribute = attributes[i] as Attribute;
    const { known, start, nameEnd, valueStart, valueEnd } = attribute;
    const { name } = known;
    const bit = element.keeps[known.index] as number;
    // The first of a repeated attribute wins.
    if (bit === 0 || (seen & bit) !== 0 || edits?.has(name)) continue;
    seen |= bit;

    // Undefined while the value stands as it is written.
    let value: string | null | undefined;
    if (known.isChecked) {
      const written = tag.written(attribute);
      value = safeValue(element.name, name, written, links);
      if (value === null) continue;
      leadsOut ||= name === "href" && value[0] !== "#";
      if (value === written) value = undefined;
    }
    const bare = valueStart === nameEnd;
    const quoted = valueStart === nameEnd + 2 && input.bytes[nameEnd + 1] === 34;
    const end = quoted ? valueEnd + 1 : valueEnd;
    const spaced = input.bytes[start - 1] === 32;
    if (lowerCase && spaced && value === undefined && (bare || (quoted && !tag.hasLessThan))) {
      if (at < start - 1) output.replace(at, start - 1, "");
    } else output.replace(at, end, ` ${name}="${escapeMarkup(value ?? tag.written(attribute))}"`);
    at = end;
  }
  if (links.policy !== null) output.replace(at, at, furtherAttributes(tag, element, links, links.policy, leadsOut));
  return at;
}

/** What repairs have set is checked like any other attribute. */
function editedAttributes(edits: Map<string, string | null>, element: Element, links: Links): string {
  let html = "";
  for (const [name, edited] of edits) {
    if (edited !== null && element.attributes.includes(name))
      html += asAttribute(name, safeValue(element.name, name, edited, links));
  }
  return html;
}

/** The attributes that options let in or add. */
function furtherAttributes(tag: Tag, element: Element, links: Links, policy: Policy, leadsOut: boolean): string {
  const added = leadsOut ? policy.linkAttributes : "";
  let html = "";
  for (const [name, value] of policy.attributes.size > 0 ? tag.allAttributes() : []) {
    if (!allows(policy, element.name, name) || element.attributes.includes(name) || added.includes(` ${name}="`))
      continue;
    if (tag.edits?.get(name) === null) continue;
    const isActive = (name === "style" ? ACTIVE_STYLE : ACTIVE_VALUE).test(tidyUrl(decodeValue(value)));
    if (!isActive) html += asAttribute(name, safeValue(element.name, name, value, links));
  }
  return html + added;
}

function asAttribute(name: string, value: string | null): string {
  return value === null ? "" : value === "" ? ` ${name}` : ` ${name}="${escapeMarkup(value)}"`;
}

/** Edits the tag of an allowed element, from `start` to `end`, into its safe form. */
export function writeTag(tag: Tag, element: Element, start: number, end: number, links: Links, output: Output): void {
  const { closing } = tag;
  const isVoid = element.flags & VOID;
  // The only void end tag that gets here is `</br>`, which is written as `<br>`.
  if (!tag.lowerCase || (closing && isVoid))
    output.replace(isVoid ? start + 1 : tag.nameStart, tag.nameEnd, element.name);
  const rest = closing ? tag.nameEnd : writeAttributes(tag, element, links, output);
  // Of what is left before the `>`, only a void element's `/` or ` /` stays.
  const slash = isVoid && tag.selfClosing ? (input.bytes[end - 3] === 32 ? 2 : 1) : 0;
  if (rest < end - 1 - slash) output.replace(rest, end - 1 - slash, "");
}
