import { existsSync } from "node:fs";
import { FeedError } from "@moonfeed/model";
import { type Selectable, sql } from "kysely";
import type { WatchSettings } from "../config/types.ts";
import { mistake } from "../config/values.ts";
import { batches } from "./batches.ts";
import { openStore } from "./open.ts";
import { lock, revise } from "./revisions.ts";
import type { Store } from "./store.ts";
import type { Db, Tables } from "./tables.ts";

const ROWS_AT_ONCE = 200;

/** How many rows {@link copyStore} has copied. */
export interface Copied {
  sources: number;
  items: number;
  /** The changes that targets are still owed. */
  deliveries: number;
}

/** Copies the SQLite store of these settings into their `database`, which must have no sources. It copies all or nothing. */
export async function copyStore(settings: Pick<WatchSettings, "store" | "database">): Promise<Copied> {
  if (!settings.database) throw mistake("database", "none is given. Name the one to copy to.");
  const [file, server] = [openStore(settings.store), openStore(settings)];
  if (!existsSync(file.name)) throw new FeedError("StoreUnusable", `There is no store to copy at ${file.name}`);
  try {
    // The file is held still meanwhile, so the copy is of one moment.
    return await file.write((from) => server.write((to) => copy(from, to, server)));
  } finally {
    await Promise.all([file.close(), server.close()]);
  }
}

async function copy(from: Db, to: Db, { name }: Store): Promise<Copied> {
  await lock(to);
  for (const table of ["sources", "deliveries"] as const) {
    if (!(await to.selectFrom(table).select("id").limit(1).executeTakeFirst())) continue;
    const ways = "Copy before any worker starts, or name another schema with ?schema=NAME.";
    throw new FeedError("StoreUnusable", `The store ${name} is in use already, so nothing was copied. ${ways}`);
  }
  const copied = { sources: 0, items: 0, deliveries: 0 };
  for await (const rows of pagesOf(from, "sources")) {
    // The search index is built again from the items. Each source is looked at again, in the order of its id.
    const afresh = { checker: null, list: null, schedule_key: null, unindexed_since: 0, index_key: null };
    const sources = rows.map((row) => ({ ...row, ...afresh, next_check_at: row.id }));
    await to.insertInto("sources").values(sources).execute();
    copied.sources += rows.length;
    for (const { id } of rows) {
      const items = await from.selectFrom("items").selectAll().where("source_id", "=", id).execute();
      for (const some of batches(items, ROWS_AT_ONCE)) await to.insertInto("items").values(some).execute();
      copied.items += items.length;
    }
  }
  for await (const rows of pagesOf(from, "deliveries")) {
    const owed = rows.map((row) => ({ ...row, sender: null }));
    await to.insertInto("deliveries").values(owed).execute();
    copied.deliveries += rows.length;
  }
  const followers = await from.selectFrom("subscription_followers").selectAll().executeTakeFirstOrThrow();
  await to.updateTable("subscription_followers").set(followers).execute();
  for (const table of ["sources", "deliveries"]) {
    await sql`select setval(pg_get_serial_sequence(${table}, 'id'), max(id)) from ${sql.id(table)}`.execute(to);
  }
  for (const revision of ["list", "contents"] as const) await revise(to, revision);
  return copied;
}

async function* pagesOf<Table extends "sources" | "deliveries">(db: Db, table: Table) {
  type Row = Selectable<Tables[Table]> & { id: number };
  const after = (id: number) =>
    sql<Row>`select * from ${sql.id(table)} where id > ${id} order by id limit ${sql.lit(ROWS_AT_ONCE)}`.execute(db);
  for (let { rows } = await after(0); rows.length > 0; { rows } = await after((rows.at(-1) as Row).id)) yield rows;
}
