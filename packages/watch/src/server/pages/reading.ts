import { isWebUrl } from "@moonfeed/core";
import type { Attachment, Feed, FeedItem } from "@moonfeed/model";
import { html, raw } from "hono/html";
import type { SourceStatus } from "../../types.ts";
import { formatLinks, type Html, type Page } from "./layout.ts";
import { anchorOf, shorten } from "./names.ts";
import { paginate } from "./pager.ts";
import { faultNote } from "./status.ts";
import { dateOf } from "./times.ts";

const ITEMS_PER_PAGE = 20;
const MAX_AUTHORS = 5;

/** A feed's items in full. `status` is its source's, or `null` for the merged feed. */
export function readingPage(feed: Feed, status: SourceStatus | null, askedPage: string | undefined): Page {
  const label = status?.label ?? null;
  const title = status ? shorten(status.title, 200) : "All items";
  const { shown, pager } = paginate(feed.items, ITEMS_PER_PAGE, askedPage);
  const now = Date.now();
  const body = html`<div class="lead">
<div><h1 dir="auto">${title}</h1>${feed.description && html`<p class="quiet" dir="auto">${shorten(feed.description, 300)}</p>`}</div>
${formatLinks(label, status ? link(feed.homePageUrl, "Website") : undefined)}
</div>
${status && faultNote(status)}
${shown.map((item) => article(item, now))}
${shown.length === 0 && html`<p class="card item quiet">There is nothing to read yet.</p>`}
${pager}`;
  return { title, label, kind: "reading", body };
}

function article(item: FeedItem, now: number): Html {
  const authors = item.authors.slice(0, MAX_AUTHORS).flatMap(({ name, email }) => name ?? email ?? []);
  const names = [item.source?.title, authors.join(", ")].flatMap((name) => (name ? [html`<bdi>${name}</bdi>`] : []));
  const byline = [...names, dateOf(item, now)].filter(Boolean).map((part, index) => html`${index > 0 && " · "}${part}`);
  const hasOwnImages = item.contentHtml?.includes("<img");
  const links = [
    link(item.url, "Original"),
    link(item.commentsUrl, "Comments"),
    ...item.attachments.map(({ url, title, mimeType }) =>
      link(url, title ?? `Download${mimeType ? ` (${mimeType})` : ""}`),
    ),
  ].filter(Boolean);
  return html`<article class="card item" id="${anchorOf(item)}" lang="${item.language ?? ""}">
${item.title && html`<h2 dir="auto">${link(item.url, item.title) ?? item.title}</h2>`}
<p class="quiet small" lang="en">${byline}</p>
${isWebUrl(item.image) && !hasOwnImages && html`<img src="${item.image}" alt="" loading="lazy">`}
${player(item.attachments)}
${bodyOf(item)}
${links.length > 0 && html`<footer lang="en">${links}</footer>`}
</article>`;
}

function bodyOf({ contentHtml, contentText, summary }: FeedItem): Html | null {
  // This is the only text of a feed that goes in as markup. It was sanitized when it was read.
  if (contentHtml !== null) return html`<div class="body" dir="auto">${raw(contentHtml)}</div>`;
  const text = contentText ?? summary;
  return text === null ? null : html`<div class="body plain" dir="auto">${text}</div>`;
}

function player(attachments: Attachment[]): Html | undefined {
  const file = attachments.find(({ url, mimeType }) => isWebUrl(url) && /^(?:audio|video)\//.test(mimeType ?? ""));
  const tag = raw(file?.mimeType?.startsWith("audio") ? "audio" : "video");
  return file && html`<${tag} controls preload="none" src="${file.url}"></${tag}>`;
}

function link(url: string | null, text: string): Html | undefined {
  return isWebUrl(url) ? html`<a href="${url}" rel="noreferrer">${text}</a>` : undefined;
}
