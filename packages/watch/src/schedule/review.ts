import type { SourceList } from "../sources/source-list.ts";
import { BATCH, batches } from "../store/batches.ts";
import { pagesSince, readForeign, readRescheduled } from "../store/schedule.ts";
import { labelsOf } from "../store/sources.ts";
import type { Store } from "../store/store.ts";

/** Pages of the labels of sources whose stored time a loop must work out again, since it may want them sooner. */
export type Review = AsyncGenerator<string[]>;

/** All of a watcher's sources that were last scheduled with other settings than its own. */
export async function* reviewAll(store: Store, list: SourceList): Review {
  for (const sources of batches(list.configured.all))
    yield labelsOf(await store.read((db) => readForeign(db, list.key, { labels: labelsOf(sources) })));
  for (let afterId = list.hasSubscriptions ? 0 : undefined; afterId !== undefined; ) {
    const among = { afterId };
    const rows = await store.read((db) => readForeign(db, list.key, among));
    yield labelsOf(rows);
    afterId = rows[BATCH - 1]?.id;
  }
}

/** The sources that have been rescheduled since this time. With a key, only those under another. */
export async function* reviewSince(store: Store, time: number, key?: string): Review {
  for await (const rows of pagesSince(store, time, (db, after) => readRescheduled(db, after, key)))
    yield labelsOf(rows);
}
