import { sql } from "kysely";
import type { Db } from "../tables.ts";
import type { TextIndex } from "../text-index.ts";

/** Makes the table of {@link FTS5}. It holds no text, and its `ascii` tokenizer splits at no character past ASCII. */
export async function createTextIndex(db: Db): Promise<void> {
  const statements = [
    "create virtual table search_words using fts5(words, content = '', contentless_delete = 1, tokenize = ascii)",
    "create trigger forget_words after delete on search_entries begin delete from search_words where rowid = old.id; end",
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}

/** SQLite's full-text index. */
export const FTS5: TextIndex = {
  async add(db, entries) {
    // libsql binds each number as a real one, which FTS5 does not take for a rowid.
    const rows = entries.map(({ id, words }) => sql`(cast(${id} as integer), ${words})`);
    await sql`insert into search_words (rowid, words) values ${sql.join(rows)}`.execute(db);
  },
  matching(db, phrases) {
    const query = phrases.map((words) => `"${words.join(" ")}"`).join(" ");
    return db
      .selectFrom(sql`search_words`.as("found"))
      .select(sql<number>`found.rowid`.as("id"))
      .where(sql<boolean>`found.search_words match ${query}`);
  },
};
