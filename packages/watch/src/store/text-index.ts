import type { SelectQueryBuilder } from "kysely";
import type { Phrase } from "../search/words.ts";
import type { Db } from "./tables.ts";

/**
 * The database's full-text index, which is all that differs between databases in a search.
 *
 * Text has been cut into words already, so the index must split it at spaces alone and take each word as it is. A word
 * has no ASCII but `a` to `z` and digits. An entry must go when its row of `search_entries` is deleted.
 */
export interface TextIndex {
  /** Adds the words of new rows of `search_entries`. They come in the order of their ids. */
  add(db: Db, entries: { id: number; words: string }[]): Promise<void>;
  /** A query for the ids of the entries that have all of these phrases, of which there is at least one. */
  matching(db: Db, phrases: Phrase[]): SelectQueryBuilder<object, never, { id: number }>;
}
