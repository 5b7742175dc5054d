import { percentDecode, queryOf } from "@moonfeed/core/internal";
import { isSecretName } from "@moonfeed/edit/internal";

const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
/** A long number, or digits among hexadecimal letters or inside a long word. */
const ODD_DIGITS = /\d{8}|^(?=.*\d)(?=.*[a-f])[\da-f]{8,}$|^(?=.{8}).*\d[a-z]+\d|^(?=.{16}).*\d[a-z]{4}/i;
const TOO_MANY_CONSONANTS = /[^aeiouy\d]{6}|^(?=.{15}).*[^aeiouy\d]{5}/i;

/** The parts of a URL's path and query that look like tokens, as written. It is a guess: never edit an item by it. */
export function tokenLikeParts(url: URL): string[] {
  const segments = url.pathname
    .split("/")
    .map((segment) => segment.replace(/\.(?:xml|rss|atom|rdf|json|php|html?)$/, ""));
  const inPath = segments.filter((segment, index) => looksLikeToken(segment, segments[index - 1]));
  return [...inPath, ...queryOf(url).flatMap(({ name, value }) => (looksLikeToken(value, name) ? value : []))];
}

/** Tokens take too many forms to list, so this is any text that does not read as words, or that is called a secret. */
export function looksLikeToken(text: string, name = ""): boolean {
  if (/^(?:|feeds?|rss|atom|index|podcast)$/.test(text)) return false;
  const pieces = percentDecode(text).match(/[a-z\d]+/gi) ?? [];
  const names = pieces.length === 2 || pieces.length === 3 ? [name, ...pieces] : [name];
  if (names.some((one) => isSecretName(one) || one === "private") || /(?:\d,?){16}/.test(pieces.join())) return true;
  const hasShortWords = (piece: string) => (piece.match(WORD)?.length ?? 0) > Math.max(2, piece.length / 3.25);
  return pieces.some((piece) => hasShortWords(piece) || ODD_DIGITS.test(piece) || TOO_MANY_CONSONANTS.test(piece));
}
