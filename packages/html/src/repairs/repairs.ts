import { spaceLength } from "@moonfeed/xmlmini/internal";
import { KEPT, LINE, PREFORMATTED, VOID } from "../elements.ts";
import { idKey } from "../footnotes.ts";
import { matchesBefore } from "../walk/context.ts";
import { type Article, asText, type Repairs, type Replacement } from "./article.ts";
import { keepLanguage } from "./code-language.ts";
import { replaceFormula, replaceFormulaCopy, replaceTexBlock, replaceTexScript } from "./formulas.ts";
import { replaceFrame, replacePlugIn } from "./frames.ts";
import { dropHidden, isHidden } from "./hidden.ts";
import { replaceImage } from "./images.ts";
import { loadLazily } from "./lazy.ts";
import { styleOf } from "./style.ts";

/** A tag that touches the text before it, or the end tag of that text. */
const AFTER_WORD = /[^\s>](?:<\/\w+>){0,3}$/;

/** Makes an article read as it does on its own page. */
export const repairs: Repairs = { replace, edit, idKey };

function replace(article: Article, start: number, end: number): Replacement | null {
  const { tag } = article;
  const name = tag.element?.name ?? tag.name();
  if (name === "noscript") article.isInNoscript = !tag.closing;
  if (tag.closing) {
    if (name === "object") article.object = null;
    return null;
  }
  const style = styleOf(tag);
  if (tag.hasHints) {
    // Wikipedia hides its MathML and shows a picture of it, which goes instead.
    const isGone = isHidden(tag, style) && !tag.attribute("class")?.includes("mathml");
    const gone = isGone ? dropHidden(article, end) : replaceFormulaCopy(article, start, end);
    if (gone) return gone;
    if (style.display === "block") setApart(article, start);
  }
  switch (name) {
    case "img":
      return replaceImage(article, style, start, end);
    case "iframe":
      return replaceFrame(article, start, end);
    case "object":
    case "param":
    case "embed":
      return replacePlugIn(article, name, end);
    case "input":
      return replaceCheckbox(article, end);
    case "div":
      return replaceTexBlock(article, end);
    case "script":
      return replaceTexScript(article, start, end);
    default:
      return name === "math" || name.endsWith(":math") ? replaceFormula(article, start) : null;
  }
}

function edit(article: Article): void {
  const { tag } = article;
  const { name = "", flags = 0 } = tag.element ?? {};
  if (name === "audio" || name === "video" || name === "source") {
    loadLazily(tag);
    if (!(flags & VOID || tag.allAttributes().has("controls"))) tag.set("controls", "");
  } else if (name === "pre" || (tag.hasAttributes && (name === "code" || name === "div" || name === "figure"))) {
    keepLanguage(article, name);
  }
}

/** An inline element that is styled as a block, such as a quotation's author, stays apart from the word before it. */
function setApart({ tag, nesting, layout }: Article, start: number): void {
  const { flags = 0, gap = 0 } = tag.element ?? {};
  const isInline = gap === 0 && (flags & (KEPT | VOID)) === KEPT;
  if (!isInline || nesting.within(PREFORMATTED) || !matchesBefore(AFTER_WORD, tag.html, start)) return;
  layout?.separate(LINE, false, false);
  nesting.implied += "\n";
}

/** A task list's box becomes a character. Themes use unseen ones to toggle side notes. */
function replaceCheckbox(article: Article, end: number): Replacement | null {
  const { tag, policy } = article;
  const attributes = tag.allAttributes();
  if (attributes.get("type")?.toLowerCase() !== "checkbox" || policy?.elements.has("input")) return null;
  if (attributes.get("class")?.includes("toggle")) return null;
  const touchesWord = end < tag.html.length && spaceLength(tag.html, end) === 0;
  return asText(article, end, (attributes.has("checked") ? "☑" : "☐") + (touchesWord ? " " : ""));
}
