import { join } from "node:path";
import { FeedError } from "@moonfeed/model";
import { Kysely, SqliteDialect, sql } from "kysely";
import { type Connection, tooNew } from "../store.ts";
import { createTables, type Db, FORMAT, type Tables } from "../tables.ts";
import { SqliteFile } from "./file.ts";
import { migrateFormat1 } from "./format-1.ts";
import { FilePresence } from "./presence.ts";
import { createTextIndex, FTS5 } from "./text-index.ts";

/** "MOON", which tells a store from any other SQLite file. */
const APPLICATION_ID = 0x4d4f4f4e;

/** Opens the store's file, making it or bringing it up to the current format. */
export async function connectSqlite(path: string): Promise<Connection> {
  const Database = await loadLibsql();
  const file = new SqliteFile(Database, path);
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: file }) });
  try {
    const format = await formatOf(db, path);
    file.useLog();
    if (format < FORMAT) await db.transaction().execute((transaction) => upgrade(transaction, path));
    const presence = new FilePresence(Database, join(path, "../moonfeed.locks"));
    const close = () => {
      presence.close();
      return db.destroy();
    };
    return { db, presence, textIndex: FTS5, close };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

/** It is an optional dependency, so that the rest installs where it has no binary. */
async function loadLibsql() {
  try {
    return (await import("libsql")).default;
  } catch (cause) {
    const message =
      `Watching needs the package libsql and its binary for ${process.platform} on ${process.arch}, and one is missing. ` +
      "It has binaries for Linux, macOS and Windows on x64. There, install again without --omit=optional.";
    throw new FeedError("StoreUnusable", message, { cause });
  }
}

/** All of it is one transaction, so a kill leaves the old format whole. */
async function upgrade(db: Db, path: string): Promise<void> {
  // Another process may have got here first.
  const format = await formatOf(db, path);
  const create = async () => {
    await createTables(db, "integer", (id) => id.autoIncrement());
    await createTextIndex(db);
  };
  if (format === 0) await create();
  if (format === 1) await migrateFormat1(db, create);
  await sql.raw(`pragma application_id = ${APPLICATION_ID}`).execute(db);
  await sql.raw(`pragma user_version = ${FORMAT}`).execute(db);
}

async function formatOf(db: Db, path: string): Promise<number> {
  type Header = Record<"user_version" | "application_id" | "schema_version", number>;
  const query = sql<Header>`select * from pragma_user_version, pragma_application_id, pragma_schema_version`;
  const [{ user_version: format, application_id, schema_version }] = (await query.execute(db)).rows as [Header];
  if (format > FORMAT) throw tooNew(path, format);
  if (schema_version > 0 && application_id !== APPLICATION_ID) throw new Error("it is another program's database");
  return format;
}
