import { find, skipCharacters, textIn } from "@moonfeed/xmlmini/internal";

/** Repairs look no further than this many tags ahead, or bytes back. */
const TAGS_AHEAD = 8;
const BYTES_BACK = 256;

/** The offset after what a pattern that starts with `^` matches at `at`, or 0. */
export function matchAfter(pattern: RegExp, html: Uint8Array, at: number): number {
  let end = at;
  for (let count = 0; count < TAGS_AHEAD && end < html.length; count++) end = find(html, 60, end + 1);
  const match = pattern.exec(textIn(html, at, end));
  return match === null ? 0 : skipCharacters(html, at, match[0].length);
}

/** Whether a pattern that ends with `$` matches what stands before `at`. */
export function matchesBefore(pattern: RegExp, html: Uint8Array, at: number): boolean {
  return pattern.test(textIn(html, Math.max(0, at - BYTES_BACK), at));
}
