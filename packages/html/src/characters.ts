// V8 has many kinds of string (one or two bytes wide, sliced, joined), and feeds bring them all. `text.method()` then
// needs a slow look-up on every call, which naming the method outright avoids.

/** `text.charCodeAt(at)`, for hot loops. */
export const codeAt = (text: string, at: number): number => String.prototype.charCodeAt.call(text, at);

/** `text.indexOf(search, from)`, for hot loops. */
export const find = (text: string, search: string, from: number): number =>
  String.prototype.indexOf.call(text, search, from);

/** `text.slice(start, end)`, for hot loops. */
export const cut = (text: string, start: number, end: number): string => String.prototype.slice.call(text, start, end);

/** `text.length`, for hot loops: V8 knows that a template gives a string. */
export const lengthOf = (text: string): number => `${text}`.length;

/** `text.trim()`, for hot loops. */
export const trim = (text: string): string => String.prototype.trim.call(text);

/**
 * A pattern for any number of one class, which V8 matches nearly twice as fast by taking four at a step. Nothing that
 * can fail may follow it: backing out takes quadratic time.
 */
export const anyOf = (characters: string): string => `(?:${characters.repeat(4)})*${characters}*`;

/** The offset after what a sticky or global pattern matches from `at`, or 0 if it does not match. */
export function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** The offset of the next `search`, or the length of the text. */
export function findOrEnd(text: string, search: string, from: number): number {
  const found = find(text, search, from);
  return found < 0 ? text.length : found;
}
