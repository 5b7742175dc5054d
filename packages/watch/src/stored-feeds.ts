import { mergeFeeds } from "@moonfeed/core";
import { withoutSecrets } from "@moonfeed/fetch";
import type { Feed } from "@moonfeed/model";
import type { WatchSource } from "./config/types.ts";
import { isPrivateSource, secretsOf } from "./secrets.ts";
import type { SourceList } from "./source-list.ts";
import { readContents, readNewest, readPlaces } from "./store/items.ts";
import { readRecords } from "./store/sources.ts";
import type { Store } from "./store/store.ts";
import type { Db } from "./store/tables.ts";
import type { ReadOptions } from "./types.ts";
import { toFeed } from "./view.ts";

const MERGED_ITEMS = 500;

/** A source's feed, as it is stored. */
export function readFeed(store: Store, source: WatchSource, options: ReadOptions): Promise<Feed> {
  const maxItems = Math.min(source.maxLength, options.maxItems ?? source.maxLength);
  return store.read(async (db) => {
    // Items that were kept under another filter are left out only as they are read.
    const feed = toFeed(source, await readContents(db, source, source.filter ? source.maxLength : maxItems));
    return forReader(db, source, { ...feed, items: feed.items.slice(0, maxItems) }, options);
  });
}

/** The newest stored items of all sources, each once and with its `source`. */
export async function readMergedFeed(
  store: Store,
  list: SourceList,
  { maxItems = MERGED_ITEMS, urlOf, ...options }: ReadOptions & { urlOf?: (label: string) => string },
): Promise<Feed> {
  const feeds: Feed[] = [];
  const fetchedFrom: string[] = [];
  /** By each item's `source`, which is its own object and passes through a merge. */
  const ranks = new Map<unknown, number>();
  // Some rows are of other lists or are repeats, so more may be needed.
  for (let offset = 0, count = maxItems + 20; ; offset += count, count = Math.min(count * 2, 10_000)) {
    const rows = await store.read((db) => readNewest(db, offset, count));
    const bySource = new Map<number, { source: WatchSource; ranks: Map<number, number> }>();
    for (const [index, { label, source_id, place }] of rows.entries()) {
      const source = list.get(label);
      if (!source || (options.public && isPrivateSource(source))) continue;
      const group = bySource.get(source_id) ?? { source, ranks: new Map() };
      bySource.set(source_id, group);
      group.ranks.set(place, offset + index);
    }
    for (const [id, { source, ranks: byPlace }] of bySource) {
      const feed = await store.read(async (db) => {
        const { channel, items } = await readPlaces(db, id, [...byPlace.keys()]);
        const shown = await forReader(db, source, { channel, items: [...items.values()] }, options);
        const { title, homePageUrl } = toFeed(source, { channel: shown.channel, items: [] });
        for (const [index, place] of [...items.keys()].entries()) {
          const item = shown.items[index];
          if (!item) continue;
          item.source ??= { title, url: urlOf?.(source.label) ?? homePageUrl };
          ranks.set(item.source, byPlace.get(place) ?? 0);
        }
        return toFeed(source, shown);
      });
      feeds.push(feed);
      fetchedFrom.push(source.origin);
    }
    const merged = mergeFeeds(feeds, { title: "All items", fetchedFrom });
    if (merged.items.length < maxItems && rows.length === count) continue;
    // A merge knows nothing of when an undated item was first seen.
    const rankOf = ({ source }: Feed["items"][number]) => ranks.get(source) ?? 0;
    return {
      ...merged,
      homePageUrl: null,
      items: merged.items.sort((a, b) => rankOf(a) - rankOf(b)).slice(0, maxItems),
    };
  }
}

/** Data of a source as its owner sees it or, for the public, without the secrets that it has or has had. */
async function forReader<Data>(db: Db, source: WatchSource, data: Data, options: ReadOptions): Promise<Data> {
  if (!options.public) return data;
  const [record] = await readRecords(db, [source]);
  return withoutSecrets(data, [...secretsOf(source), ...(record?.state.secrets ?? [])]);
}
