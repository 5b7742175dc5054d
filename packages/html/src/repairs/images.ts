import { matchEnd } from "../characters.ts";
import { firstCandidate, MEDIA_SCHEMES, PLAIN_URL, usableUrl } from "../links.ts";
import type { Tag } from "../tag.ts";
import { type Article, asText, type Replacement } from "./article.ts";
import { isCopy } from "./copies.ts";
import { EMOJI_MARK, emojiOf } from "./emoji.ts";
import { isPlaceholder, loadLazily } from "./lazy.ts";
import { type Style, styleOf } from "./style.ts";

/** Counters that often state no size, FeedBurner's first. */
const TRACKER =
  /\/~r\/[^/]+\/~4\/|\/(?:pixel|stats)\.(?:wp|wordpress|quantserve)\.com\/|medium\.com\/_\/stat|google-analytics\.com\/|facebook\.com\/tr\b|vgwort\.de\//;
/** Avatars, buttons, badges, advertisements and formulas, by their address or class. */
const DECORATION =
  /gravatar|(?:^|[\s/])(?:avatars?|latex)(?:$|[\s/.])|feedburner\.com\/~|feedads\.|feedsportal\.com|shields\.io|flattr|\/math\/render\/|[/_-](?:icon|button|badge|share)s?[/_.]/i;
const PHOTO = /\.(?:jpe?g|png|webp|avif)(?:\?|$)/i;
const NOSCRIPT_IMAGE = /(?:\s*<\/\w+>){0,3}\s*<noscript[^<>]*>\s*<(?:img|picture)/iy;
const PIXELS = /^\s*[\d.]+(?:px)?\s*$/i;
const TINY = /^\s*[01](?:\.0)?(?:px)?\s*$/i;
/** No side of a real picture is shorter. */
const MIN_PICTURE_SIDE = 50;

/** Drops a tracking pixel or a copy, turns an emoji into text, and notes the first real picture. */
export function replaceImage(article: Article, style: Style, start: number, end: number): Replacement | null {
  const { tag, links } = article;
  const isLazy = loadLazily(tag);
  const source = tag.attribute("src") || firstCandidate(tag.attribute("srcset") ?? "");
  // An absolute address is decoded only if it becomes the picture.
  const isAbsolute = PLAIN_URL.test(source);
  const address = isAbsolute ? source : (usableUrl(source, links?.spendBase() ?? null, MEDIA_SCHEMES) ?? "");
  const classes = tag.attribute("class") ?? "";
  const isEmoji = EMOJI_MARK.test(address) || EMOJI_MARK.test(classes);
  const emoji = isEmoji && emojiOf(tag, address);
  if (emoji) return asText(article, end, emoji);

  const width = tag.attribute("width");
  const height = tag.attribute("height");
  const shownWidth = style.width ?? width;
  const shownHeight = style.height ?? height;
  // The size that a lazy photo states may be its placeholder's.
  const isPixel = areTiny(shownWidth, shownHeight) ? !(isLazy && PHOTO.test(address)) : !width && TRACKER.test(address);
  const givesWay = matchEnd(NOSCRIPT_IMAGE, tag.html, end) > 0 && isPlaceholder(address);
  if (isPixel || givesWay || isCopy(article, { source, isLazy, start, end })) return { end, html: "" };

  // Such a size would shrink the image once its style is gone.
  const hasFalseSize = (isLazy || style.width !== undefined || style.height !== undefined) && areTiny(width, height);
  if (hasFalseSize) tag.set("width", null).set("height", null);
  if (article.picture !== null || isEmoji) return null;
  if (!hasFalseSize && (pixels(shownWidth) < MIN_PICTURE_SIDE || pixels(shownHeight) < MIN_PICTURE_SIDE)) return null;
  if (DECORATION.test(address) || DECORATION.test(classes) || isPlaceholder(address)) return null;
  article.picture = isAbsolute ? usableUrl(source, null, MEDIA_SCHEMES) : address;
  return null;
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
  return length && PIXELS.test(length) ? Number.parseFloat(length) : Number.NaN;
}
