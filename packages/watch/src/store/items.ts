import { hash } from "@moonfeed/core/internal";
import type { ItemPrint } from "@moonfeed/edit/internal";
import type { FeedItem } from "@moonfeed/model";
import type { Channel, WatchSource } from "../config/types.ts";
import { batches } from "./batches.ts";
import type { Db, Tables } from "./tables.ts";

/** How an item is known again, whether or not it is still kept. */
export interface ItemMemory extends ItemPrint {
  /** The id that it is announced and served under, unique in its source. */
  id: string;
  /** Its {@link titleKey}, if that is known. */
  title?: string | undefined;
  /** The content hashes of its earlier versions, the latest first. */
  versions?: string[] | undefined;
  /** Of a scraped item: a hash of another id that it may be listed under, as when a second item comes to share its link. */
  alias?: string | undefined;
  /** The source's filter left it out, so nobody has heard of it. */
  isFiltered?: true | undefined;
}

/** An item's row. Where it has a `digest` and no `json`, the stored JSON stays. */
export type ItemRow = Omit<Tables["items"], "source_id">;

/** What tells an item from all others in the store. */
export type ItemKey = Pick<Tables["items"], "source_id" | "place">;

/** An item that has been seen. */
export interface KnownItem extends ItemMemory {
  row: Omit<ItemRow, "json">;
}

/** What a check does to a source's items. */
export interface ItemWrites {
  forgotten: number[];
  rows: ItemRow[];
}

/** Stands for what no change to the reader's encodings or white space alters in a title. */
export function titleKey({ title }: FeedItem): string {
  return hash(title?.replace(/\W+/g, "") ?? "").slice(0, 8);
}

/** All the items that a source has been seen to have, the top one first. */
export async function readKnown(db: Db, sourceId: number): Promise<KnownItem[]> {
  const rows = await db
    .selectFrom("items")
    .select(["place", "first_seen_at", "sort_at", "departure", "digest", "print"])
    .where("source_id", "=", sourceId)
    .orderBy("place", "desc")
    .execute();
  return rows.map((row) => Object.assign(JSON.parse(row.print), { row }));
}

/** A source's channel and its first items, if a check has succeeded. */
export async function readContents(db: Db, { label, sort }: WatchSource, maxItems: number) {
  const source = await db.selectFrom("sources").select(["id", "channel"]).where("label", "=", label).executeTakeFirst();
  if (!source?.channel) return undefined;
  const rows = await db
    .selectFrom("items")
    .select("json")
    .where("source_id", "=", source.id)
    .where("digest", "is not", null)
    .$if(sort, (query) => query.orderBy("sort_at", "desc"))
    .orderBy("place", "desc")
    .limit(maxItems)
    .execute();
  return { channel: JSON.parse(source.channel) as Channel, items: rows.map(({ json }) => readItem(json)) };
}

/** A source's number, or 0, which none has. */
export async function sourceIdOf(db: Db, label: string): Promise<number> {
  return (await db.selectFrom("sources").select("id").where("label", "=", label).executeTakeFirst())?.id ?? 0;
}

/** A source's own fields, as far as they are known. */
export async function readChannel(db: Db, sourceId: number): Promise<Partial<Channel>> {
  const source = await db.selectFrom("sources").select("channel").where("id", "=", sourceId).executeTakeFirst();
  return JSON.parse(source?.channel ?? "{}");
}

/** These items, in their order, with a gap for each that is not kept. There may be a hundred or so. */
export async function readItems(db: Db, keys: ItemKey[]): Promise<(FeedItem | undefined)[]> {
  if (keys.length === 0) return [];
  const rows = await db
    .selectFrom("items")
    .select(["source_id", "place", "json"])
    .where((eb) => eb.or(keys.map(({ source_id, place }) => eb.and({ source_id, place }))))
    .execute();
  const byKey = new Map(rows.map(({ source_id, place, json }) => [`${source_id} ${place}`, json]));
  return keys.map(({ source_id, place }) => {
    const json = byKey.get(`${source_id} ${place}`) ?? null;
    return json === null ? undefined : readItem(json);
  });
}

/** Those of these places that a source has rows at, each with its item if that is kept. */
export async function readStoredAt(db: Db, sourceId: number, places: number[]): Promise<Map<number, FeedItem | null>> {
  const stored = new Map<number, FeedItem | null>();
  for (const some of batches(places)) {
    const query = db.selectFrom("items").select(["place", "json"]).where("source_id", "=", sourceId);
    for (const { place, json } of await query.where("place", "in", some).execute())
      stored.set(place, json === null ? null : readItem(json));
  }
  return stored;
}

/** Writes what some checks have changed. */
export async function writeItems(db: Db, writes: (ItemWrites & { sourceId: number })[]): Promise<void> {
  for (const { sourceId, forgotten } of writes) {
    for (const places of batches(forgotten))
      await db.deleteFrom("items").where("source_id", "=", sourceId).where("place", "in", places).execute();
  }
  const rows = writes.flatMap(({ sourceId, rows }) => rows.map((row) => ({ source_id: sourceId, ...row })));
  for (const some of batches(rows, 50)) {
    await db
      .insertInto("items")
      .values(some)
      .onConflict((conflict) =>
        conflict.columns(["source_id", "place"]).doUpdateSet((eb) => ({
          sort_at: eb.ref("excluded.sort_at"),
          departure: eb.ref("excluded.departure"),
          digest: eb.ref("excluded.digest"),
          print: eb.ref("excluded.print"),
          json: eb
            .case()
            .when("excluded.digest", "is not", null)
            .then(eb.fn.coalesce("excluded.json", "items.json"))
            .end(),
        })),
      )
      .execute();
  }
}

function readItem(json: string | null): FeedItem {
  const item: FeedItem | null = JSON.parse(json ?? "");
  if (typeof item?.id !== "string") throw new TypeError("This is no item");
  return item;
}
