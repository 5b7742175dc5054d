import { firstCandidate, MEDIA_SCHEMES, PLAIN_URL, usableUrl } from "../links.ts";
import { collapse, decodeValue } from "../text.ts";
import { matchAfter } from "../walk/context.ts";
import { hasName } from "../walk/skip.ts";
import type { Tag } from "../walk/tag.ts";
import { type Article, asText, type Replacement } from "./article.ts";
import { isCopy } from "./copies.ts";
import { EMOJI_MARK, emojiOf } from "./emoji.ts";
import { isPlaceholder, loadLazily } from "./lazy.ts";
import { type Style, styleOf } from "./style.ts";

/** Counters that often state no size, FeedBurner's first. */
const TRACKER =
  /\/~r\/[^/]+\/~4\/|\/(?:pixel|stats)\.(?:wp|wordpress|quantserve)\.com\/|medium\.com\/_\/stat|google-analytics\.com\/|facebook\.com\/tr\b|vgwort\.de\/|\/(?:matomo|piwik)\.php\?|rss-pixel\./;
/** Avatars, buttons, badges and advertisements, by their address or class. */
const DECORATION =
  /gravatar|favicon|feedburner\.com\/~|feedads\.|feedsportal\.com|shields\.io|flattr|\/math\/render\/|\/latex[/.]|(?:^|[\s/_-])(?:avatar|icon|button|badge|share)s?(?:$|[\s/_.])/i;
/** The classes that WordPress, QuickLaTeX, Sphinx and Pandoc give a picture of a formula. */
const FORMULA = /(?:^|\s)(?:(?:latex|math)(?!\S)|ql-img)/;
/** A counter may be a PNG too, but then has a query. */
const PHOTO = /\.(?:(?:jpe?g|webp|avif)(?:\?|$)|png$)/i;
const NOSCRIPT_IMAGE = /^(?:\s*<\/\w+>){0,3}\s*<noscript[^<>]*>\s*<(?:img|picture)/i;
const PIXELS = /^\s*[\d.]+(?:px)?\s*$/i;
const TINY = /^\s*[01](?:\.0)?(?:px)?\s*$/i;
/** No side of a real picture is shorter. */
const MIN_PICTURE_SIDE = 50;
/** An image that is said to be this wide is no emoji or icon, whatever its name. */
const LARGE_WIDTH = 320;

/** Drops a tracking pixel or a copy, turns an emoji into text, and notes the first real picture. */
export function replaceImage(article: Article, style: Style, start: number, end: number): Replacement | null {
  const { tag, links } = article;
  const isLazy = loadLazily(tag);
  const source = tag.attribute("src") || firstCandidate(tag.attribute("srcset") ?? "");
  // An absolute address is decoded only if it becomes the picture.
  const isAbsolute = PLAIN_URL.test(source);
  const address = isAbsolute
    ? source
    : (usableUrl(source, links?.spendBase(decodeValue(source)) ?? null, MEDIA_SCHEMES) ?? "");
  const classes = tag.attribute("class") ?? "";
  const width = tag.attribute("width");
  const height = tag.attribute("height");
  const shownWidth = style.width ?? width;
  const shownHeight = style.height ?? height;
  const pixelWidth = pixels(shownWidth);
  const isSmall = pixelWidth < MIN_PICTURE_SIDE || pixels(shownHeight) < MIN_PICTURE_SIDE;
  const isLarge = !isSmall && pixelWidth >= LARGE_WIDTH;
  const isEmoji =
    (classes !== "" && EMOJI_MARK.test(classes)) || (!isLarge && !address.includes(".jpg") && EMOJI_MARK.test(address));
  const emoji = (isEmoji || isSmall) && emojiOf(tag, isEmoji ? address : "");
  if (emoji) return asText(article, end, emoji);

  // The size that a lazy photo states may be its placeholder's.
  const isPixel =
    isSmall && areTiny(shownWidth, shownHeight) ? !(isLazy && PHOTO.test(address)) : !width && TRACKER.test(address);
  const givesWay =
    mayPrecedeNoscript(tag.html, end) && isPlaceholder(address) && matchAfter(NOSCRIPT_IMAGE, tag.html, end) > 0;
  if (isPixel || givesWay || isCopy(article, { source, isLazy, start, end })) return { end, html: "" };

  // Such a size would shrink the image once its style is gone.
  const hasFalseSize = (isLazy || style.width !== undefined || style.height !== undefined) && areTiny(width, height);
  if (hasFalseSize) tag.set("width", null).set("height", null);
  const isFormula = classes !== "" && FORMULA.test(classes);
  if (isFormula) article.layout?.add(collapse(decodeValue(tag.attribute("alt") ?? "")));
  if (article.picture !== null || isEmoji || isFormula || (isSmall && !hasFalseSize)) return null;
  if (isPlaceholder(address) || (!isLarge && (DECORATION.test(address) || DECORATION.test(classes)))) return null;
  article.picture = isAbsolute ? usableUrl(source, null, MEDIA_SCHEMES) : address;
  return null;
}

/** Whether the next start tag may be a `noscript`. That spares most images the slower tests. */
function mayPrecedeNoscript(html: Uint8Array, from: number): boolean {
  const end = Math.min(from + 256, html.length - 1);
  let at = from;
  while (at < end && (html[at] !== 60 || html[at + 1] === 47)) at++;
  return at < end && hasName(html, "noscript", at + 1);
}

/** Whether an element states a size, and no side of over one pixel. */
export function isTiny(tag: Tag): boolean {
  const { width, height } = styleOf(tag);
  return areTiny(width ?? tag.attribute("width"), height ?? tag.attribute("height"));
}

function areTiny(width: string | undefined, height: string | undefined): boolean {
  return TINY.test(width ?? height ?? "") && TINY.test(height ?? width ?? "");
}

/** Not a number if the length is missing or in another unit. */
function pixels(length: string | undefined): number {
  if (!length) return Number.NaN;
  // Nearly every length is a bare number, which needs no pattern.
  const bare = Number(length);
  return bare > 0 ? bare : PIXELS.test(length) ? Number.parseFloat(length) : Number.NaN;
}
