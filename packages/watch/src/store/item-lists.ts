import type { WatchSource } from "../config/types.ts";
import type { Phrase } from "../search/words.ts";
import { type ItemKey, sourceIdOf } from "./items.ts";
import { asId, sourceWord } from "./search-entries.ts";
import type { Db } from "./tables.ts";
import type { TextIndex } from "./text-index.ts";

/** A kept item in a list. */
export interface ListedRow extends ItemKey {
  label: string;
  /** Its values of the columns that the list is ordered by. */
  position: number[];
  /** A search has found words of an item that has since been edited or cut. */
  isOutdated?: boolean;
}

/** A part of a list. It goes on from a position, so a deep part costs no more than the first. */
export interface Range {
  from: number[] | undefined;
  /** With `"desc"`, toward the older items. */
  order: "asc" | "desc";
  count: number;
  /** Only the items of these sources. */
  labels: string[] | undefined;
}

/** The kept items by date or, for a source that is not sorted, in the order that they were found in. */
export async function listKept(
  db: Db,
  { from, order, count, labels }: Range,
  only?: WatchSource,
): Promise<ListedRow[]> {
  const [time = 0, sourceId = 0, place = 0] = from ?? [];
  const beyond = order === "desc" ? "<" : ">";
  const isByDate = only?.sort ?? true;
  const rows = await db
    .selectFrom("items")
    .innerJoin("sources", "sources.id", "items.source_id")
    .select(["label", "sort_at", "source_id", "place"])
    .where("digest", "is not", null)
    .$if(labels !== undefined, (query) => query.where("label", "in", labels ?? []))
    .$if(from !== undefined, (query) =>
      query.where(({ eb, refTuple, tuple }) =>
        isByDate
          ? eb(refTuple("sort_at", "source_id", "place"), beyond, tuple(time, sourceId, place))
          : eb("place", beyond, place),
      ),
    )
    .$if(isByDate, (query) => query.orderBy("sort_at", order).orderBy("source_id", order))
    .orderBy("place", order)
    .limit(count)
    .execute();
  return rows.map(({ sort_at, ...row }) => ({ ...row, position: [sort_at, row.source_id, row.place] }));
}

/** The kept items that have all of these phrases, by date. */
export async function listFound(db: Db, index: TextIndex, phrases: Phrase[], range: Range): Promise<ListedRow[]> {
  const { from, order, count, labels } = range;
  if (phrases.length === 0) return [];
  const ofSource = labels?.length === 1 ? [[sourceWord(await sourceIdOf(db, labels[0] as string))]] : [];
  const rows = await db
    .selectFrom(index.matching(db, [...phrases, ...ofSource]).as("hits"))
    .innerJoin("search_entries as entries", "entries.id", "hits.id")
    .innerJoin("sources", "sources.id", "entries.source_id")
    .select(["hits.id", "label", "entries.source_id", "entries.place", "entries.digest"])
    // As a join, this makes PostgreSQL expect one row, and so read every hit of a common word.
    .select((eb) =>
      eb
        .selectFrom("items")
        .select("items.digest")
        .whereRef("items.source_id", "=", "entries.source_id")
        .whereRef("items.place", "=", "entries.place")
        .as("current"),
    )
    .$if(labels !== undefined, (query) => query.where("label", "in", labels ?? []))
    .$if(from !== undefined, (query) => query.where("hits.id", order === "desc" ? "<" : ">", asId(from?.[0] ?? 0)))
    .orderBy("hits.id", order)
    .limit(count)
    .execute();
  return rows.map(({ id, digest, current, ...row }) => ({
    ...row,
    position: [Number(id)],
    isOutdated: digest !== current,
  }));
}
