import { find, findText, Pieces, standsAt, textIn } from "@moonfeed/xmlmini/internal";
import { BLOCK, HIDDEN, KEPT, LITERAL } from "../elements.ts";
import { escapeText } from "../quoting.ts";
import { isHidden } from "../repairs/hidden.ts";
import { styleOf } from "../repairs/style.ts";
import { withoutControls } from "../text.ts";
import { withInput } from "../walk/buffers.ts";
import { commentEnd, rawTextEnd, startsComment } from "../walk/skip.ts";
import { CUT_OFF, NOT_A_TAG, Tag } from "../walk/tag.ts";
import { isMathMl, isToken, type MathNode, mathHtml } from "./html.ts";
import { mathText } from "./text.ts";

const FORMULA_START = /^<(?:\w+:)?math(?:\s[^<>]*)?>\s*</;
const MAX_DEPTH = 100;
/** A formula is held as a tree, so it ends after this many tags. What follows is read as any other markup. */
const MAX_TAGS = 100_000;

/** Reads the `math` element at `start`, and gives the offset after it, its safe HTML and its text. */
export function readFormula(html: Uint8Array, start: number): { end: number; html: string; text: string } {
  const tag = new Tag(html);
  let at = tag.read(start);
  const root = nodeOf(tag, "math");
  const open = at === CUT_OFF || tag.selfClosing ? [] : [root];
  for (let count = 0, parent = open[0]; parent && at < html.length && count < MAX_TAGS; count++, parent = open.at(-1)) {
    const next = find(html, 60, at);
    addText(parent, textIn(html, at, next));
    at = next === html.length ? CUT_OFF : tag.read(next);
    if (at === CUT_OFF) at = html.length;
    else if (at === NOT_A_TAG) at = readNonTag(html, next, parent);
    else if (endsFormula(tag, parent)) {
      at = next;
      break;
    } else at = takeTag(tag, at, open);
  }
  return { end: at, html: mathHtml(root), text: mathText(root) };
}

/** Replaces each whole formula in a text that may or may not be HTML, such as an RSS title, with its own text. */
export function formulasAsText(text: string): string {
  return text.includes("math>") ? (withInput(withoutControls(text), withFormulasAsText) ?? text) : text;
}

/** `null` if there is no formula. */
function withFormulasAsText(html: Uint8Array): string | null {
  const result = new Pieces();
  let at = 0;
  for (let start = find(html, 60, 0); start < html.length; start = find(html, 60, start + 1)) {
    if (!FORMULA_START.test(textIn(html, start, find(html, 60, start + 1) + 1))) continue;
    const formula = readFormula(html, start);
    if (standsAt(html, "math>", formula.end - 5)) {
      result.add(textIn(html, at, start) + escapeText(formula.text));
      at = formula.end;
    }
    start = (formula.end || html.length) - 1;
  }
  return at === 0 ? null : result.take() + textIn(html, at, html.length);
}

/** HTML ends a formula that has lost its end tag, as in a browser. Inline tags within a symbol are only dropped. */
function endsFormula({ element, closing }: Tag, parent: MathNode): boolean {
  if (!element || !(element.flags & KEPT)) return false;
  return (element.flags & BLOCK) !== 0 || element.parents !== 0 || !(closing || isToken(parent.name));
}

function takeTag(tag: Tag, end: number, open: MathNode[]): number {
  const written = tag.name();
  const name = written.slice(written.indexOf(":") + 1);
  const parent = open.at(-1) as MathNode;
  if (tag.closing) {
    const depth = open.findLastIndex((node) => node.name === name);
    if (depth >= 0) open.length = depth;
  } else if (/^[\w:]*annotation(?:-xml)?$/.test(written) || (tag.element?.flags ?? 0) & (HIDDEN | LITERAL)) {
    if (!tag.selfClosing && written.length < 32) return rawTextEnd(tag.html, written, end);
  } else if (isMathMl(name) && (open.length < MAX_DEPTH || (isToken(name) && !isToken(parent.name)))) {
    const node = nodeOf(tag, name);
    if (!isHidden(tag, styleOf(tag))) parent.children.push(node);
    if (!tag.selfClosing) open.push(node);
  }
  return end;
}

function readNonTag(html: Uint8Array, start: number, parent: MathNode): number {
  if (standsAt(html, "<![CDATA[", start)) {
    const close = findText(html, "]]>", start);
    addText(parent, escapeText(textIn(html, start + 9, close)));
    return Math.min(close + 3, html.length);
  }
  if (startsComment(html, start)) return commentEnd(html, start);
  addText(parent, "&lt;");
  return start + 1;
}

function nodeOf(tag: Tag, name: string): MathNode {
  return { name, attributes: tag.hasAttributes ? tag.allAttributes() : null, children: [] };
}

function addText({ children }: MathNode, text: string): void {
  if (typeof children.at(-1) === "string") children.push(children.pop() + text);
  else if (text) children.push(text);
}
