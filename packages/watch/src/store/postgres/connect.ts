import { FeedError } from "@moonfeed/model";
import { Kysely, PostgresDialect, type PostgresPool, sql } from "kysely";
import type { DatabaseAddress } from "../../config/database.ts";
import { type Connection, Outage, tooNew } from "../store.ts";
import { createTables, type Db, FORMAT, type Tables } from "../tables.ts";
import { createTextIndex, GIN } from "./text-index.ts";

/** Opens the store's schema, and makes it if need be. */
export async function connectPostgres({ url, schema, name }: DatabaseAddress): Promise<Connection> {
  const { Database, isDeadlock, isOutage } = await loadDriver();
  const database = new Database(url, schema);
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: database as unknown as PostgresPool }) });
  try {
    if ((await formatOf(db, schema, name)) < FORMAT) {
      await db.transaction().execute(async (transaction) => {
        await sql`select pg_advisory_xact_lock(${database.migrationKey})`.execute(transaction);
        // Another worker may have got here first.
        if ((await formatOf(transaction, schema, name)) < FORMAT) await create(transaction, schema);
      });
    }
  } catch (error) {
    await database.end();
    throw isOutage(error) ? new Outage(name, error) : error;
  }
  const { presence, locks, jobs } = database;
  return { db, presence, textIndex: GIN, server: { locks, jobs, isDeadlock, isOutage }, close: () => database.end() };
}

async function loadDriver() {
  try {
    return await import("@moonfeed/postgres/internal");
  } catch (cause) {
    if (!/MODULE_NOT_FOUND$/.test((cause as NodeJS.ErrnoException).code ?? "")) throw cause;
    const message = "A database needs one more package. Install it beside MoonFeed: npm install @moonfeed/postgres";
    throw new FeedError("StoreUnusable", message, { cause });
  }
}

async function create(db: Db, schema: string): Promise<void> {
  await db.schema.createSchema(schema).ifNotExists().execute();
  await createTables(db, "bigint", (id) => id.generatedByDefaultAsIdentity());
  await createTextIndex(db);
  const builtIn = sql`select from pg_settings where name = 'default_toast_compression' and 'lz4' = any(enumvals)`;
  // By default, a row of over 2 KB is compressed with pglz and moved to a second table, which slows every check.
  const storage = (await builtIn.execute(db)).rows.length
    ? sql`alter json set storage main, alter json set compression lz4`
    : sql`alter json set storage external, set (toast_tuple_target = 8160)`;
  for (const table of ["items", "deliveries"]) await sql`alter table ${sql.id(table)} ${storage}`.execute(db);
  await sql`create table store_format as select ${sql.lit(FORMAT)} as format`.execute(db);
}

async function formatOf(db: Db, schema: string, name: string): Promise<number> {
  const query = sql<{ encoding: string; tables: string[] }>`select current_setting('server_encoding') as encoding,
    array(select tablename::text from pg_tables where schemaname = ${schema}) as tables`;
  const { encoding, tables = [] } = (await query.execute(db)).rows[0] ?? {};
  // SQL_ASCII keeps any bytes as they come.
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII") throw new Error(`its encoding is ${encoding}, and must be UTF8`);
  if (tables.length === 0) return 0;
  if (!tables.includes("store_format")) {
    throw new Error(`the schema "${schema}" has another program's tables. Name another, with ?schema=NAME in the URL`);
  }
  const stored = sql<{ format: number }>`select format from ${sql.id(schema, "store_format")}`;
  const [{ format }] = (await stored.execute(db)).rows as [{ format: number }];
  if (format > FORMAT) throw tooNew(name, format);
  return format;
}
