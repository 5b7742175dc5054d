import { parseStream } from "moonfeed";

const [input, heading, status, list] = /** @type {[HTMLInputElement, Element, Element, Element]} */ (
  ["input", "h1", "[role=status]", "main"].map((selector) => document.querySelector(selector))
);

/** @param {import("moonfeed").FeedItem} item */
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

input.value = new URLSearchParams(location.search).get("feed") ?? "feed.xml";
try {
  const response = await fetch(input.value);
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  // At maxItems the response is cancelled, so the rest is never downloaded.
  const stream = parseStream(response, { maxItems: 10 });
  for await (const item of stream) list.append(toArticle(item));
  heading.textContent = stream.feed?.title ?? "Untitled feed";
  status.textContent = `Items shown: ${list.childElementCount}`;
} catch (error) {
  status.textContent = `Cannot show this feed. ${error instanceof Error ? error.message : error}`;
}
