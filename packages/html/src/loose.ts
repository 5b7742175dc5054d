import { FeedError } from "@moonfeed/model";
import { entities, Pieces } from "@moonfeed/xmlmini/internal";
import { type Element, elementNamed, VOID } from "./elements.ts";
import { withoutCdata } from "./mend.ts";
import { decodeText } from "./text.ts";

const TAG = /<(\/?)([a-z][a-z\d]*)([\s/][^<>]*)?>/gi;
/** Each is kept until the end of the text, in twenty times the room that it takes there. */
const MAX_TAGS = 4_000_000;

interface LooseTag {
  element: Element;
  start: number;
  end: number;
  /** False for a tag that the text only mentions. */
  isMarkup: boolean;
}

const isWordAt = (text: string, at: number): boolean => /\S/.test(text.charAt(at));

/** The known tags in a text. Markup is a balanced pair, or a void tag with a slash or an attribute. */
function knownTags(text: string): LooseTag[] {
  const tags: LooseTag[] = [];
  const unclosed: Record<string, LooseTag[]> = {};
  for (const { 0: written, 1: closing, 2: name = "", 3: rest = "", index: start } of text.matchAll(TAG)) {
    const element = elementNamed(name.toLowerCase());
    if (!element) continue;
    const tag = { element, start, end: start + written.length, isMarkup: false };
    if (tags.push(tag) > MAX_TAGS) throw new FeedError("LimitExceeded", `A plain text has over ${MAX_TAGS} tags`);
    unclosed[element.name] ??= [];
    const open = unclosed[element.name] as LooseTag[];
    if (element.flags & VOID) {
      // A mention of `<br>` has spaces around it.
      tag.isMarkup =
        /=|\/$/.test(rest) || (element.name === "br" && isWordAt(text, start - 1) && isWordAt(text, tag.end));
    } else if (!closing) open.push(tag);
    else {
      const opener = open.pop();
      if (!opener) continue;
      opener.isMarkup = tag.isMarkup = true;
      if (element.name === "script" || element.name === "style") opener.end = tag.end;
    }
  }
  return tags;
}

/** Reads text that may or may not be HTML, such as an RSS title: removes real markup and one layer of entities. */
export function looseHtmlToText(written: string): string {
  if (!written.includes("<")) return decodeText(written, entities.strict);
  const text = withoutCdata(written);
  const result = new Pieces();
  let at = 0;
  let afterWord = false;
  let apart = false;
  const copyTo = (end: number): void => {
    const piece = decodeText(text.slice(at, end), entities.strict);
    if (!piece) return;
    result.add(apart && afterWord && isWordAt(piece, 0) ? ` ${piece}` : piece);
    afterWord = isWordAt(piece, piece.length - 1);
    apart = false;
  };
  for (const { element, start, end, isMarkup } of knownTags(text)) {
    if (!isMarkup || start < at) continue;
    copyTo(start);
    apart ||= element.gap > 0;
    at = end;
  }
  copyTo(text.length);
  return result.take();
}

/** Whether text of unknown type has real markup: tags that `looseHtmlToText` would remove, or any `<p>` or `<br>`. */
export function looksLikeHtml(text: string): boolean {
  if (!text.includes("<")) return false;
  // Nearly all HTML has one of these, which spares listing its tags.
  if (/<(?:p|br)(?: ?\/)?>/.test(text)) return true;
  return knownTags(text).some(({ element: { name }, isMarkup }) => isMarkup || name === "p" || name === "br");
}
