import { textIn } from "@moonfeed/xmlmini/internal";
import { type Element, elementNamed, PREFORMATTED, SPACE } from "../elements.ts";
import { PAGE_SCHEMES, usableUrl } from "../links.ts";
import { escapeAmpersands, escapeMarkup } from "../quoting.ts";
import { rawElementEnd } from "../walk/skip.ts";
import type { Article, Replacement } from "./article.ts";
import { isCopy } from "./copies.ts";
import { isTiny } from "./images.ts";
import { loadLazily } from "./lazy.ts";
import { innerPlayer, playerUrl, watchUrl } from "./players.ts";

/** A player needs its scripts and its own origin, and opens its site in a new tab. It cannot move the page it is in. */
const SANDBOX = "allow-scripts allow-popups allow-popups-to-escape-sandbox allow-presentation";
/** YouTube refuses to play without a referrer. */
const FRAME_REST = 'loading="lazy" referrerpolicy="strict-origin-when-cross-origin" allowfullscreen></iframe>';
/** Medium gives a gist a frame with no address or size, and a link inside it. */
const FALLBACK_LINK = /^\s*<a href="([^"]*)"/;

/** Turns an `iframe` into a link, or into a sandboxed frame if its host is one of `embeds`. */
export function replaceFrame(article: Article, start: number, tagEnd: number): Replacement {
  const { tag, nesting, layout } = article;
  const isEmpty = tag.selfClosing && tag.hasAttributes;
  const end = isEmpty ? tagEnd : rawElementEnd(tag.html, "iframe", tagEnd);
  const isLazy = loadLazily(tag);
  const own = innerPlayer(tag.attribute("src") ?? "");
  const source = own || (FALLBACK_LINK.exec(textIn(tag.html, tagEnd, end))?.[1] ?? "");
  layout?.separate(SPACE, nesting.within(PREFORMATTED), false);
  // WordPress hides its frame of another post until a script runs, and quotes a link to that post beside it.
  const isUnseen =
    isTiny(tag) || (/wp-embedded/.test(tag.attribute("class") ?? "") && /absolute/.test(tag.attribute("style") ?? ""));
  if ((own && isUnseen) || isCopy(article, { source, isLazy, start, end })) return { end, html: "" };
  return { end, html: frameTo(article, own) || `${linkTo(article, source, watchUrl)}\n` };
}

/** Turns an `object` or `embed` into a link. An object's parts repeat its address, and give one link between them. */
export function replacePlugIn(article: Article, name: string, end: number): Replacement {
  const { tag, nesting, layout } = article;
  if (name === "object") article.object = tag.selfClosing ? null : { isLinked: false };
  const { object } = article;
  const attributes = tag.allAttributes();
  const isAddress = name !== "param" || (object && /^(?:movie|src|url)$/i.test(attributes.get("name") ?? ""));
  const source = attributes.get(name === "object" ? "data" : name === "param" ? "value" : "src") ?? "";
  if (!isAddress || object?.isLinked || isTiny(tag) || !usableUrl(source, null, PAGE_SCHEMES)) return { end, html: "" };
  if (object) object.isLinked = true;
  layout?.separate(SPACE, nesting.within(PREFORMATTED), false);
  return { end, html: `${linkTo(article, source, watchUrl)}\n` };
}

/** A link that shows its own address, or "" if that is not safe. `pageOf` may name a better page for it. */
export function linkTo(
  { links, nesting, policy }: Article,
  source: string,
  pageOf?: (url: string) => string | undefined,
): string {
  const found = links?.url(source, PAGE_SCHEMES);
  if (!links || !found) return "";
  const url = pageOf?.(found) ?? found;
  const href = links.href(url, true, "a");
  const anchor = elementNamed("a") as Element;
  const text = escapeMarkup(url);
  if (href === null || !(nesting.open(anchor) && nesting.close(anchor))) return text;
  const added = href[0] === "#" ? "" : (policy?.linkAttributes ?? "");
  return `<a href="${escapeMarkup(href)}"${added}>${text}</a>`;
}

function frameTo({ tag, links, nesting, policy }: Article, source: string): string {
  if (!links || !policy) return "";
  const url = playerUrl(links.url(source, PAGE_SCHEMES), policy.embeds);
  const src = url && links.rewrite(escapeAmpersands(url), PAGE_SCHEMES, "iframe", "src");
  if (!src || !nesting.makeRoomForInline()) return "";
  // A proxy may have moved it to the reader's own origin, where scripts would be out of the sandbox.
  const origin = playerUrl(src, policy.embeds) ? " allow-same-origin" : "";
  const kept = ["width", "height", "title"].map((name) => {
    const value = tag.attribute(name);
    return value ? ` ${name}="${escapeMarkup(value)}"` : "";
  });
  return `<iframe src="${escapeMarkup(src)}"${kept.join("")} sandbox="${SANDBOX}${origin}" ${FRAME_REST}`;
}
