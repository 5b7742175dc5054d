import { type FetchOptions, fetchResource, redactUrl } from "@moonfeed/fetch/internal";
import { htmlToText, sanitizeHtml } from "@moonfeed/html";
import { FeedError, type FeedItem } from "@moonfeed/model";
import { selectAll } from "css-select";
import type { AnyNode, Element } from "domhandler";
import { DomUtils } from "htmlparser2";
import { baseOf, parsePage, resolve } from "./document.ts";
import { bareUrl, linkBase } from "./link-base.ts";
import { decodePage } from "./page.ts";

/** No article's page is larger, and an item may link to a recording. */
const MAX_BYTES = 8 * 1024 * 1024;
/** Readability's time grows with a page's depth times its size, and faster. */
const MAX_READABLE_DEPTH = 100;

/** An item's page, and the source's `full-text`. */
export interface ArticlePage {
  url: string;
  text: string;
  fullText: true | string;
}

/** The body that a page gave. */
export interface Article {
  /** Sanitized. */
  html: string;
  /** No selector said where it is. */
  isGuessed: boolean;
}

/** The page that has an item's full text, if it has one of its own. */
export function articleUrlOf({ url }: FeedItem, origin: string): string | null {
  const address = resolve(url, "about:blank");
  return address && bareUrl(address, true) !== bareUrl(origin, true) ? address : null;
}

/** Gets an item's page, in one attempt. */
export async function fetchArticlePage(url: string, options: FetchOptions): Promise<Omit<ArticlePage, "fullText">> {
  const fetched = await fetchResource(url, { ...options, retries: 0, maxBytes: MAX_BYTES });
  if (!/html|^$/i.test(fetched.headers["content-type"] ?? ""))
    throw new FeedError("UnknownFormat", `${redactUrl(url)} is not a web page`);
  return { url: fetched.url, text: decodePage(fetched) };
}

/** Finds a page's article, or throws `NoItems`. It takes and gives plain data, so any thread can run it. */
export async function readArticle({ url, text, fullText }: ArticlePage): Promise<Article> {
  const isGuessed = fullText === true;
  const document = parsePage(text, isGuessed ? { maxDepth: MAX_READABLE_DEPTH } : {});
  const found = isGuessed ? await guessArticle(text) : outermost(selectAll<AnyNode, Element>(fullText, document));
  const html = sanitizeHtml(found, { baseUrl: linkBase(baseOf(document, url)) }).trim();
  if (htmlToText(html).trim() || /<(?:img|video|audio)\b/.test(html)) return { html, isGuessed };
  const what = isGuessed ? "no article" : `nothing that matches ${JSON.stringify(fullText)}`;
  throw new FeedError("NoItems", `${redactUrl(url)} has ${what}`);
}

/** The item with this article as its body, and its teaser as its summary. */
export function withArticle(item: FeedItem, { html, isGuessed }: Article): FeedItem {
  const { summary, summaryHtml, contentHtml, contentText } = item;
  const teaser = contentHtml === null ? contentText : htmlToText(contentHtml);
  // What is shorter than the teaser is a notice about cookies or a paywall.
  if (isGuessed && htmlToText(html).length < (teaser?.length ?? 0)) return item;
  return {
    ...item,
    summary: summary ?? (teaser || null),
    summaryHtml: summaryHtml ?? contentHtml,
    contentHtml: html,
    contentText: null,
    extensions: { ...item.extensions, fullText: true },
  };
}

function outermost(elements: Element[]): string {
  const all = new Set<AnyNode>(elements);
  const isInside = ({ parent }: AnyNode): boolean => parent !== null && (all.has(parent) || isInside(parent));
  return DomUtils.getOuterHTML(
    elements.filter((element) => !isInside(element)),
    { encodeEntities: "utf8" },
  );
}

async function guessArticle(page: string): Promise<string> {
  const [{ Readability }, { parseHTML }] = await Promise.all([import("@mozilla/readability"), import("linkedom")]);
  // linkedom does not add the `html` and `body` that a page may leave out, so it gets a frame that has them.
  const { document } = parseHTML(
    `<html><head></head><body>${page.replace(/<\/?(?:html|head|body|base)(?=[\s>])[^<>]*>/gi, "")}</body></html>`,
  );
  // The sanitizer reads classes, such as a code block's language.
  return new Readability(document, { keepClasses: true }).parse()?.content ?? "";
}
