// Patterns that vouch for common markup in one step, which is far quicker than reading it a character at a time.
// What they do not match is read in the ordinary way. Each repeat is bounded, since V8 keeps a record of every turn.

import { anyOf } from "./characters.ts";

/** A `style` that has no `display: none` or `block`, the only ones that a repair acts on outside images. */
const IDLE_STYLE = 'style="[^":<>]*(?::(?!(?<=[aA][yY]\\s*:)\\s*[nNbB])[^":<>]*){0,40}"';
/** The classes that a repair acts on, outside images and code. */
const TELLING_CLASS = 'class="[^"]*(?:highlight|lang|katex-html|latex-r|MathJax_P)';
const HREF_START = ' href="https?://';
const BETWEEN_TAGS = anyOf("[^<]");
/** Text whose references are whole, so that none is formed by removing a tag. */
const TEXT = "[^<&]*(?:&#?\\w+;[^<&]*){0,9}";

/** Balanced inline markup that needs no edit, and any end of `sibling` that is followed by the start of the next. */
const clean = (sibling: string): RegExp =>
  new RegExp(
    `${BETWEEN_TAGS}(?:<(?:/${sibling}>[^<]*<${sibling}|a${HREF_START}[^"<#]*">[^<]*</a|br(?: ?/)?|(b|i|em|strong|code)>[^<]*</\\1)>${BETWEEN_TAGS}){0,99}`,
    "y",
  );

const spans = (depth: number): string =>
  depth ? `(?:<span(?: class="[^"<>]*"| ${IDLE_STYLE})?>${TEXT}${spans(depth - 1)}</span>${TEXT}){0,20}` : "";

/** How many levels of elements a run can hold. */
export const RUN_DEPTH = 3;

/** Sticky patterns for runs of markup. */
export interface Runs {
  /** An `href` that needs no edit, up to its closing quote. One with a fragment may lead to a footnote. */
  href: RegExp;
  /** The rest of a tag, if none of its attributes matters. */
  ignoredAttributes: RegExp;
  /** Content that needs no edit and leaves the same elements open: right inside a `p`, and right inside an `li`. */
  paragraphs: RegExp;
  items: RegExp;
  /** Highlighted code: balanced `span` elements, all of whose attributes go. */
  spans: RegExp;
}

/** Builds the patterns, given the names of the attributes that matter. */
export function buildRuns(attributes: string[]): Runs {
  return {
    href: new RegExp(HREF_START + anyOf('[^"<#]'), "y"),
    ignoredAttributes: new RegExp(
      `(?: ${IDLE_STYLE}| (?!(?:${attributes.join("|")})=|${TELLING_CLASS})[a-z-]+="[^"]*"){0,20} ?/?>`,
      "y",
    ),
    paragraphs: clean("p"),
    items: clean("li"),
    spans: new RegExp(spans(RUN_DEPTH), "y"),
  };
}
