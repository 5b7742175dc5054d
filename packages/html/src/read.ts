import { writeTag } from "./attributes.ts";
import { codeAt, cut, find } from "./characters.ts";
import {
  ANNOTATION,
  BREAK,
  type Element,
  elementNamed,
  FOREIGN,
  HIDDEN,
  ITEM,
  KEPT,
  LINE,
  LIST,
  LITERAL,
  PREFORMATTED,
  VOID,
} from "./elements.ts";
import { Links, PAGE_SCHEMES } from "./links.ts";
import { Nesting } from "./nesting.ts";
import { escapeAmpersands, escapeMarkup, Output } from "./output.ts";
import { commentEnd, rawTextEnd, Tag } from "./tag.ts";
import { collapse, decodeText, TextLayout, withoutControls } from "./text.ts";

const BANG = 33;
const SLASH = 47;
const QUESTION = 63;

/** What one walk over a piece of HTML gives. */
export interface HtmlReading {
  /** Safe, balanced HTML; empty if it was not asked for. */
  html: string;
  /** Plain text; empty if it was not asked for. */
  text: string;
  /** Whether a URL kept in `html` was written relative, so that another base would change the result. */
  hasRelativeUrls: boolean;
}

/** Options of `sanitizeHtml`. */
export interface SanitizeOptions {
  /** What relative URLs are resolved against. Without it they stay as written. */
  baseUrl?: string | null | undefined;
}

/** Reduces HTML to an allow-list of elements, attributes and URL schemes, with its tags balanced. */
export function sanitizeHtml(html: string, options?: SanitizeOptions): string {
  return readHtml(html, options?.baseUrl ?? null, { html: true, text: false }).html;
}

/** The text that a browser would show for HTML, with line breaks between its blocks. */
export function htmlToText(html: string): string {
  return readHtml(html, null, { html: false, text: true }).text;
}

/** Gives the safe HTML, the text or both, in one walk. */
export function readHtml(html: string, baseUrl: string | null, want: { html: boolean; text: boolean }): HtmlReading {
  const input = withoutControls(html);
  if (!input.includes("<")) {
    return {
      html: want.html ? input.trim() : "",
      text: want.text ? collapse(decodeText(input)) : "",
      hasRelativeUrls: false,
    };
  }
  const links = new Links(baseUrl, input.length);
  const reading = walk(input, want.html ? links : null, want.text ? new TextLayout() : null);
  // Whether an id is linked to is only known at the end, so the rare body with footnotes is written again.
  const targets = links.linkedIds();
  return targets ? { ...walk(input, new Links(baseUrl, input.length, targets), null), text: reading.text } : reading;
}

/** Writes HTML if there are `links`, and text if there is a `layout`. */
function walk(html: string, links: Links | null, layout: TextLayout | null): HtmlReading {
  const length = html.length;
  const tag = new Tag(html, length);
  const nesting = new Nesting();
  const output = new Output(html);
  const hasBases = links && html.includes("xml:base");
  let foreignDepth = 0;
  let textStart = 0;

  for (let start = find(html, "<", 0), end = 0; start >= 0 && start < length; start = nextMarkup(tag, end)) {
    const next = codeAt(html, start + 1);
    const closing = next === SLASH;
    const letter = (closing ? codeAt(html, start + 2) : next) | 32;
    const isTag = letter >= 97 && letter <= 122;
    if (!isTag && next !== BANG && next !== QUESTION && !(closing && start + 2 < length)) {
      end = start + 1;
      if (links) output.replace(start, end, "&lt;");
      continue;
    }
    if (layout && start > textStart) layout.line += decodeText(cut(html, textStart, start));

    // What takes the place of markup that is dropped, and content that is text whatever it looks like.
    let replacement = "";
    let literal = "";
    if (isTag) {
      const nameStart = start + (closing ? 2 : 1);
      end = tag.read(nameStart);
      const element = end ? tag.element : undefined;
      const flags = element ? element.flags : 0;
      if (hasBases && end && !closing) links.enter(tag);

      if (element) {
        const isBreak = (flags & BREAK) !== 0;
        const preformatted = layout !== null && nesting.within(PREFORMATTED);
        // Browsers read `</br>` as `<br>`.
        const kept = flags & KEPT && (closing && !isBreak ? nesting.close(element) : nesting.open(element));
        if (layout && element.gap) {
          layout.separate(flags & LIST && nesting.within(ITEM) ? LINE : element.gap, preformatted, isBreak);
        }
        if (kept && links) {
          if (nesting.implied) output.replace(start, start, nesting.implied);
          writeTag(tag, element, start, end, links, output);
        } else if (!kept) {
          // Words on either side of a dropped block stay apart.
          if (element.gap) replacement = "\n";
          // XHTML and SVG close elements with `/>`. Reading on to an end tag would lose the rest of the article.
          const empty = tag.selfClosing && (tag.hasAttributes || foreignDepth > 0 || flags & FOREIGN);
          if (links && !closing && element.name === "iframe")
            replacement = frameLink(tag, links, nesting) || replacement;
          if (flags & FOREIGN && !empty) foreignDepth = Math.max(0, foreignDepth + (closing ? -1 : 1));
          if (!closing && !empty && flags & (HIDDEN | LITERAL | (foreignDepth && ANNOTATION))) {
            const contentStart = end;
            // The end tag is dropped in its turn, like any other.
            end = rawTextEnd(html, element.name, end);
            if (flags & LITERAL) literal = html.slice(contentStart, end);
          }
        }
        // Nothing of a kept tag is left to replace.
        if (kept) start = end;
      }
      if (hasBases && end && (closing || tag.selfClosing || flags & VOID)) links.leave(tag);
      // A tag that is cut off goes, as in a browser.
      end ||= length;
    } else if (foreignDepth && html.startsWith("<![CDATA[", start)) {
      const close = html.indexOf("]]>", start);
      end = close < 0 ? length : close + 3;
      literal = html.slice(start + 9, close < 0 ? length : close);
    } else end = commentEnd(html, start);

    if (literal) {
      if (layout) layout.line += literal;
      replacement += escapeMarkup(escapeAmpersands(literal));
    }
    if (links && start < end) output.replace(start, end, nesting.implied + replacement);
    nesting.implied = "";
    textStart = end;
  }

  if (layout) layout.line += decodeText(html.slice(textStart));
  const text = layout ? layout.finish(nesting.within(PREFORMATTED)) : "";
  nesting.closeTo(0);
  return {
    html: links ? (output.finish() + nesting.implied).trim() : "",
    text,
    hasRelativeUrls: !!links?.hasRelativeUrls,
  };
}

/** The offset of the next `<`, which the last tag has usually found already; else -1 or the input's length. */
function nextMarkup({ html, nextLessThan }: Tag, from: number): number {
  return nextLessThan >= from ? nextLessThan : find(html, "<", from);
}

/** A link to an iframe's source, or "" if it has no safe one. */
function frameLink(tag: Tag, links: Links, nesting: Nesting): string {
  const url = escapeMarkup(links.url(tag.attribute("src") ?? "", PAGE_SCHEMES) ?? "");
  const anchor = elementNamed("a") as Element;
  return url && nesting.open(anchor) && nesting.close(anchor) ? `<a href="${url}">${url}</a>` : url;
}
