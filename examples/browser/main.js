import { parseAtom } from "@moonfeed/atom/lean";
import { FeedError, parseRss } from "@moonfeed/rss/lean";

const [input, heading, status, list] = /** @type {[HTMLInputElement, Element, Element, Element]} */ (
  ["input", "h1", "[role=status]", "main"].map((selector) => document.querySelector(selector))
);

/** @param {import("@moonfeed/rss/lean").FeedItem} item */
function toArticle(item) {
  const link = document.createElement("a");
  link.textContent = item.title ?? "Untitled";
  if (item.url) link.href = item.url;
  const title = document.createElement("h2");
  title.append(link);

  // Only a field whose name ends in Html is sanitized. Every other is plain text, and must be set as text.
  const body = document.createElement("div");
  if (item.contentHtml) body.innerHTML = item.contentHtml;
  else body.textContent = item.contentText ?? item.summary;

  const article = document.createElement("article");
  article.append(title, body);
  return article;
}

/**
 * @param {ArrayBuffer} bytes
 * @param {import("@moonfeed/rss/lean").ParseOptions<[]>} options
 */
function read(bytes, options) {
  try {
    return parseRss(bytes, options);
  } catch (error) {
    if (error instanceof FeedError && error.code === "UnknownFormat") return parseAtom(bytes, options);
    throw error;
  }
}

input.value = new URLSearchParams(location.search).get("feed") ?? "feed.xml";
try {
  const response = await fetch(input.value);
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  const feed = read(await response.arrayBuffer(), {
    baseUrl: response.url,
    contentType: response.headers.get("content-type"),
    maxItems: 10,
  });
  list.append(...feed.items.map(toArticle));
  heading.textContent = feed.title ?? "Untitled feed";
  status.textContent = `Items shown: ${list.childElementCount}`;
} catch (error) {
  status.textContent = `Cannot show this feed. ${error instanceof Error ? error.message : error}`;
}
