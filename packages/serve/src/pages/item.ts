import { isWebUrl } from "@moonfeed/core/internal";
import type { FeedItem } from "@moonfeed/model";
import type { StoredItem } from "@moonfeed/watch/internal";
import { html, raw } from "hono/html";
import { readingPath } from "../paths.ts";
import { durationOf, fileListOf, playerOf } from "./files.ts";
import { dotted, type Html, outerLink, type Page } from "./layout.ts";
import { directionOf, nameOf, openingOf, shorten } from "./text.ts";
import { dateOf } from "./times.ts";

const MAX_AUTHORS = 5;

/** One item in full. */
export function itemPage({ label, feedTitle, language, item }: StoredItem): Page {
  const name = nameOf(item);
  const authors = item.authors.slice(0, MAX_AUTHORS).flatMap(({ name, email }) => name ?? email ?? []);
  const byline = dotted(
    html`<a href="${readingPath({ label })}"><bdi>${shorten(feedTitle, 120)}</bdi></a>`,
    authors.length > 0 && html`<bdi>${shorten(authors.join(", "), 200)}</bdi>`,
    dateOf(item, Date.now()),
    durationOf(item),
  );
  const [player, files] = [playerOf(item), fileListOf(item)];
  const hasOwnImages = (item.contentHtml ?? item.summaryHtml)?.includes("<img");
  const links = [
    outerLink(item.url, "Original"),
    outerLink(item.externalUrl, "Linked page"),
    outerLink(item.commentsUrl, "Comments"),
  ];
  const body = html`<article class="card item" lang="${language ?? ""}" dir="${directionOf(`${name} ${openingOf(item)}`, language)}">
${item.title && html`<h1>${shorten(item.title, 1000)}</h1>`}
<p class="byline quiet small" lang="en">${byline}</p>
${isWebUrl(item.image) && !hasOwnImages && html`<img class="${player ? "cover" : "picture"}" src="${item.image}" alt="">`}
${player}
${bodyOf(item)}
${(files || links.some(Boolean)) && html`<footer lang="en" dir="ltr">${files}<div class="formats">${links}</div></footer>`}
</article>
<p class="actions"><a class="button" href="${readingPath({ label })}">More from this source</a><a class="button" href="/read">All items</a></p>`;
  return { title: name, kind: "item", feed: { label }, body };
}

function bodyOf({ contentHtml, contentText, summaryHtml, summary }: FeedItem): Html | null {
  const markup = contentHtml ?? (contentText === null ? summaryHtml : null);
  // This is the only text of a feed that goes in as markup. It was sanitized when it was read.
  if (markup) return html`<div class="body">${raw(markup)}</div>`;
  const text = contentText ?? summary;
  return text === null ? null : html`<div class="body plain">${text}</div>`;
}
