import { sql } from "kysely";
import type { Db } from "../tables.ts";
import type { TextIndex } from "../text-index.ts";

/** Makes the table of {@link GIN}. A `tsvector` would lose phrases: it tells only 16,383 positions apart, and 256 of a word. */
export async function createTextIndex(db: Db): Promise<void> {
  await sql`create table search_words (
    id bigint primary key references search_entries on delete cascade,
    words text collate "C" not null
  )`.execute(db);
  await sql`create index search_words_by_word on search_words using gin (string_to_array(words, ' '))`.execute(db);
}

/** PostgreSQL's inverted index. It finds the entries that have all of the words, and those are then read for their order. */
export const GIN: TextIndex = {
  async add(db, entries) {
    const rows = entries.map(({ id, words }) => sql`(${id}, ${` ${words} `})`);
    await sql`insert into search_words (id, words) values ${sql.join(rows)}`.execute(db);
  },
  matching(db, phrases) {
    const inOrder = phrases
      .filter((words) => words.length > 1)
      .map((words) => sql`strpos(found.words, ${` ${words.join(" ")} `}) > 0`);
    // Where the server reads entries in order instead of using the index, this slower test must come last.
    const hasAll = sql`string_to_array(found.words, ' ') @> ${phrases.flat()}::text[]`;
    return db
      .selectFrom(sql`search_words`.as("found"))
      .select(sql<number>`found.id`.as("id"))
      .where(sql<boolean>`${sql.join([...inOrder, hasAll], sql` and `)}`);
  },
};
