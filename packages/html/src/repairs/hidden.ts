import {
  BLOCK,
  type Element,
  elementNamed,
  HIDDEN,
  KEPT,
  LITERAL,
  PARAGRAPH,
  PREFORMATTED,
  VOID,
} from "../elements.ts";
import { Nesting } from "../walk/nesting.ts";
import { rawElementEnd, rawTextEnd } from "../walk/skip.ts";
import { nextTag, Tag } from "../walk/tag.ts";
import type { Article, Replacement } from "./article.ts";
import type { Style } from "./style.ts";

/** Whether a browser would not show this element. `until-found` only folds a section away. */
export function isHidden(tag: Tag, { display }: Style): boolean {
  return display ? display === "none" : (tag.attribute("hidden")?.toLowerCase() ?? "until-found") !== "until-found";
}

/** Drops the element whose start tag ends at `from`, with its content. */
export function dropHidden(article: Article, from: number): Replacement {
  const { tag, nesting, layout } = article;
  const end = elementEnd(article, from);
  // A block ends the paragraph before it, even unseen. An `hr` does the same, and leaves nothing open.
  if (tag.element && tag.element.flags & BLOCK && nesting.within(PARAGRAPH)) {
    layout?.separate(tag.element.gap, nesting.within(PREFORMATTED), false);
    nesting.open(elementNamed("hr") as Element);
  }
  return { end, html: "" };
}

/** The offset after the element whose start tag ends at `from`. Its end tag may be implied, or missing. */
export function elementEnd({ tag: first, nesting }: Article, from: number): number {
  const { html } = first;
  const { name, flags } = elementOf(first);
  if (first.selfClosing || flags & VOID) return from;
  if (flags & (HIDDEN | LITERAL)) return rawElementEnd(html, name, from);
  const ahead = new Nesting();
  ahead.top = nesting.top;
  if (!ahead.open(elementOf(first))) return from;
  const own = ahead.top;
  const tag = new Tag(html);
  for (let end = nextTag(tag, from); end > 0; end = nextTag(tag, end)) {
    const element = elementOf(tag);
    if (tag.closing) {
      const isOpen = ahead.close(element);
      if (isOpen && element.name === name && ahead.top === own.outer) return end;
      // A block that is not kept, such as `main`, is not among the open elements around this one.
      if (!isOpen && element.gap && !(element.flags & (KEPT | HIDDEN | LITERAL))) return tag.start;
    } else if (element.flags & KEPT) ahead.open(element);
    else if (tag.selfClosing) continue;
    else if (element.flags & (HIDDEN | LITERAL)) end = rawTextEnd(html, element.name, end);
    else ahead.open(element);
    ahead.implied = "";
    if (!ahead.holds(own)) return tag.start;
  }
  return html.length;
}

/** An unknown element nests as a `span` does. */
function elementOf(tag: Tag): Element {
  return tag.element ?? { ...(elementNamed("span") as Element), name: tag.name(), flags: 0 };
}
