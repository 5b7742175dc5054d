import { writeTag } from "./attributes.ts";
import { codeAt, cut, findOrEnd, matchEnd } from "./characters.ts";
import {
  ANNOTATION,
  BREAK,
  type Element,
  FOREIGN,
  HIDDEN,
  ITEM,
  KEPT,
  known,
  LINE,
  LIST,
  LITERAL,
  PREFORMATTED,
  REPAIRED,
  VOID,
} from "./elements.ts";
import type { TextLayout } from "./layout.ts";
import type { Links } from "./links.ts";
import { Nesting } from "./nesting.ts";
import { Output } from "./output.ts";
import type { Policy } from "./policy.ts";
import { escapeText } from "./quoting.ts";
import { type Article, newArticle, type Repairs } from "./repairs/article.ts";
import { markFormulaEnd } from "./repairs/formulas.ts";
import { CUT_OFF, commentEnd, NOT_A_TAG, rawTextEnd, startsComment, Tag } from "./tag.ts";
import { decodeText } from "./text.ts";

const LESS = 60;

/**
 * One pass over HTML, which writes safe HTML if there are `links` and lays out text if there is a `layout`.
 * Each method that takes the offset of a piece of markup returns the offset after it.
 */
export class Walk {
  readonly #html: string;
  readonly #length: number;
  readonly #links: Links | null;
  readonly #layout: TextLayout | null;
  readonly #tag: Tag;
  readonly #output: Output;
  readonly #nesting = new Nesting();
  readonly #runs = known().runs;
  readonly #repairs: Repairs;
  readonly #policy: Policy | null;
  readonly #article: Article;
  /** How many `svg` and `math` elements are open. */
  #foreignDepth = 0;

  constructor(html: string, links: Links | null, layout: TextLayout | null, repairs: Repairs, seeksPicture = false) {
    this.#html = html;
    this.#length = html.length;
    this.#links = links;
    this.#layout = layout;
    this.#repairs = repairs;
    this.#policy = links === null ? null : links.policy;
    this.#tag = new Tag(html, this.#length, this.#policy !== null);
    this.#output = new Output(html);
    this.#article = newArticle(this.#tag, this.#nesting, links, layout, seeksPicture);
  }

  /** The address of the first real picture so far. */
  get picture(): string | null {
    return this.#article.picture || null;
  }

  /** Whether the HTML has any element that is kept. */
  get hasElements(): boolean {
    return this.#nesting.isUsed;
  }

  /** Reads all of the input, and returns the safe HTML. If it `endsAtPicture`, that may be "". */
  run(endsAtPicture = false): string {
    const html = this.#html;
    const length = this.#length;
    const layout = this.#layout;
    const nesting = this.#nesting;
    const tag = this.#tag;
    let textStart = 0;
    for (let start = findOrEnd(html, "<", 0); start < length; ) {
      let end = tag.read(start);
      if (end === NOT_A_TAG && !startsComment(html, start)) {
        end = start + 1;
        if (this.#links !== null) this.#output.replace(start, end, "&lt;");
      } else {
        if (layout !== null && start > textStart) layout.addSource(textStart, start, nesting.within(PREFORMATTED));
        if (end === NOT_A_TAG) end = this.#readComment(start);
        // A tag that is cut off goes, as in a browser.
        else if (end === CUT_OFF) end = this.#replace(start, length, "");
        else end = (nesting.within(PREFORMATTED) ? this.#readSpans(start) : 0) || this.#takeTag(start, end);
        if (endsAtPicture && this.picture !== null) return "";
        textStart = end;
      }
      start = end === length ? end : this.#nextMarkup(end);
    }
    if (textStart < length) layout?.addSource(textStart, length, nesting.within(PREFORMATTED));
    layout?.separate(LINE, nesting.within(PREFORMATTED), false);
    if (this.#links === null) return "";
    nesting.closeTo(0);
    return this.#output.finish(nesting.implied);
  }

  /** The offset of the next `<` that needs a look, or the length of the input. */
  #nextMarkup(from: number): number {
    const html = this.#html;
    const { name } = this.#nesting.top;
    if ((name === "p" || name === "li") && this.#layout === null && this.#takesRun()) {
      const end = matchEnd(name === "p" ? this.#runs.paragraphs : this.#runs.items, html, from);
      // JavaScriptCore gives up on a text of tens of millions of characters.
      if (end > 0) return end;
    }
    const { nextLessThan } = this.#tag;
    if (nextLessThan >= from) return nextLessThan;
    // Tags often touch, and a look is cheaper than a search.
    return codeAt(html, from) === LESS ? from : findOrEnd(html, "<", from);
  }

  #takesRun(): boolean {
    return this.#policy === null && (this.#links === null || !this.#links.hasInnerBase) && this.#nesting.takesRun();
  }

  /** Reads highlighted code, which has a tag for every few characters, in one step. Returns 0 if there is none. */
  #readSpans(start: number): number {
    if (this.#tag.element?.name !== "span" || !this.#takesRun()) return 0;
    const end = matchEnd(this.#runs.spans, this.#html, start);
    if (end <= start) return 0;
    const spans = cut(this.#html, start, end);
    this.#layout?.add(decodeText(spans.replace(/(?:<[^>]*>)+/g, "")));
    return this.#links ? this.#replace(start, end, spans.replace(/<span [^>]*>/g, "<span>")) : end;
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
    if (!this.#place(element, closing)) return this.#dropElement(element, start, end, closing);
    if (this.#nesting.implied !== "") this.#replace(start, start, "");
    if (mayNeedEdits) this.#repairs.edit(this.#article);
    const isClean = tag.cleanEnd === end - 1 && tag.lowerCase && !(closing && element.flags & VOID);
    if (links !== null && !(isClean && tag.edits === null)) writeTag(tag, element, start, end, links, this.#output);
    return end;
  }

  /** The element of the tag that has just been read, where options may have added it to the allow-list. */
  #allowedElement({ elements }: Policy): Element | undefined {
    const tag = this.#tag;
    const further = elements.size > 0 ? elements.get(tag.name()) : undefined;
    if (further === undefined || (tag.closing && further.flags & VOID)) return tag.element;
    // Its name is then written from the list: outside ASCII, other letters have the same lower case.
    tag.lowerCase &&= this.#html.startsWith(further.name, tag.nameStart);
    return further;
  }

  /** Opens or closes an element, and leaves its gap in the text. False if its tag has to be dropped. */
  #place(element: Element, closing: boolean): boolean {
    const nesting = this.#nesting;
    const { flags, gap } = element;
    const isBreak = (flags & BREAK) !== 0;
    const preformatted = nesting.within(PREFORMATTED);
    // Browsers read `</br>` as `<br>`.
    const isKept = (flags & KEPT) !== 0 && (closing && !isBreak ? nesting.close(element) : nesting.open(element));
    if (gap > 0 && this.#layout !== null)
      this.#layout.separate(flags & LIST && nesting.within(ITEM) ? LINE : gap, preformatted, isBreak);
    return isKept;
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
    if (!this.#foreignDepth || !html.startsWith("<![CDATA[", start)) {
      return this.#replace(start, commentEnd(html, start), "");
    }
    const close = html.indexOf("]]>", start);
    const text = this.#literal(start + 9, close < 0 ? this.#length : close);
    return this.#replace(start, close < 0 ? this.#length : close + 3, text);
  }

  /** Takes content that is text whatever it looks like, and returns it as HTML. */
  #literal(start: number, end: number): string {
    const text = this.#html.slice(start, end);
    this.#layout?.add(text);
    return this.#links ? escapeText(text) : "";
  }

  /** Puts any implied tags, and then `replacement`, in the place of the input from `start` to `end`. */
  #replace(start: number, end: number, replacement: string): number {
    if (this.#links !== null) this.#output.replace(start, end, this.#nesting.implied + replacement);
    this.#nesting.implied = "";
    if (start === this.#article.afterFormula && end > start && replacement.trim() === "")
      markFormulaEnd(this.#article, end);
    return end;
  }
}

/** Of the elements that are kept, only start tags are repaired. */
function needsRepair({ flags }: Element, { closing }: Tag): boolean {
  return (flags & REPAIRED) !== 0 && !(closing && flags & KEPT);
}
