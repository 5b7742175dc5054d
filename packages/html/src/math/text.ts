import { collapse, decodeText } from "../text.ts";
import { type MathNode, partsOf, tokenText } from "./html.ts";

/** How firmly a piece of a formula holds together: as `x`, as `x^2`, or as `x+2`. */
const ATOM = 0;
const SCRIPTED = 1;
const COMPOUND = 2;

type Piece = [text: string, rank: number];

/** The sign before each script. */
const SCRIPTS: Record<string, string> = {
  msub: "_",
  msup: "^",
  msubsup: "_^",
  munder: "_",
  mover: "^",
  munderover: "_^",
};
/** Primes, accents and arrows, which need no sign. */
const MARK = /^[\p{Mn}′″‴'^~¯‾→ˆ-˜]+$/u;
/** Operators such as "invisible times". */
const INVISIBLE = /[\u2061-\u2064\u200b]/g;
const BRACKETED = /^\([^()]*\)$/;
const WORD = /^\p{L}{2}/u;
const ALPHANUMERIC = /[\p{L}\p{N}]/u;

/** A formula on one line, as one would type it: `2^10/3`, `√(x+1)`. */
export function mathText(root: MathNode): string {
  return collapse(pieceOf(root)[0]);
}

function pieceOf(node: MathNode): Piece {
  const { name } = node;
  const token = tokenText(node);
  if (token !== null) {
    const text = decodeText(token).replace(INVISIBLE, "");
    return [name === "mtext" ? text : text.trim(), ATOM];
  }
  if (name === "mspace") return [" ", ATOM];
  const parts = name === "mphantom" ? [] : partsOf(node).map(pieceOf);
  const [first, second] = parts;
  const joined = (separator: string): Piece => [parts.map(([text]) => text).join(separator), COMPOUND];
  if (name === "mtable") return joined("; ");
  if (name === "mtr" || name === "mlabeledtr") return joined(" ");
  if (name === "msqrt") return [`√${operand(row(parts), ATOM)}`, SCRIPTED];
  if (!first || !second) return row(parts);
  if (name === "mroot") return [`${operand(first, ATOM)}^(1/${operand(second, SCRIPTED)})`, SCRIPTED];
  if (name === "mfrac") {
    // A fraction with no line is a stack, as in a binomial coefficient.
    if (Number.parseFloat(node.attributes?.get("linethickness") ?? "") === 0) return joined("; ");
    return [`${operand(first, SCRIPTED)}/${operand(second, SCRIPTED)}`, COMPOUND];
  }
  if (name === "mmultiscripts") return multiscripts(first, parts, partsOf(node));
  const signs = SCRIPTS[name];
  return signs ? [operand(first, ATOM) + scripts(parts.slice(1), signs), SCRIPTED] : row(parts);
}

function scripts(parts: Piece[], signs: string): string {
  const signed = (part: Piece, index: number) =>
    part[0] === "" || MARK.test(part[0])
      ? part[0].replace("^", "ˆ")
      : signs.charAt(index % signs.length) + operand(part, ATOM);
  return parts.map(signed).join("");
}

/** Pairs of scripts follow the base, and then those that stand before it. */
function multiscripts(base: Piece, parts: Piece[], nodes: MathNode[]): Piece {
  const mark = nodes.findIndex(({ name }) => name === "mprescripts");
  const split = mark < 0 ? parts.length : mark;
  return [scripts(parts.slice(split + 1), "_^") + operand(base, ATOM) + scripts(parts.slice(1, split), "_^"), SCRIPTED];
}

/** Neighbours touch, as in `2xy`, unless that would run them together: `sin x`, `x^2 y`, `2 1/2`. */
function row(all: Piece[]): Piece {
  const parts = all.flatMap((part, index): Piece[] => {
    const before = all[index - 1]?.[0].slice(-1);
    // An unseen operator keeps two numbers apart.
    if (part[0] === "") return /^\d\d$/.test(`${before}${all[index + 1]?.[0][0]}`) ? [[" ", ATOM]] : [];
    return [before === "/" ? [operand(part, SCRIPTED), part[1]] : part];
  });
  if (parts.length < 2) return parts[0] ?? ["", ATOM];
  const texts = parts.map(([text, rank], index) => {
    const [before = "", rankBefore = ATOM] = parts[index - 1] ?? [];
    const isTight = rankBefore === SCRIPTED || ALPHANUMERIC.test(before.slice(-1));
    const isWordy = rankBefore > ATOM || rank > SCRIPTED || WORD.test(before) || WORD.test(text);
    return isTight && isWordy && ALPHANUMERIC.test(text.charAt(0)) ? ` ${text}` : text;
  });
  return [texts.join(""), COMPOUND];
}

function operand([text, rank]: Piece, highest: number): string {
  return rank <= highest || BRACKETED.test(text) ? text : `(${text})`;
}
