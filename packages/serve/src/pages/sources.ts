import type { SourceSummary, TargetStatus } from "@moonfeed/watch/internal";
import { html, raw } from "hono/html";
import type { Catalog } from "../catalog.ts";
import { causeOfDelivery } from "../causes.ts";
import { Directory, type Health, type SourceFilter } from "../directory.ts";
import { feedPath, readingPath, withQuery } from "../paths.ts";
import { causeNote, HEALTH_NAMES, healthOf, nextCheckOf, troubleOf } from "./health.ts";
import { dotted, formatLinks, type Html, type Page } from "./layout.ts";
import { pager } from "./pager.ts";
import { counted, shorten, withCommas } from "./text.ts";
import { timeOf } from "./times.ts";

const SOURCES_PER_PAGE = 100;

/** The sources that pass a filter, with those in trouble first, and the targets. */
export async function sourcesPage(
  catalog: Catalog,
  filter: SourceFilter,
  askedPage: string | undefined,
): Promise<Page> {
  const [directory, targets] = [await catalog.directory(), await catalog.targets()];
  const { sources, itemCount } = directory;
  const found = directory.find(filter);
  const last = Math.max(1, Math.ceil(found.length / SOURCES_PER_PAGE));
  const page = Math.min(Math.max(Math.floor(Number(askedPage)) || 1, 1), last);
  const pathOf = (to: number) => (to < 1 || to > last ? null : withQuery("/", { ...filter, page: String(to) }));
  const shown = found.slice((page - 1) * SOURCES_PER_PAGE, page * SOURCES_PER_PAGE);
  const now = Date.now();

  const isFiltered = Object.values(filter).some(Boolean);
  const total = `${isFiltered ? `${withCommas(found.length)} of ` : ""}${counted(sources.length, "source")}`;
  const nothing =
    sources.length > 0
      ? html`No source matches. <a href="/">Show all</a>`
      : html`There are no sources yet. Add one with <code>moonfeed subscribe URL</code>, or in <code>feeds.json</code>.`;
  const body = html`<div class="lead">
<div><h1>Sources</h1><p class="quiet">${dotted(total, !isFiltered && counted(itemCount, "item"))}</p></div>
${formatLinks({}, html`<a href="/feeds.opml">OPML</a>`)}
</div>
${targets.length > 0 && html`<ul class="card rows targets" aria-label="Targets">${targets.map((target) => targetRow(target, now))}</ul>`}
${sources.length > 0 && filters(directory, filter)}
${shown.length === 0 ? html`<p class="card empty">${nothing}</p>` : sourceList(shown, catalog.isPublic, now)}
${pager(["← Previous", pathOf(page - 1)], `Page ${page} of ${last}`, ["Next →", pathOf(page + 1)])}`;
  return { title: "Sources", kind: "sources", feed: {}, body };
}

function filters(directory: Directory, filter: SourceFilter): Html {
  const { folders } = directory;
  // The counts for `ok`, `failing` and so on follow the search and the folder, but not the chosen health.
  const { counts, sources } =
    filter.q || filter.folder ? new Directory(directory.find({ ...filter, health: undefined })) : directory;
  const option = (path: string) =>
    html`<option value="${path}"${path === filter.folder && raw(" selected")}>${shorten(path, 60)}</option>`;
  const chip = (health: string | undefined, name: string, count: number) =>
    html`<a class="${health ?? "any"}" href="${withQuery("/", { ...filter, health })}"${health === filter.health && raw(' aria-current="true"')}>${name} <b>${withCommas(count)}</b></a>`;
  const chips = (Object.keys(HEALTH_NAMES) as Health[])
    .filter((health) => counts[health] > 0 || health === filter.health)
    .map((health) => chip(health, HEALTH_NAMES[health], counts[health]));
  return html`<div class="filters"><form class="find" action="/" role="search">
<input type="search" name="q" value="${filter.q}" aria-label="Name or address" placeholder="Name or address" dir="auto">
${folders.length > 0 && html`<select name="folder" aria-label="Folder"><option value="">All folders</option>${folders.map(option)}</select>`}
${filter.health && html`<input type="hidden" name="health" value="${filter.health}">`}
<button class="button">Filter</button>
</form>
<nav class="chips" aria-label="Health">${chip(undefined, "All", sources.length)}${chips}</nav></div>`;
}

function sourceList(sources: SourceSummary[], isPublic: boolean, now: number): Html {
  return html`<div class="card sources">
<div class="columns" aria-hidden="true"><span>Name</span><span>Health</span><span>Items</span><span>Last check</span><span>Next check</span><span></span></div>
<ul class="rows" aria-label="Sources">${sources.map((source) => sourceRow(source, isPublic, now))}</ul>
</div>`;
}

function sourceRow(source: SourceSummary, isPublic: boolean, now: number): Html {
  const { label, title, origin, folders, itemCount, cutCount, lastCheckAt } = source;
  const host = origin.replace(/^\w+:\/\/(?:[^/]*@)?(?:www\.)?([^/?]*).*/s, "$1");
  const folder = folders.length > 0 && html`<bdi>${shorten(folders.join(" / "), 80)}</bdi>`;
  const place = html`${folder}<span class="host">${folder && " · "}${shorten(host, 80)}</span>`;
  const cut =
    cutCount > 0 &&
    html` <span title="max-length has cut the older ones">of ${withCommas(itemCount + cutCount)}</span>`;
  return html`<li class="source">
<p class="name"><a href="${readingPath({ label })}"><bdi>${shorten(title, 120)}</bdi></a> <span class="quiet small">${place}</span></p>
${healthOf(source)}
<p class="facts"><span>${withCommas(itemCount)}${cut}<i> ${itemCount + cutCount === 1 ? "item" : "items"}</i></span>
<span><i>checked </i>${lastCheckAt === null ? "never" : timeOf(lastCheckAt, now)}</span>
<span class="next"><i>next </i>${nextCheckOf(source, now)}</span></p>
<a class="feed small" href="${feedPath({ label }, "rss")}">RSS</a>
${troubleOf(source, isPublic)}
</li>`;
}

function targetRow({ name, pending, setAside, pausedUntil, error }: TargetStatus, now: number): Html {
  const backlog = dotted(
    pending > 0 ? `${counted(pending, "change")} waiting` : "Nothing waiting",
    setAside > 0 && html`${withCommas(setAside)} set aside for <code>moonfeed retry</code>`,
    pausedUntil !== null && html`goes on ${timeOf(pausedUntil, now)}`,
  );
  const [health, word] = error ? ["failing", "Failing"] : ["ok", "Healthy"];
  return html`<li class="target">
<p><span class="quiet">Target</span> <b><bdi>${shorten(name, 80)}</bdi></b> <span class="quiet small backlog">${backlog}</span></p>
<span class="health ${health}">${word}</span>
${error && causeNote(causeOfDelivery(error))}
</li>`;
}
