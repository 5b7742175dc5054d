import { inPieces, PIECE } from "../text/pieces.ts";

/** The rules of one kind of quoted text. */
interface Escaping {
  /** Matches a run of characters that stand for themselves. */
  run: RegExp;
  /** What to write for any other. Surrogates come here only if they are lone. */
  replace(character: string): string;
}

/** Rules under which the characters of `plain`, a character class with no surrogates, stand for themselves. */
export function escaping(plain: string, replace: Escaping["replace"]): Escaping {
  // Written out eight times, the class is matched nearly twice as fast.
  return { run: new RegExp(`(?:${plain.repeat(8)})*${plain}*`, "y"), replace };
}

/** Several times quicker than `replace` with a function, and text with nothing to escape is not copied. */
export function escapeWith(rules: Escaping, text: string): string {
  return text.length <= PIECE ? escapePiece(rules, text) : escapeLong(rules, text);
}

function escapeLong(rules: Escaping, text: string): string {
  rules.run.lastIndex = 0;
  rules.run.test(text);
  if (rules.run.lastIndex === text.length) return text;
  return inPieces(text, (piece) => escapePiece(rules, piece), /[^\udc00-\udfff]|(?<![\ud800-\udbff])./gs);
}

function escapePiece({ run, replace }: Escaping, text: string): string {
  let escaped = "";
  let copied = 0;
  let at = 0;
  for (;;) {
    run.lastIndex = at;
    run.test(text);
    at = run.lastIndex;
    if (at === text.length) return copied === 0 ? text : escaped + text.slice(copied);
    if ((text.codePointAt(at) as number) > 0xffff) at += 2;
    else {
      escaped += text.slice(copied, at) + replace(text.charAt(at));
      copied = ++at;
    }
  }
}
