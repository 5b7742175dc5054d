import { sql } from "kysely";
import { batches } from "./batches.ts";
import { lock } from "./revisions.ts";
import type { Db, Tables } from "./tables.ts";
import type { TextIndex } from "./text-index.ts";

/**
 * An entry's id is its item's second, and a count within that. So a full-text index, which gives its matches in the
 * order of their ids, gives the newest first, and a page of a common word costs no more than one of a rare word.
 */
const IDS_IN_A_SECOND = 2 ** 20;

/** A kept item, as far as the index must know it. */
export type Indexable = Pick<Tables["items"], "place" | "sort_at"> & { digest: string };

/** An id in a query. libsql binds each number as a real one, for which FTS5 would not narrow its search. */
export const asId = (id: number) => sql<number>`cast(${id} as bigint)`;

/** A word that all of a source's entries have, and no text or query can. With it, the index alone narrows a search. */
export const sourceWord = (sourceId: number) => `§${sourceId}`;

const secondOf = ({ sort_at }: Indexable) => Math.min(Math.max(Math.floor(sort_at / 1000), 0), 2 ** 32);

/** The labels of the sources whose items the index lacks, the last to have changed first. */
export async function labelsUnindexed(db: Db): Promise<string[]> {
  const query = db.selectFrom("sources").select("label").where("unindexed_since", "is not", null);
  return (await query.orderBy("unindexed_since", "desc").execute()).map(({ label }) => label);
}

/** The key under which each of a batch of sources was last indexed. */
export async function readIndexKeys(db: Db, labels: string[]): Promise<Map<string, string | null>> {
  const rows = await db.selectFrom("sources").select(["label", "index_key"]).where("label", "in", labels).execute();
  return new Map(rows.map(({ label, index_key }) => [label, index_key]));
}

/** Has these sources looked at again. */
export async function markUnindexed(db: Db, labels: string[]): Promise<void> {
  const query = db.updateTable("sources").set({ unindexed_since: 0 }).where("label", "in", labels);
  await query.where("unindexed_since", "is", null).execute();
}

/** What the index lacks of a source, oldest first, and the places of its entries that are out of date. */
export async function readIndexGap(db: Db, label: string, key: string) {
  const source = await db
    .selectFrom("sources")
    .select(["id", "unindexed_since", "index_key"])
    .where("label", "=", label)
    .executeTakeFirst();
  if (!source) return undefined;
  const kept = await db
    .selectFrom("items")
    .select(["place", "sort_at", "digest"])
    .where("source_id", "=", source.id)
    .where("digest", "is not", null)
    .$castTo<Indexable>()
    .execute();
  const entries = await db
    .selectFrom("search_entries")
    .select(["id", "place", "digest"])
    .where("source_id", "=", source.id)
    .execute();
  const missing = new Map(kept.map((row) => [row.place, row]));
  const outdated: number[] = [];
  for (const { id, place, digest } of entries) {
    const row = missing.get(place);
    const isCurrent = row?.digest === digest && secondOf(row) === Math.floor(Number(id) / IDS_IN_A_SECOND);
    if (isCurrent && source.index_key === key) missing.delete(place);
    else outdated.push(place);
  }
  const oldestFirst = [...missing.values()].sort((a, b) => a.sort_at - b.sort_at || a.place - b.place);
  return { sourceId: source.id, since: source.unindexed_since, missing: oldestFirst, outdated };
}

/** One step toward a source's index. */
export interface IndexStep {
  sourceId: number;
  key: string;
  outdated: number[];
  added: (Indexable & { words: string })[];
  /** The source's `unindexed_since`, if this step completes it. A check may have changed it again since. */
  completes: number | null;
}

/** Takes entries out of the index and puts others in. */
export async function writeIndexStep(db: Db, index: TextIndex, step: IndexStep): Promise<void> {
  const { sourceId, key, outdated, added, completes } = step;
  await lock(db);
  const source = db.updateTable("sources").where("id", "=", sourceId);
  if (!(await source.set({ index_key: key }).executeTakeFirstOrThrow()).numUpdatedRows) return;
  if (completes !== null)
    await source.set({ unindexed_since: null }).where("unindexed_since", "=", completes).execute();
  // Another server may have added the same items in the meantime.
  for (const places of batches([...outdated, ...added.map(({ place }) => place)])) {
    await db.deleteFrom("search_entries").where("source_id", "=", sourceId).where("place", "in", places).execute();
  }
  if (added.length === 0) return;
  const entries: (IndexStep["added"][number] & { id: number })[] = [];
  for (const item of added) {
    const [first, last] = [secondOf(item) * IDS_IN_A_SECOND, entries.at(-1)?.id ?? -1];
    entries.push({ ...item, id: last >= first ? last + 1 : await freeId(db, first) });
  }
  const rows = entries.map(({ id, place, digest }) => ({ id, source_id: sourceId, place, digest }));
  await db.insertInto("search_entries").values(rows).execute();
  await index.add(
    db,
    entries.map(({ id, words }) => ({ id, words: `${words} ${sourceWord(sourceId)}` })),
  );
}

async function freeId(db: Db, first: number): Promise<number> {
  const { taken } = await db
    .selectFrom("search_entries")
    .select(({ fn }) => fn.max<number | null>("id").as("taken"))
    .where("id", ">=", first)
    .where("id", "<", first + IDS_IN_A_SECOND)
    .executeTakeFirstOrThrow();
  return taken === null ? first : Number(taken) + 1;
}
