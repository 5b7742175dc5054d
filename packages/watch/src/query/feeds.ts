import { mergeFeeds } from "@moonfeed/edit";
import { withoutSecrets } from "@moonfeed/fetch/internal";
import type { Feed, FeedItem } from "@moonfeed/model";
import type { WatchSource } from "../config/types.ts";
import { storedSecrets } from "../sources/secrets.ts";
import type { SourceList } from "../sources/source-list.ts";
import { readChannel, readContents } from "../store/items.ts";
import { readRecords } from "../store/sources.ts";
import { keptLength } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import type { MergeOptions, ReadOptions } from "../types.ts";
import { type ShownItem, shownItems } from "./items.ts";
import { toFeed } from "./view.ts";

const MERGED_ITEMS = 500;

/** A source's feed, as it is stored. */
export function readFeed(store: Store, source: WatchSource, options: ReadOptions): Promise<Feed> {
  return store.read(async (db) => {
    const [record] = await readRecords(db, [source]);
    const maxLength = keptLength(source, record?.state ?? {});
    const maxItems = Math.min(maxLength, options.maxItems ?? maxLength);
    // Items that were kept under another filter are left out only as they are read.
    const all = toFeed(source, await readContents(db, source, source.filter && maxItems > 0 ? maxLength : maxItems));
    const feed = { ...all, items: all.items.slice(0, maxItems) };
    // The secrets are read after the items, so they cover all that those may hold.
    return options.public ? withoutSecrets(feed, (await readRecords(db, [source])).flatMap(storedSecrets)) : feed;
  });
}

/** The newest stored items of all sources, each once and with its `source`. */
export async function readMergedFeed(store: Store, list: SourceList, options: MergeOptions): Promise<Feed> {
  const { maxItems = MERGED_ITEMS, urlOf } = options;
  const bySource = new Map<string, { feed: Feed; origin: string }>();
  /** By each item's `source`, which is its own object and passes through a merge. */
  const ranks = new Map<FeedItem["source"], number>();
  const merge = () => {
    const all = [...bySource.values()];
    return mergeFeeds(
      all.map(({ feed }) => feed),
      { title: "All items", fetchedFrom: all.map(({ origin }) => origin) },
    );
  };

  let [count, merged]: [number, Feed | undefined] = [maxItems + 20, undefined];
  for await (const shown of shownItems(store, list, options, { from: undefined, order: "desc", count })) {
    const { label, item, record } = shown;
    const group = bySource.get(label) ?? {
      feed: await emptyFeedOf(store, shown, options),
      origin: record.source.origin,
    };
    bySource.set(label, group);
    const source = item.source ?? { title: shown.feedTitle, url: urlOf?.(label) ?? group.feed.homePageUrl };
    group.feed.items.push({ ...item, source });
    if (ranks.set(source, ranks.size).size < count) continue;
    // Some are repeats, so more may be needed.
    const attempt = merge();
    count *= 2;
    if (attempt.items.length < maxItems) continue;
    merged = attempt;
    break;
  }
  merged ??= merge();
  // A merge knows nothing of when an undated item was first seen.
  const items = merged.items.sort((a, b) => (ranks.get(a.source) ?? 0) - (ranks.get(b.source) ?? 0));
  return { ...merged, homePageUrl: null, items: items.slice(0, maxItems) };
}

async function emptyFeedOf(store: Store, { row, record }: ShownItem, options: ReadOptions): Promise<Feed> {
  const feed = toFeed(record.source, { channel: await store.read((db) => readChannel(db, row.source_id)), items: [] });
  return options.public ? withoutSecrets(feed, storedSecrets(record)) : feed;
}
