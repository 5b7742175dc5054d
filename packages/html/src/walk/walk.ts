import { findText, standsAt } from "@moonfeed/xmlmini/internal";
import {
  ANNOTATION,
  type Element,
  FOREIGN,
  HIDDEN,
  KEPT,
  LITERAL,
  PREFORMATTED,
  REPAIRED,
  REPAIRED_WITH_ATTRIBUTES,
  VOID,
} from "../elements.ts";
import type { Links } from "../links.ts";
import type { Policy } from "../policy.ts";
import { escapeText } from "../quoting.ts";
import { type Article, newArticle, type Repairs } from "../repairs/article.ts";
import { markFormulaEnd } from "../repairs/formulas.ts";
import { writeTag } from "./attributes.ts";
import { input } from "./buffers.ts";
import type { TextLayout } from "./layout.ts";
import type { Nesting } from "./nesting.ts";
import { Output } from "./output.ts";
import { copyRegular, copyText } from "./regular.ts";
import { commentEnd, rawTextEnd, startsComment } from "./skip.ts";
import { CUT_OFF, NOT_A_TAG, Tag } from "./tag.ts";

/**
 * One pass over the input, which writes safe HTML if there are `links` and lays out text if there is a `layout`.
 * Each method that takes the offset of a piece of markup returns the offset after it.
 */
export class Walk {
  readonly #html: Uint8Array;
  readonly #links: Links | null;
  readonly #layout: TextLayout | null;
  readonly #tag: Tag;
  readonly #output = new Output();
  readonly #nesting: Nesting;
  readonly #repairs: Repairs;
  readonly #policy: Policy | null;
  readonly #article: Article;
  /** How many `svg` and `math` elements are open. */
  #foreignDepth = 0;

  constructor(
    html: Uint8Array,
    nesting: Nesting,
    links: Links | null,
    layout: TextLayout | null,
    repairs: Repairs,
    seeksPicture = false,
  ) {
    this.#html = html;
    this.#nesting = nesting;
    this.#links = links;
    this.#layout = layout;
    this.#repairs = repairs;
    this.#policy = links === null ? null : links.policy;
    this.#tag = new Tag(html);
    this.#article = newArticle(this.#tag, this.#nesting, links, layout, seeksPicture);
  }

  /** The address of the first real picture so far. */
  get picture(): string | null {
    return this.#article.picture || null;
  }

  /** Reads the input from `start`: all of it, or only as far as the first picture if it `endsAtPicture`. */
  run(start: number, endsAtPicture = false): void {
    const layout = this.#layout;
    const nesting = this.#nesting;
    for (let at = start; at < input.length; ) {
      const isPlain = this.#policy === null && this.#links?.hasInnerBase !== true && at > this.#article.afterFormula;
      at = isPlain ? copyRegular(at, nesting, layout) : copyText(at, nesting, layout);
      if (at === input.length) break;
      this.#output.copied = at;
      at = this.#readMarkup(at);
      this.#output.copyTo(at);
      if (endsAtPicture && this.picture !== null) return;
    }
  }

  #readMarkup(start: number): number {
    const end = this.#tag.read(start);
    // A tag that is cut off goes, as in a browser.
    if (end === CUT_OFF) return this.#replace(start, input.length, "");
    if (end !== NOT_A_TAG) return this.#takeTag(start, end);
    if (startsComment(this.#html, start)) return this.#readComment(start);
    this.#layout?.addCharacter(60, this.#nesting.within(PREFORMATTED));
    this.#output.replace(start, start + 1, "&lt;");
    return start + 1;
  }

  /** Keeps, edits or drops the tag that has just been read. */
  #takeTag(start: number, end: number): number {
    const tag = this.#tag;
    const links = this.#links;
    const { element } = tag;
    const isUsual = element !== undefined && !tag.hasHints && !needsRepair(element, tag);
    if (isUsual && this.#policy === null && (links === null || !links.hasInnerBase)) {
      return this.#takeElement(element, start, end, false);
    }
    return this.#takeUnusualTag(start, end);
  }

  /** As `#takeTag`, where a repair, a base or an option may have a say. */
  #takeUnusualTag(start: number, tagEnd: number): number {
    const tag = this.#tag;
    const links = this.#links;
    const { closing } = tag;
    const element = this.#policy === null ? tag.element : this.#allowedElement(this.#policy);
    if (links !== null && !closing && (tag.hasHints || links.hasInnerBase)) links.enter(tag);
    const replacement = this.#repairs.replace(this.#article, start, tagEnd);
    const end =
      replacement === null && element !== undefined
        ? this.#takeElement(element, start, tagEnd, links !== null && !closing)
        : this.#replace(start, replacement?.end ?? tagEnd, replacement?.html ?? "");
    if (links?.hasInnerBase === true) {
      const isWhole = replacement !== null && end > tagEnd;
      if (closing || isWhole || tag.selfClosing || (element && element.flags & VOID)) links.leave(tag);
    }
    return end;
  }

  #takeElement(element: Element, start: number, end: number, mayNeedEdits: boolean): number {
    const tag = this.#tag;
    const links = this.#links;
    const { closing } = tag;
    if (!this.#nesting.place(element, closing, this.#layout)) return this.#dropElement(element, start, end, closing);
    if (this.#nesting.implied !== "") this.#replace(start, start, "");
    if (mayNeedEdits) this.#repairs.edit(this.#article);
    if (links !== null) writeTag(tag, element, start, end, links, this.#output);
    return end;
  }

  /** The element of the tag that has just been read, where options may have added it to the allow-list. */
  #allowedElement({ elements }: Policy): Element | undefined {
    const tag = this.#tag;
    const further = elements.size > 0 ? elements.get(tag.name()) : undefined;
    if (further === undefined || (tag.closing && further.flags & VOID)) return tag.element;
    // Its name is then written from the list: outside ASCII, other letters have the same lower case.
    tag.lowerCase &&= standsAt(this.#html, further.name, tag.nameStart);
    return further;
  }

  /** Drops the tag of a known element, and with it any content that is not markup. */
  #dropElement({ name, flags, gap }: Element, start: number, end: number, closing: boolean): number {
    const tag = this.#tag;
    // Words on either side of a dropped block stay apart.
    const replacement = gap ? "\n" : "";
    // XHTML and SVG close elements with `/>`. Reading on to an end tag would lose the rest of the article.
    if (tag.selfClosing && (tag.hasAttributes || this.#foreignDepth || flags & FOREIGN)) {
      return this.#replace(start, end, replacement);
    }
    if (flags & FOREIGN) this.#foreignDepth = Math.max(0, this.#foreignDepth + (closing ? -1 : 1));
    const hasRawText = !closing && flags & (HIDDEN | LITERAL | (this.#foreignDepth && ANNOTATION));
    // The end tag is dropped in its turn, like any other.
    const contentEnd = hasRawText ? rawTextEnd(this.#html, name, end) : end;
    return this.#replace(
      start,
      contentEnd,
      flags & LITERAL ? replacement + this.#literal(end, contentEnd) : replacement,
    );
  }

  /** Drops a comment or its like. In SVG and MathML, a CDATA section is text. */
  #readComment(start: number): number {
    const html = this.#html;
    if (!this.#foreignDepth || !standsAt(html, "<![CDATA[", start))
      return this.#replace(start, commentEnd(html, start), "");
    const close = findText(html, "]]>", start);
    return this.#replace(start, Math.min(close + 3, html.length), this.#literal(start + 9, close));
  }

  /** Takes content that is text whatever it looks like, and returns it as HTML. */
  #literal(start: number, end: number): string {
    const text = input.text(start, end);
    this.#layout?.add(text);
    return this.#links ? escapeText(text) : "";
  }

  /** Puts any implied tags, and then `replacement`, in the place of the input from `start` to `end`. */
  #replace(start: number, end: number, replacement: string): number {
    this.#output.replace(start, end, this.#nesting.takeImplied() + replacement);
    if (start === this.#article.afterFormula && end > start && replacement.trim() === "")
      markFormulaEnd(this.#article, end);
    return end;
  }
}

/** Of the elements that are kept, only start tags are repaired. */
function needsRepair({ flags }: Element, { closing, hasAttributes }: Tag): boolean {
  return (flags & (REPAIRED | (hasAttributes ? REPAIRED_WITH_ATTRIBUTES : 0))) !== 0 && !(closing && flags & KEPT);
}
