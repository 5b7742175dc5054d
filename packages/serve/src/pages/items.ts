import type { ItemPage, ListOptions, SourceSummary, StoredItem } from "@moonfeed/watch/internal";
import { html } from "hono/html";
import type { Catalog } from "../catalog.ts";
import { itemPath, readingPath, type Selection } from "../paths.ts";
import { durationOf } from "./files.ts";
import { healthOf, nextCheckOf, troubleOf } from "./health.ts";
import { dotted, formatLinks, type Html, outerLink, type Page } from "./layout.ts";
import { pager } from "./pager.ts";
import { counted, directionOf, nameOf, openingOf, shorten, withCommas } from "./text.ts";
import { dateOf, timeOf } from "./times.ts";

const ITEMS_PER_PAGE = 50;
/** Node refuses an address of 16 KB, and a character may take nine bytes there. */
const MAX_TYPED = 1000;

/** A page of the stored items of one source or of all, or of those that a search finds. */
export async function itemsPage(
  catalog: Catalog,
  selection: Selection,
  position: Pick<ListOptions, "before" | "after">,
): Promise<Page> {
  const { label, query } = selection;
  if (label === undefined) catalog.refreshInBackground();
  const source = label === undefined ? undefined : await catalog.request(label, "person");
  const isIndexed = query === undefined || (await catalog.awaitIndex("person"));
  const now = Date.now();
  const lead = source ? await sourceLead(catalog, source, selection, now) : await mergedLead(catalog, selection);
  // The items are read last. Readers that held theirs while they waited for the store would fill the memory.
  const page = await catalog.items({ ...selection, ...position, maxItems: ITEMS_PER_PAGE });

  const name = source ? shorten(source.title, 200) : "All items";
  const hint = source ? "Search this source" : "Search titles and text";
  const body = html`${lead}
<form class="find" action="${readingPath({ label })}" role="search">
<input type="search" name="q" value="${query}" maxlength="${MAX_TYPED}" aria-label="${hint}" placeholder="${hint}" dir="auto">
<button class="button">Search</button>
</form>
${!isIndexed && html`<p class="note">The search index is still being built, so some items may be missing. Try again in a minute.</p>`}
${
  page.items.length > 0
    ? html`<ol class="card rows">${page.items.map((stored) => itemRow(stored, now))}</ol>`
    : html`<p class="card empty">${whyEmpty(selection, Boolean(position.before ?? position.after))}</p>`
}
${itemPager(page, selection)}`;
  return {
    title: query === undefined ? name : `${shorten(query, 80)} · ${name}`,
    kind: "items",
    feed: selection,
    body,
  };
}

async function mergedLead(catalog: Catalog, selection: Selection): Promise<Html> {
  const { sources, itemCount, counts } = await catalog.directory();
  const among = `${counted(itemCount, "item")} from ${counted(sources.length, "source")}`;
  const [heading, about] =
    selection.query === undefined
      ? ["All items", among]
      : ["Search", `In ${among}. Each search has a feed of its own.`];
  const unchecked = html`<a href="/?health=new">${counted(counts.new, "source")}</a> ${counts.new === 1 ? "has" : "have"}`;
  return html`<div class="lead"><div><h1>${heading}</h1><p class="quiet">${about}</p></div>${formatLinks(selection)}</div>
${counts.new > 0 && html`<p class="note">${unchecked} not been checked yet. Load this page again in a moment.</p>`}`;
}

async function sourceLead(catalog: Catalog, source: SourceSummary, selection: Selection, now: number): Promise<Html> {
  const { label, title, origin, folders, itemCount, cutCount, lastCheckAt } = source;
  const { description, language } = await catalog.feed(label, 0);
  const about = shorten(description ?? "", 300);
  const checks = dotted(
    healthOf(source),
    counted(itemCount, "item"),
    lastCheckAt !== null && html`checked ${timeOf(lastCheckAt, now)}`,
    html`next check ${nextCheckOf(source, now)}`,
  );
  const place = [label, folders.join(" / "), origin].map((text) => text && html`<bdi>${shorten(text, 200)}</bdi>`);
  const remedy = html` To keep more, raise its <code>max-length</code>, or pass <code>--max-length</code>.`;
  const cut = html`Only the newest ${withCommas(itemCount)} of its ${counted(itemCount + cutCount, "item")} ${itemCount === 1 ? "is" : "are"} kept.`;
  return html`<div class="lead">
<div lang="${language ?? ""}" dir="${directionOf(`${title} ${about}`, language)}"><h1>${shorten(title, 200)}</h1>${about && html`<p class="quiet">${about}</p>`}</div>
${formatLinks(selection, outerLink(source.homePageUrl, "Website"))}
</div>
<div class="card about small">
<p>${checks}</p>
<p class="quiet">${dotted(...place)}</p>
${troubleOf(source, catalog.isPublic)}
${cutCount > 0 && html`<p class="cut">${cut}${!catalog.isPublic && remedy}</p>`}
</div>`;
}

function itemRow({ label, place, feedTitle, language, item }: StoredItem, now: number): Html {
  const [name, opening] = [nameOf(item), item.title === null ? "" : openingOf(item)];
  const source = html`<a href="${readingPath({ label })}"><bdi>${shorten(feedTitle, 60)}</bdi></a>`;
  return html`<li class="entry" lang="${language ?? ""}" dir="${directionOf(`${name} ${opening}`, language)}">
<h2><a href="${itemPath(label, place)}">${name}</a></h2>
<p class="byline quiet small" lang="en">${dotted(source, dateOf(item, now), durationOf(item))}</p>
${opening && html`<p class="opening quiet">${opening}</p>`}
</li>`;
}

function whyEmpty(selection: Selection, isLaterPage: boolean): Html {
  if (isLaterPage) return html`There are no more items. <a href="${readingPath(selection)}">Show the newest</a>`;
  if (selection.query === undefined) return html`There is nothing to read yet.`;
  return html`No item has all of these words. A search finds whole words only.`;
}

function itemPager({ newer, older }: ItemPage, selection: Selection): Html | null {
  return pager(["← Newer", newer && readingPath(selection, { after: newer })], older ? "" : "No older items", [
    "Older →",
    older && readingPath(selection, { before: older }),
  ]);
}
