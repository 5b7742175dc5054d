import { htmlToText } from "@moonfeed/html";
import type { FeedItem } from "@moonfeed/model";

/** Raise it if text is cut into other words than before, so that every index is built again. */
export const WORDS_VERSION = 1;
/** PostgreSQL refuses a document of 1 MB, and a word of 2 KB. */
const MAX_CHARACTERS = 100_000;
const MAX_WORD_LENGTH = 100;
const MAX_QUERY_WORDS = 64;

/** The scripts whose words run together, or take their particles with no space. */
const UNSPACED = String.raw`[[\p{L}\p{N}\p{M}]&&[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]]`;
/** Accents, the vowel signs of Hebrew and Arabic, and what does not show, such as a soft hyphen. */
const IGNORED =
  /[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c2\u064b-\u065f]|\u0640|\u0670|\p{Default_Ignorable_Code_Point}/gu;
/** Unicode does not take a stroke for an accent, but people do. */
const STROKED: Record<string, string> = { ø: "o", ł: "l", đ: "d", ħ: "h" };
const NOT_ASCII = /[^\0-\x7f]/;
let tokenPattern: RegExp | undefined;

/** Words that must stand in this order. */
export type Phrase = string[];

/** A text without its letter case, accents and other spellings of one character. */
export function comparable(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  // By way of capitals, ß is ss.
  const lower = text.normalize("NFKD").toUpperCase().toLowerCase().replaceAll("ς", "σ");
  return lower
    .replace(IGNORED, "")
    .replace(/[øłđħ]/g, (letter) => STROKED[letter] ?? letter)
    .normalize();
}

/** What a search looks at in an item. */
export function textOf({ title, summary, contentText, contentHtml }: FeedItem): string {
  return [...new Set([title, summary, contentText, contentHtml && htmlToText(contentHtml)])].join("\n");
}

/**
 * A text's words, with a space between them. No dictionary knows every word of a script that has no spaces, so there
 * each two neighbouring characters are a word. Its single characters follow at the end, where they break no phrase.
 */
export function wordsOf(text: string): string {
  const words: string[] = [];
  const singles = new Set<string>();
  for (const token of tokensOf(text.slice(0, MAX_CHARACTERS))) {
    if (typeof token === "string") words.push(token);
    else {
      for (const pair of pairsOf(token)) words.push(pair);
      for (const character of token) singles.add(character);
    }
  }
  return [...words, ...singles].join(" ");
}

/** The phrases that an item must all have: each part in quotes, and each other part between spaces. Nothing else has a meaning. */
export function phrasesOf(query: string): Phrase[] {
  const phrases: Phrase[] = [];
  let room = MAX_QUERY_WORDS;
  for (const [part] of query.matchAll(/["“„][^"“”]*["“”]|[^\s"“”„]+/g)) {
    phrases.push([]);
    for (const token of tokensOf(part)) {
      const words = (typeof token === "string" ? [token] : pairsOf(token)).slice(0, room);
      room -= words.length;
      // Text with no spaces, such as Chinese, may be the middle of a longer run in an item, so it is matched alone.
      if (typeof token === "string") phrases.at(-1)?.push(...words);
      else phrases.push(words, []);
    }
  }
  return phrases.filter((phrase) => phrase.length > 0);
}

/** Whether a text has all of these phrases, as the index would say. */
export function hasPhrases(text: string, phrases: Phrase[]): boolean {
  const words = ` ${wordsOf(text)} `;
  return phrases.every((phrase) => words.includes(` ${phrase.join(" ")} `));
}

/** Each word or emoji as a string, and each run of a script that has no spaces as its characters. */
function tokensOf(text: string): (string | string[])[] {
  tokenPattern ??= new RegExp(
    String.raw`[a-z\d]+(?![a-z\d]|[^\0-\x7f])|(${UNSPACED}+)|[[\p{L}\p{N}\p{M}]--${UNSPACED}]+|\p{Extended_Pictographic}|\p{RI}{2}`,
    "gv",
  );
  return Array.from(comparable(text).matchAll(tokenPattern), ([word, run]) =>
    run ? [...run] : word.slice(0, MAX_WORD_LENGTH).toWellFormed(),
  );
}

function pairsOf(characters: string[]): string[] {
  return characters.length === 1 ? characters : characters.slice(1).map((second, index) => characters[index] + second);
}
