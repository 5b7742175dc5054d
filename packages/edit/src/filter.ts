import { htmlToText } from "@moonfeed/html";
import type { FeedItem } from "@moonfeed/model";

/** Words or `/patterns/`. An item passes if it has one of `include`, where that is given, and none of `exclude`. */
export interface Filter {
  include?: readonly string[] | null | undefined;
  exclude?: readonly string[] | null | undefined;
}

/** A letter or digit, but not of a script whose words run together or take their particles with no space. */
const WORD_CHARACTER = String.raw`[[\p{L}\p{N}\p{M}]--[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]]`;

/** The pattern of a word or a `/pattern/`, in any letter case. Throws if a pattern is not valid. */
export function patternOfTerm(term: string): RegExp {
  const [, pattern, flags = ""] = /^\/(.+)\/([imsu]*)$/s.exec(term) ?? [];
  if (pattern)
    return new RegExp(pattern.normalize(), [...new Set(`i${flags}${/\\p\{/i.test(pattern) ? "u" : ""}`)].join(""));
  const word = term.normalize().trim();
  const has = (edge: string) => new RegExp(edge, "v").test(word);
  const before = has(`^${WORD_CHARACTER}`) ? `(?<!${WORD_CHARACTER})` : "";
  const after = has(`${WORD_CHARACTER}$`) ? `(?!${WORD_CHARACTER})` : "";
  return new RegExp(before + word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+") + after, "iv");
}

/** Gives the test of whether an item passes a filter, by its title, text, categories and authors. */
export function itemFilter(filter: Filter | undefined): (item: FeedItem) => boolean {
  const [include = [], exclude = []] = [filter?.include, filter?.exclude].map((terms) => terms?.map(patternOfTerm));
  if (include.length + exclude.length === 0) return () => true;
  return ({ title, summary, contentText, contentHtml, categories, authors }) => {
    const names = authors.flatMap(({ name, email }) => [name, email]);
    const texts = [title, ...categories, ...names, summary, contentText, contentHtml && htmlToText(contentHtml)];
    const normalized = texts.flatMap((text) => text?.normalize() ?? []);
    const occurs = (pattern: RegExp) => normalized.some((text) => pattern.test(text));
    return (include.length === 0 || include.some(occurs)) && !exclude.some(occurs);
  };
}
