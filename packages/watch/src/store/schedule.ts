import { sql } from "kysely";
import { BATCH, batches } from "./batches.ts";
import { lockedIds } from "./sources.ts";
import type { Store } from "./store.ts";
import type { Db } from "./tables.ts";

/** Another process may write a time and commit it a little later, so a search by time starts this much earlier. */
export const OVERLAP_MS = 2000;

/** A place among the sources, in the order of one of their times. */
export interface Cursor {
  time: number;
  id: number;
}

/** The cursor before all rows of this time. */
export const cursorAt = (time: number): Cursor => ({ time, id: 0 });

/** All the rows that `readPage` finds from this time on, a page at a time. */
export async function* pagesSince<Row extends Cursor>(
  store: Store,
  time: number,
  readPage: (db: Db, after: Cursor) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let cursor: Cursor | undefined = cursorAt(time); cursor; ) {
    const after: Cursor = cursor;
    const rows = await store.read((db) => readPage(db, after));
    yield rows;
    cursor = rows[BATCH - 1];
  }
}

function pageAfter(db: Db, column: "next_check_at" | "rescheduled_at", { time, id }: Cursor) {
  return db
    .selectFrom("sources")
    .select(({ ref }) => ["id", "label", "definition", ref(column).$notNull().as("time")])
    .where(column, ">=", time)
    .where((eb) => eb(column, ">", time).or("id", ">", id))
    .orderBy(column)
    .orderBy("id")
    .limit(sql.lit(BATCH));
}

/** The next sources, of any process, that are due at this time. */
export function readDue(db: Db, after: Cursor, now: number) {
  return pageAfter(db, "next_check_at", after).where("next_check_at", "<=", now).execute();
}

/** The first time after this one at which a source falls due. */
export async function nextDueAfter(db: Db, time: number): Promise<number | null> {
  const query = db.selectFrom("sources").select(({ fn }) => fn.min<number | null>("next_check_at").as("at"));
  return (await query.where("next_check_at", ">", time).executeTakeFirstOrThrow()).at;
}

/** Whether a row was scheduled by a process with other settings than this key's. */
const isForeign = (key: string) => sql<boolean>`coalesce(schedule_key, '') <> ${key}`;

/** The next sources that have been checked, asked for or put off. With a key, only those scheduled under another. */
export function readRescheduled(db: Db, after: Cursor, key?: string) {
  const query = pageAfter(db, "rescheduled_at", after);
  return (key === undefined ? query : query.where(isForeign(key))).execute();
}

/** Those of these sources, or else of the subscriptions after an id, that are not due and were scheduled under another key. */
export function readForeign(db: Db, key: string, among: { labels: string[] } | { afterId: number }) {
  const query = db
    .selectFrom("sources")
    .select(["id", "label", "definition"])
    .where(isForeign(key))
    .where((eb) => eb("next_check_at", ">", Date.now()).or("next_check_at", "is", null));
  if ("labels" in among) return query.where("label", "in", among.labels).execute();
  return query.where("definition", "is not", null).where("id", ">", among.afterId).orderBy("id").limit(BATCH).execute();
}

/** Sets the next check of these sources. A time that is still to come only moves earlier, since another loop may have set it. */
export async function schedule(db: Db, key: string, times: [label: string, at: number | null][]): Promise<void> {
  const now = Date.now();
  for (const some of batches(times, 50)) {
    const labels = some.map(([label]) => label);
    const wanted = some.map(([label, at]) => sql`(${label}, cast(${at} as double precision))`);
    await sql`update sources
      set next_check_at = wanted.column2, schedule_key = ${key},
        rescheduled_at = case when next_check_at <= ${now} then ${now} else rescheduled_at end
      from (values ${sql.join(wanted)}) as wanted
      where id in ${lockedIds(db, labels)} and label = wanted.column1
        and (next_check_at <= ${now} or next_check_at > wanted.column2 or next_check_at is null)`.execute(db);
  }
}

/** Notes that a batch of sources is asked for now, which wakes those that rest. */
export async function markAsked(db: Db, labels: string[]): Promise<void> {
  const now = Date.now();
  await db
    .updateTable("sources")
    .set(({ fn, val }) => ({
      asked_at: now,
      rescheduled_at: now,
      next_check_at: fn.coalesce("next_check_at", val(now)),
    }))
    .where("id", "in", lockedIds(db, labels))
    .execute();
}
