import { standsAt, textIn } from "@moonfeed/xmlmini/internal";
import { LINE, PREFORMATTED } from "../elements.ts";
import { readFormula } from "../math/read.ts";
import { escapeText } from "../quoting.ts";
import { decodeValue } from "../text.ts";
import { matchAfter, matchesBefore } from "../walk/context.ts";
import { rawTextEnd } from "../walk/skip.ts";
import { type Article, asText, type Replacement } from "./article.ts";
import { elementEnd } from "./hidden.ts";

const WRAPPERS_END = /^(?:\s*<\/(?:span|div)>){0,2}\s*/i;
/** How MathJax starts the MathML that follows its own rendering. */
const MATHML_NEXT = /^\s*<(?:mjx-assistive-mml|span[^<>]*_MathML)/i;
/** What follows the preview that MathJax shows until it has run. */
const MATHJAX_NEXT = /^\s*<(?:script|[^<>]*MathJax)/i;
/** Where a formula has been drawn as SVG, which leaves nothing to keep. */
const AFTER_DRAWING = /<\/svg>(?:<\/\w+>){1,3}$/;
/** Substack leaves a formula's element empty, and has its TeX as JSON in an attribute. */
const SUBSTACK_TEX = /"persistentExpression":"((?:[^"\\]|\\.){1,9999})"/;
/** Kramdown wraps TeX in a CDATA section that TeX comments out. */
const CDATA_MARKS = /^% <!\[CDATA\[|%\]\]>$/g;

/** Keeps the MathML that starts at `start`. */
export function replaceFormula(article: Article, start: number): Replacement {
  const { tag, nesting, layout } = article;
  const { end, html, text } = readFormula(tag.html, start);
  const isBlock = tag.allAttributes().get("display") === "block";
  const preformatted = nesting.within(PREFORMATTED);
  if (isBlock) layout?.separate(LINE, preformatted, false);
  layout?.add(text);
  if (isBlock) layout?.separate(LINE, preformatted, false);
  markFormulaEnd(article, end);
  return { end, html: nesting.makeRoomForInline() ? html : escapeText(text) };
}

/** Notes where a formula ends, or markup that is dropped right after one. A copy of the formula may follow. */
export function markFormulaEnd(article: Article, end: number): void {
  article.afterFormula = matchAfter(WRAPPERS_END, article.tag.html, end);
}

/** KaTeX, MathJax and Wikipedia put a rendering beside the MathML, which is garbled without their styles. It goes. */
export function replaceFormulaCopy(article: Article, start: number, tagEnd: number): Replacement | null {
  const { tag } = article;
  const classes = tag.attribute("class") ?? "";
  const isPreview = classes.includes("MathJax_Preview");
  if (!(isPreview || tag.attribute("aria-hidden") === "true" || classes.includes("katex-html"))) return null;
  if (start === article.afterFormula && !isPreview) return { end: elementEnd(article, tagEnd), html: "" };
  // Looking ahead again from inside an element that stayed would take quadratic time.
  if (start < article.lookedAhead || tag.element?.gap) return null;
  const end = elementEnd(article, tagEnd);
  article.lookedAhead = end;
  return matchAfter(isPreview ? MATHJAX_NEXT : MATHML_NEXT, tag.html, end) ? { end, html: "" } : null;
}

/** Writes the TeX of a Substack formula into the `div` whose tag ends at `end`, in MathJax's brackets. */
export function replaceTexBlock(article: Article, end: number): Replacement | null {
  const { tag, nesting, layout } = article;
  if (tag.attribute("class") !== "latex-rendered") return null;
  // If `allow` kept it on an element whose content is dropped, sanitizing again would give another result.
  tag.set("data-attrs", null);
  if (!standsAt(tag.html, "</div>", end)) return null;
  const json = SUBSTACK_TEX.exec(decodeValue(tag.allAttributes().get("data-attrs") ?? ""))?.[1];
  const div = tag.element;
  if (!json || div?.name !== "div" || !nesting.open(div)) return null;
  layout?.separate(LINE, nesting.within(PREFORMATTED), false);
  const tex = json.replace(/\\(.)/g, (_, escaped: string) => (/[nrt]/.test(escaped) ? " " : escaped));
  return { end, html: `<div>${asText(article, end, `\\[${tex}\\]`).html}` };
}

/** TeX that waits in a script for MathJax becomes text, in MathJax's own brackets. One that it has rendered has an id. */
export function replaceTexScript(article: Article, start: number, tagEnd: number): Replacement | null {
  const { tag } = article;
  const attributes = tag.allAttributes();
  const type = attributes.get("type") ?? "";
  const isRendered =
    start === article.afterFormula ||
    (attributes.get("id")?.startsWith("MathJax") && !matchesBefore(AFTER_DRAWING, tag.html, start));
  if (!type.startsWith("math/tex") || isRendered || tag.selfClosing) return null;
  const end = rawTextEnd(tag.html, "script", tagEnd);
  const tex = textIn(tag.html, tagEnd, end).trim().replace(CDATA_MARKS, "").trim();
  return asText(article, end, type.includes("display") ? `\\[${tex}\\]` : `\\(${tex}\\)`);
}
