import { withoutSecrets } from "@moonfeed/fetch/internal";
import type { FeedItem } from "@moonfeed/model";
import type { FieldCounts, ScrapedPage, ScrapeSource } from "@moonfeed/scrape/internal";
import type { WatchSettings, WatchSource } from "../config/types.ts";
import { lengthLeft } from "../schedule/next-check.ts";
import { secretsOf } from "../sources/secrets.ts";
import type { SourceState } from "../store/state.ts";
import { compare, type StoredSource } from "./compare.ts";
import type { CheckFindings } from "./feed.ts";
import { listingOf } from "./page-listing.ts";
import { isBefore, PageMemory, printOf } from "./page-memory.ts";
import { orThrow } from "./read-page.ts";
import { firstRequest } from "./request.ts";
import { readScrapyardCache } from "./scrapyard-cache.ts";
import { runReader } from "./threads.ts";

/** The default `parse-memory` for a page. Its tree takes many times its size, and one of 64 MiB must fit. */
const PAGE_MEGABYTES = 4096;

/** Where a scrape starts from. */
export interface Start extends Pick<SourceState, "succeededAt" | "move" | "etag" | "lastModified"> {
  memory: PageMemory;
  /** The memory is empty, or may be of another page. */
  isNewOrigin: boolean;
}

/** Scrapes a source, conditionally and from where it has moved to. `kept` are the items of its feed. */
export async function checkPage(
  stored: StoredSource,
  kept: FeedItem[],
  settings: WatchSettings,
  signal: AbortSignal | undefined,
): Promise<CheckFindings> {
  const { source, state, known, isNewOrigin } = stored;
  const { fullIdOf } = await import("@moonfeed/scrape/internal");
  const memory = new PageMemory(known, state.originKey === null ? await readScrapyardCache(source, settings) : kept);
  const pages: ScrapedPage[] = [];
  for await (const page of readPages(source, settings, { ...state, memory, isNewOrigin }, signal)) pages.push(page);
  const [first] = pages as [ScrapedPage];
  const move = first.move ?? state.move;
  if (first.isUnchanged) return { update: null, state: { ...first.validators, move, warning: state.warning } };

  const listing = listingOf(source, memory, { items: pages.flatMap(({ items }) => items), fullIdOf, isNewOrigin });
  const secrets = secretsOf(source, [move?.url ?? "", ...pages.map(({ url }) => url)]);
  // A script that started from an index, or stopped at its `lengthLeft`, may have more though this page stays the same.
  const mayHaveMore =
    source.kind === "extractor" &&
    (first.shown === 0
      ? first.next !== null
      : pages.flatMap(({ unseen }) => unseen).length === lengthLeft(source, state.succeededAt, Date.now()));
  return {
    update: compare({ ...stored, now: Date.now() }, { ...listing, secrets }),
    state: {
      etag: null,
      lastModified: null,
      ...(!mayHaveMore && first.validators),
      move,
      warning: withoutSecrets((await warningsOf(source, pages)).join("; "), secrets) || null,
    },
    trail: first.trail,
  };
}

/** The pages of one check. It stops at a known item that is not pinned. A first check stops when the feed is full. */
export async function* readPages(
  source: WatchSource,
  settings: WatchSettings,
  { memory, isNewOrigin, succeededAt, move, etag, lastModified }: Start,
  signal: AbortSignal | undefined,
): AsyncGenerator<ScrapedPage> {
  const { scrapePages } = await import("@moonfeed/scrape/internal");
  // A new origin counts as the same page only if it shows a known item, so the script must not be told to skip those.
  const preexists = isNewOrigin && memory.known.length > 0 ? [] : memory.kept;
  const pageSettings = { ...settings, parseMemoryMegabytes: settings.parseMemoryMegabytes ?? PAGE_MEGABYTES };
  const pages = scrapePages(scrapeSourceOf(source), {
    known: memory.kept,
    knownIds: memory.known.map(({ key }) => key),
    preexists,
    // With no dates, only a known item shows where the news ends.
    rerunsIfEmpty: preexists.length > 0 && !Number.isFinite(memory.oldest),
    lengthLeft: lengthLeft(source, isNewOrigin ? null : succeededAt, Date.now()),
    directory: settings.directory,
    firstRequest: firstRequest(source, move),
    validators: { etag, lastModified },
    requestTimeoutMs: settings.requestTimeoutSeconds * 1000,
    scriptTimeoutMs: settings.scriptTimeoutSeconds * 1000,
    retries: settings.maxRetries,
    readPageWith: async (page) => orThrow(await runReader("readWebPage", page, page.text.length, pageSettings, signal)),
    signal,
  });
  let [count, hasPinned] = [0, false];
  for await (const page of pages) {
    const { items } = page;
    const lastKnown = memory.recall(items, items.map(printOf)).findLastIndex(({ isKnown }) => isKnown);
    // Pinned items push old ones to page 2, where no earlier check saw them. What stands below a known item is not new.
    yield hasPinned && lastKnown >= 0 ? { ...page, items: items.slice(0, lastKnown + 1) } : page;
    const isPinned = count === 0 && lastKnown >= 0 && lastKnown < items.length >> 1;
    hasPinned ||= isPinned;
    count += items.length;
    if (page.next === null || (lastKnown >= 0 && !isPinned)) return;
    const isAllOld = preexists.length > 0 && items.length > 0 && items.every((item) => isBefore(item, memory.oldest));
    if (isAllOld || (isNewOrigin && count >= source.maxLength)) return;
  }
}

/** A source as the scraper takes it. */
export function scrapeSourceOf({ entry, headers }: WatchSource): ScrapeSource {
  return { ...entry, headers };
}

/** For each field, in how many items of these pages it has a value. */
export function countsOf(pages: ScrapedPage[]): FieldCounts {
  const counts: Record<string, number> = {};
  for (const [field, count] of pages.flatMap((page) => Object.entries(page.counts)))
    counts[field] = (counts[field] ?? 0) + count;
  return counts;
}

/** What these pages show to be wrong with a source's selectors, short of failing it. */
export async function warningsOf(source: WatchSource, pages: ScrapedPage[]): Promise<string[]> {
  const { findsNothing } = await import("@moonfeed/scrape/internal");
  const empty = Object.entries(countsOf(pages)).flatMap(([field, count]) => (count === 0 ? field : []));
  return [
    ...empty.map((field) => findsNothing(field as keyof FieldCounts, scrapeSourceOf(source))),
    ...pages.flatMap(({ warning }) => warning ?? []),
  ];
}
