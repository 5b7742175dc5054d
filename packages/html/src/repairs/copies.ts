import { textIn } from "@moonfeed/xmlmini/internal";
import type { Article, Shown } from "./article.ts";
import { isPlaceholder } from "./lazy.ts";

const ONLY_TAGS = /^(?:\s*<[^<>]*>){0,9}\s*$/;

/**
 * Whether an image or frame repeats one on the other side of a `noscript` tag. It does if it has the same address, or if
 * the two touch and the outer one is lazy: a loader's copy is often of another size.
 */
export function isCopy(article: Article, current: Shown): boolean {
  const { isInNoscript, lastShown: last, tag } = article;
  article.lastShown = current;
  if (article.shown === null && !isInNoscript) {
    article.sources.push(current.source);
    return false;
  }
  article.shown ??= new Map(article.sources.map((source) => [keyOf(source), false]));
  const { shown } = article;
  const isAcross = ({ source }: Shown) => shown.get(keyOf(source)) === !isInNoscript;
  const outer = last && isAcross(last) && (isInNoscript ? last : current);
  const isPair =
    outer && (outer.isLazy || isPlaceholder(outer.source)) && ONLY_TAGS.test(textIn(tag.html, last.end, current.start));
  if (isPair || isAcross(current)) article.lastShown = null;
  else shown.set(keyOf(current.source), isInNoscript);
  return article.lastShown === null;
}

/** An inline picture's address may be megabytes long. Its ends and its length tell it from the others. */
function keyOf(source: string): string {
  return source.length <= 8192 ? source : source.slice(0, 4096) + source.slice(-4096) + source.length;
}
