import type { FeedItem } from "@moonfeed/model";
import { html } from "hono/html";
import type { SourceStatus } from "../../types.ts";
import type { Catalog } from "../catalog.ts";
import { readingPath } from "../paths.ts";
import { formatLinks, type Html, type Page } from "./layout.ts";
import { anchorOf, nameOf, shorten } from "./names.ts";
import { paginate } from "./pager.ts";
import { dateOf, timeOf } from "./times.ts";

const SOURCES_PER_PAGE = 60;
const NEWEST_ITEMS = 3;
const HEALTH_NAMES = {
  ok: "Healthy",
  failing: "Failing",
  gone: "Gone",
  resting: "Resting",
  disabled: "Disabled",
  new: "Not checked yet",
};
const KIND_NAMES = { feed: "Feed", selectors: "Selectors", extractor: "Script" };

/** Each source's health, checks and newest items, with those in trouble first. Looking at it wakes no source. */
export async function statusPage(catalog: Catalog, askedPage: string | undefined): Promise<Page> {
  const statuses = await catalog.statuses();
  const inTrouble = ({ health }: SourceStatus) => health === "failing" || health === "gone";
  const ordered = [...statuses.filter(inTrouble), ...statuses.filter((status) => !inTrouble(status))];
  const { shown, pager } = paginate(ordered, SOURCES_PER_PAGE, askedPage);
  const cards: Html[] = [];
  for (const status of shown) {
    const { items } = await catalog.feed(status.label, NEWEST_ITEMS);
    cards.push(sourceCard(status, items, Date.now()));
  }
  const body = html`<div class="lead">
<div><h1>Sources</h1><p class="quiet">${tally(statuses)}</p></div>
<div class="all"><span class="quiet small">Subscribe to all</span>${formatLinks(null, html`<a href="/feeds.opml">OPML</a>`)}</div>
</div>
<div class="sources">${cards}</div>
${pager}`;
  return { title: "Sources", label: null, kind: "status", body };
}

/** Why a source's last check failed, if it did. */
export function faultNote({ error, failures }: SourceStatus): Html | null {
  const times = failures > 1 ? ` (${failures} checks in a row)` : "";
  return error && html`<p class="fault"><b>${error.code}${times}</b> ${shorten(error.message, 600)}</p>`;
}

function tally(statuses: SourceStatus[]): string {
  const counts = Object.entries(HEALTH_NAMES).flatMap(([health, name]) => {
    const count = statuses.filter((status) => status.health === health).length;
    return count > 0 ? `${count} ${name.toLowerCase()}` : [];
  });
  return counts.join(" · ") || "There are none yet. Add one to feeds.json, or with moonfeed subscribe.";
}

function sourceCard(status: SourceStatus, items: FeedItem[], now: number): Html {
  const { label, health, lastCheckAt } = status;
  const path = readingPath(label);
  const newest = items.map(
    (item) => html`<li><a dir="auto" href="${path}#${anchorOf(item)}">${nameOf(item)}</a>${dateOf(item, now)}</li>`,
  );
  return html`<section class="card source">
<header>
<h2><a href="${path}"><bdi>${shorten(status.title, 120)}</bdi></a></h2><span class="health ${health}">${HEALTH_NAMES[health]}</span>
<p class="quiet small" title="${status.origin}"><bdi>${label}</bdi> · ${KIND_NAMES[status.kind]} · ${status.origin.replace(/^https?:\/\//, "")}</p>
</header>
${faultNote(status)}
<dl class="facts">
<div><dt>Last check</dt><dd>${lastCheckAt === null ? "never" : timeOf(lastCheckAt, now)}</dd></div>
<div><dt>Next check</dt><dd>${nextCheck(status, now)}</dd></div>
<div><dt>Items</dt><dd>${status.itemCount}</dd></div>
</dl>
${items.length > 0 && html`<ul class="newest">${newest}</ul>`}
<footer><a href="${path}">Read →</a>${formatLinks(label)}</footer>
</section>`;
}

function nextCheck({ health, nextCheckAt }: SourceStatus, now: number): Html | string {
  if (nextCheckAt === null) return health === "resting" ? "when asked for" : "stopped";
  return nextCheckAt <= now ? "now" : timeOf(nextCheckAt, now);
}
