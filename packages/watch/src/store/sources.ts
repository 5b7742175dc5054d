import { sql } from "kysely";
import type { WatchSource } from "../config/types.ts";
import { currentFollowers, type Followers } from "../delivery/routing.ts";
import { noteListChange } from "./list-log.ts";
import { readState, type SourceState } from "./state.ts";
import type { Presence } from "./store.ts";
import { batches, type Db, lock } from "./tables.ts";

/** What the store knows of a source, short of its contents. */
export interface SourceRecord {
  source: WatchSource;
  state: SourceState;
  askedAt: number | null;
}

/** The sole right to check a source. */
export interface Lease extends SourceRecord {
  id: number;
  /** The presence that holds it. */
  holder: string;
}

/** How a process that is about to check some sources writes itself into their rows. */
export interface Registration {
  /** The `list` that a source is to have, given the one that it has. */
  listOf(source: WatchSource, stored: string | null): string | null;
  /** The targets that should get a source's changes, whichever process finds them. */
  followersOf(source: WatchSource): Followers;
}

const labelsOf = (sources: readonly WatchSource[]) => sources.map(({ label }) => label);

/** The records of a batch of sources, in its order. */
export async function readRecords(db: Db, sources: readonly WatchSource[]) {
  const rows = await db
    .selectFrom("sources")
    .select(["label", "state", "asked_at", "next_check_at"])
    .where("label", "in", labelsOf(sources))
    .execute();
  const byLabel = new Map(rows.map((row) => [row.label, row]));
  return sources.map((source) => {
    const { state = null, asked_at = null, next_check_at = null } = byLabel.get(source.label) ?? {};
    return { source, state: readState(state, source), askedAt: asked_at, scheduledAt: next_check_at };
  });
}

/** Gives each of a batch of sources a row, and writes to those rows only where something is new. */
export async function register(db: Db, presence: Presence, sources: WatchSource[], how: Registration): Promise<void> {
  await lock(db);
  const rows = await db
    .selectFrom("sources")
    .select(["label", "list", "followers"])
    .where("label", "in", labelsOf(sources))
    .execute();
  const byLabel = new Map(rows.map((row) => [row.label, row]));
  const current = new Map<string | null, Followers>();
  for (const stored of new Set(rows.map(({ followers }) => followers)))
    current.set(stored, await currentFollowers(JSON.parse(stored ?? "{}"), presence));
  const changed = sources.flatMap((source) => {
    const row = byLabel.get(source.label);
    const list = how.listOf(source, row?.list ?? null);
    const followers = JSON.stringify({ ...current.get(row?.followers ?? null), ...how.followersOf(source) });
    return row?.list === list && row.followers === followers
      ? []
      : { label: source.label, list, followers, next_check_at: 0 };
  });
  if (changed.length === 0) return;
  await db
    .insertInto("sources")
    .values(changed)
    .onConflict((conflict) =>
      conflict
        .column("label")
        .doUpdateSet(({ ref }) => ({ list: ref("excluded.list"), followers: ref("excluded.followers") })),
    )
    .execute();
}

/** Takes the lease on a source. It is `"busy"` if another process has it, and `"removed"` if it has no row. */
export async function takeLease(db: Db, presence: Presence, source: WatchSource): Promise<Lease | "busy" | "removed"> {
  const take = db.updateTable("sources").set({ checker: presence.name }).where("label", "=", source.label);
  await take.where("checker", "is", null).execute();
  const row = await db
    .selectFrom("sources")
    .select(["id", "checker", "state", "asked_at"])
    .where("label", "=", source.label)
    .executeTakeFirst();
  if (!row) return "removed";
  const { id, checker, state, asked_at } = row;
  if (checker === presence.name)
    return { source, id, holder: checker, state: readState(state, source), askedAt: asked_at };
  if (checker !== null && (await presence.isRunning(checker))) return "busy";
  await take.where("checker", "=", checker).execute();
  return takeLease(db, presence, source);
}

/** Gives a lease up, with what its check has found, and has the loop look again. Gives whether it was still held. */
export async function endLease(
  db: Db,
  { id, holder }: Lease,
  found: { state?: string; channel?: string; unindexed_since?: number } = {},
) {
  const { numUpdatedRows } = await db
    .updateTable("sources")
    .set({ ...found, checker: null, next_check_at: Date.now(), rescheduled_at: Date.now() })
    .where("id", "=", id)
    .where("checker", "=", holder)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** The targets that get a source's changes, whichever process finds them. */
export async function readFollowers(db: Db, id: number): Promise<Followers> {
  const row = await db.selectFrom("sources").select("followers").where("id", "=", id).executeTakeFirst();
  return JSON.parse(row?.followers ?? "{}");
}

/** The labels of the sources, of any process, that fall due in this time. */
export async function labelsDue(db: Db, from: number, to: number): Promise<string[]> {
  const rows = await db
    .selectFrom("sources")
    .select("label")
    .where("next_check_at", ">=", from)
    .where("next_check_at", "<=", to)
    .orderBy("next_check_at")
    .execute();
  return rows.map(({ label }) => label);
}

/** The first time after this one at which a source falls due. */
export async function nextDueAfter(db: Db, time: number): Promise<number | null> {
  const query = db.selectFrom("sources").select(({ fn }) => fn.min<number | null>("next_check_at").as("at"));
  return (await query.where("next_check_at", ">", time).executeTakeFirstOrThrow()).at;
}

/** The sources that have been checked, asked for or put off since this time: when that last was, by label. */
export async function readRescheduled(db: Db, since: number): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom("sources")
    .select(["label", "rescheduled_at"])
    .where("rescheduled_at", ">=", since)
    .execute();
  return new Map(rows.map(({ label, rescheduled_at }) => [label, rescheduled_at as number]));
}

/** Says when one loop wants to check each of these. Another may want to sooner, so only a time that has passed is put off. */
export async function schedule(db: Db, times: [label: string, at: number | null][]): Promise<void> {
  const now = Date.now();
  for (const some of batches(times, 50)) {
    const labels = some.map(([label]) => label);
    const wishes = some.map(([label, at]) => sql`(${label}, cast(${at} as double precision))`);
    // Loops on several machines schedule the same rows at once, so each locks them in the same order.
    const ids = db.selectFrom("sources").select("id").where("label", "in", labels).orderBy("id").forUpdate();
    await sql`update sources
      set next_check_at = wish.column2, rescheduled_at = case when next_check_at <= ${now} then ${now} else rescheduled_at end
      from (values ${sql.join(wishes)}) as wish
      where id in ${ids} and label = wish.column1
        and (next_check_at <= ${now} or next_check_at > wish.column2 or next_check_at is null)`.execute(db);
  }
}

/** Notes that a batch of sources is asked for now, which wakes those that rest; or `only` those never asked for. */
export async function markAsked(db: Db, sources: readonly WatchSource[], only?: "first"): Promise<void> {
  const now = Date.now();
  await db
    .updateTable("sources")
    .set(({ fn, val }) => ({
      asked_at: now,
      rescheduled_at: now,
      next_check_at: fn.coalesce("next_check_at", val(now)),
    }))
    .where("label", "in", labelsOf(sources))
    .$if(only === "first", (query) => query.where("asked_at", "is", null))
    .execute();
}

/** Ends what sources owe these targets from now on, until a process runs with them again. */
export async function unfollow(db: Db, targets: readonly string[]): Promise<void> {
  await lock(db);
  const rows = await db
    .selectFrom("sources")
    .select("followers")
    .distinct()
    .where("followers", "is not", null)
    .execute();
  for (const { followers } of rows) {
    const left = Object.entries(JSON.parse(followers as string)).filter(([name]) => !targets.includes(name));
    await db
      .updateTable("sources")
      .set({ followers: JSON.stringify(Object.fromEntries(left)) })
      .where("followers", "=", followers)
      .execute();
  }
}

/** The subscriptions of these labels, by default all, as they were stored. */
export async function readSubscriptions(db: Db, labels?: string[]): Promise<WatchSource[]> {
  const query = db.selectFrom("sources").select("definition").where("definition", "is not", null).orderBy("id");
  const sources: WatchSource[] = [];
  for (const some of labels ? batches(labels) : [undefined]) {
    const rows = await (some ? query.where("label", "in", some) : query).execute();
    for (const { definition } of rows) sources.push(JSON.parse(definition as string));
  }
  return sources;
}

/** Stores these as subscriptions. One whose label is known keeps its memory. */
export async function subscribe(db: Db, sources: readonly WatchSource[]): Promise<void> {
  await noteListChange(db, labelsOf(sources));
  for (const some of batches(sources)) {
    await db
      .insertInto("sources")
      .values(some.map((source) => ({ label: source.label, definition: JSON.stringify(source), next_check_at: 0 })))
      .onConflict((conflict) =>
        conflict.column("label").doUpdateSet(({ ref }) => ({ definition: ref("excluded.definition") })),
      )
      .execute();
  }
}

/** The labels of the sources that a `feeds.json` had when it was last used, but for those that are subscribed to. */
export async function labelsInList(db: Db, list: string): Promise<string[]> {
  const query = db.selectFrom("sources").select("label").where("list", "=", list).where("definition", "is", null);
  return (await query.execute()).map(({ label }) => label);
}

/** Deletes these sources and their items. What is owed to targets stays. */
export async function forget(db: Db, labels: readonly string[]): Promise<void> {
  await noteListChange(db, labels);
  for (const some of batches(labels)) {
    const ids = db.selectFrom("sources").select("id").where("label", "in", some);
    // A check that is being stored ends first.
    await ids.forUpdate().execute();
    await db.deleteFrom("search_entries").where("source_id", "in", ids).execute();
    await db.deleteFrom("items").where("source_id", "in", ids).execute();
    await db.deleteFrom("sources").where("label", "in", some).execute();
  }
}
