import { setImmediate } from "node:timers/promises";
import { itemFilter } from "@moonfeed/edit/internal";
import { withoutSecrets } from "@moonfeed/fetch/internal";
import type { WatchSource } from "../config/types.ts";
import { hasPhrases, phrasesOf, textOf } from "../search/words.ts";
import { isPrivateSource, storedSecrets } from "../sources/secrets.ts";
import type { SourceList } from "../sources/source-list.ts";
import { batches } from "../store/batches.ts";
import { type ListedRow, listFound, listKept, type Range } from "../store/item-lists.ts";
import { readItems, sourceIdOf } from "../store/items.ts";
import { labelsOf, readRecords, type SourceRecord } from "../store/sources.ts";
import type { Store } from "../store/store.ts";
import type { Db } from "../store/tables.ts";
import type { ItemPage, ListOptions, ReadOptions, StoredItem } from "../types.ts";
import { titleOf } from "./view.ts";

const PAGE_ITEMS = 50;
const MAX_ROWS_AT_ONCE = 5000;
/** The most sources that a query names. */
const MAX_NAMED = 500;
/** A position, as the numbers that it is made of. The last must fit PostgreSQL's `integer`. */
const CURSOR = /^-?\d{1,16}(?:_\d{1,16}_-?\d{1,9})?$/;

/** An item as its reader may see it, with its row and its source. */
export interface ShownItem extends StoredItem {
  row: ListedRow;
  record: SourceRecord;
}

/** A page of the stored items, newest first. A cursor that cannot be read gives the first page. */
export async function readItemPage(store: Store, list: SourceList, options: ListOptions): Promise<ItemPage> {
  const { maxItems = PAGE_ITEMS } = options;
  const [before, after] = [options.before, options.after].map((text) =>
    text && CURSOR.test(text) ? text.split("_").map(Number) : undefined,
  );
  const found: ShownItem[] = [];
  const range = { from: after ?? before, order: after ? "asc" : "desc", count: maxItems + 1 } as const;
  for await (const shown of shownItems(store, list, options, range)) if (found.push(shown) > maxItems) break;
  const hasMore = found.length > maxItems;
  // The first page is always full, though new items have come since it was left.
  if (after && !hasMore) return readItemPage(store, list, { ...options, before: undefined, after: undefined });
  const page = after ? found.slice(0, maxItems).reverse() : found.slice(0, maxItems);
  const cursorAt = (index: number) => page.at(index)?.row.position.join("_") ?? null;
  return { items: page.map(toStored), newer: range.from ? cursorAt(0) : null, older: hasMore ? cursorAt(-1) : null };
}

/** One of a source's kept items. */
export function readStoredItem(store: Store, source: WatchSource, place: number, options: ReadOptions) {
  return store.read(async (db) => {
    const row = { label: source.label, source_id: await sourceIdOf(db, source.label), place, position: [] };
    const [shown] = await show(db, [{ row, source }], options, () => true);
    return shown ? toStored(shown) : null;
  });
}

/** Each item that a reader may see, from a position on. `count` is how many will probably be taken. */
export async function* shownItems(
  store: Store,
  list: SourceList,
  options: ListOptions,
  { from, order, count }: Omit<Range, "labels">,
): AsyncGenerator<ShownItem> {
  const { label, query } = options;
  const selected = label === undefined ? options.labels : [label];
  const named = selected && (await list.requireRecords(selected)).map(({ source }) => source);
  const only = label === undefined ? undefined : named?.[0];
  const phrases = query === undefined ? undefined : phrasesOf(query);
  // The index may have been built by a process that knew fewer secrets.
  const isStillFound = ({ item }: StoredItem) => !phrases || hasPhrases(textOf(item), phrases);
  const isShown = (source: WatchSource) => !(options.public && isPrivateSource(source));
  /** The sources that have been met, with `undefined` for those that are not shown. */
  const sources = new Map(named?.map((source) => [source.label, isShown(source) ? source : undefined]));
  let hasCountedShown = false;
  const range: Range = {
    from,
    order,
    count: Math.min(count, MAX_ROWS_AT_ONCE),
    labels: selected?.slice(),
  };
  if (range.labels?.length === 0) return;
  for (;;) {
    const rows = await store.read((db, _, index) =>
      phrases ? listFound(db, index, phrases, range) : listKept(db, range, only),
    );
    const unmet = [...new Set(labelsOf(rows))].filter((one) => !sources.has(one));
    for (const one of unmet) sources.set(one, undefined);
    for (const source of await list.findAll(unmet)) if (isShown(source)) sources.set(source.label, source);
    const wanted = rows.flatMap((row) => {
      const source = sources.get(row.label);
      return source && !row.isOutdated ? { row, source } : [];
    });
    for (const some of batches(wanted, Math.min(count, 100))) {
      yield* await store.read((db) => show(db, some, options, isStillFound));
    }
    if (rows.length < range.count) return;
    // A few sources may share a store with many that are not shown, whose rows need not all be passed over.
    if (!range.labels && !hasCountedShown && wanted.length < rows.length / 10) {
      hasCountedShown = true;
      range.labels = await labelsIfFew(list, isShown);
      if (range.labels?.length === 0) return;
    }
    range.from = rows.at(-1)?.position;
    range.count = Math.min(range.count * 2, MAX_ROWS_AT_ONCE);
    await setImmediate();
  }
}

/** The labels of the sources that are shown, if they are few enough for a query to name. */
async function labelsIfFew(list: SourceList, isShown: (source: WatchSource) => boolean): Promise<string[] | undefined> {
  const labels: string[] = [];
  for await (const page of list.pages())
    if (labels.push(...labelsOf(page.filter(isShown))) > MAX_NAMED) return undefined;
  return labels;
}

/** Reads the items of these rows. `isWanted` is asked about those that have lost a secret. */
async function show(
  db: Db,
  wanted: { row: ListedRow; source: WatchSource }[],
  options: ReadOptions,
  isWanted: (cleaned: StoredItem) => boolean,
): Promise<ShownItem[]> {
  const items = await readItems(
    db,
    wanted.map(({ row }) => row),
  );
  // The secrets are read after the items, so they cover all that those may hold.
  const records = await readRecords(db, [...new Set(wanted.map(({ source }) => source))]);
  const views = new Map(
    records.map((record) => {
      const secrets = storedSecrets(record);
      return [
        record.source,
        { record, secrets, feedTitle: titleOf(record, secrets), passes: itemFilter(record.source.filter) },
      ];
    }),
  );
  return wanted.flatMap(({ row, source }, index) => {
    const [stored, view] = [items[index], views.get(source)];
    // Items that were kept under another filter are left out only as they are read.
    if (!stored || !view?.passes(stored)) return [];
    const { record, secrets, feedTitle } = view;
    const item = options.public ? withoutSecrets(stored, secrets) : stored;
    const language = source.channel.language ?? item.language;
    const shown = { label: row.label, place: row.place, feedTitle, language, item, row, record };
    return item === stored || isWanted(shown) ? shown : [];
  });
}

function toStored({ label, place, feedTitle, language, item }: ShownItem): StoredItem {
  return { label, place, feedTitle, language, item };
}
