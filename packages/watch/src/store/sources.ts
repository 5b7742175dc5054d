import type { Selectable } from "kysely";
import type { WatchSource } from "../config/types.ts";
import { currentFollowers, type Followers } from "../delivery/routing.ts";
import { BATCH, batches } from "./batches.ts";
import { lock, revise } from "./revisions.ts";
import { readState, type SourceState } from "./state.ts";
import type { Presence } from "./store.ts";
import type { Db, Tables } from "./tables.ts";

const COLUMNS = ["id", "label", "definition", "state", "asked_at", "next_check_at", "checker"] as const;

/** A source's row, short of its contents. */
export type SourceRow = Pick<Selectable<Tables["sources"]>, (typeof COLUMNS)[number]>;

/** What the store knows of a source, short of its contents. */
export interface SourceRecord {
  /** 0 if it has no row. */
  id: number;
  source: WatchSource;
  state: SourceState;
  askedAt: number | null;
  scheduledAt: number | null;
}

/** How a process that is about to check some sources writes itself into their rows. */
export interface Registration {
  /** Stands for the `feeds.json` that lists a source, if one does. */
  listOf?(source: WatchSource): string | undefined;
  /** The targets that should get a source's changes, whichever process finds them. */
  followersOf?(source: WatchSource): Followers;
}

export const labelsOf = (sources: readonly { label: string }[]) => sources.map(({ label }) => label);

/** The rows of a batch of sources, by label. */
export async function readSourceRows(db: Db, labels: string[]): Promise<Map<string, SourceRow>> {
  if (labels.length === 0) return new Map();
  const rows = await db.selectFrom("sources").select(COLUMNS).where("label", "in", labels).execute();
  return new Map(rows.map((row) => [row.label, row]));
}

export function toRecord(source: WatchSource, row: SourceRow | undefined): SourceRecord {
  const { id = 0, state = null, asked_at = null, next_check_at = null } = row ?? {};
  return { id, source, state: readState(state, source), askedAt: asked_at, scheduledAt: next_check_at };
}

/** The records of a batch of sources, in its order. */
export async function readRecords(db: Db, sources: readonly WatchSource[]): Promise<SourceRecord[]> {
  const rows = await readSourceRows(db, labelsOf(sources));
  return sources.map((source) => toRecord(source, rows.get(source.label)));
}

/** A query that locks these sources' rows. Workers write to the same rows at once, so all lock them in one order. */
export function lockedIds(db: Db, labels: readonly string[]) {
  return db.selectFrom("sources").select("id").where("label", "in", labels).orderBy("id").forUpdate();
}

/** Gives each of a batch of sources a row, and writes to those rows only where something is new. */
export async function register(db: Db, presence: Presence, sources: WatchSource[], how: Registration): Promise<void> {
  await lock(db);
  const rows = await lockedIds(db, labelsOf(sources)).select(["label", "list", "followers"]).execute();
  const byLabel = new Map(rows.map((row) => [row.label, row]));
  const current = new Map<string | null, Followers>();
  for (const stored of new Set(rows.map(({ followers }) => followers)))
    current.set(stored, await currentFollowers(JSON.parse(stored ?? "{}"), presence));
  const changed = sources.flatMap((source) => {
    const row = byLabel.get(source.label);
    const list = how.listOf?.(source) ?? row?.list ?? null;
    const followers = JSON.stringify({ ...current.get(row?.followers ?? null), ...how.followersOf?.(source) });
    return row?.list === list && row.followers === followers
      ? []
      : { label: source.label, list, followers, next_check_at: Date.now() };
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

/** The next subscriptions after an id. */
export function readSubscriptions(db: Db, afterId: number) {
  const query = db.selectFrom("sources").select(["id", "label", "definition"]).where("definition", "is not", null);
  return query.where("id", ">", afterId).orderBy("id").limit(BATCH).execute();
}

/** Stores a batch of sources as subscriptions, for the loops to look at now. One whose label is known keeps its memory. */
export async function subscribe(db: Db, sources: readonly WatchSource[]): Promise<void> {
  await revise(db, "list");
  const now = Date.now();
  await db
    .insertInto("sources")
    .values(sources.map((source) => ({ label: source.label, definition: JSON.stringify(source), next_check_at: now })))
    .onConflict((conflict) =>
      conflict
        .column("label")
        .doUpdateSet(({ ref }) => ({ definition: ref("excluded.definition"), next_check_at: now })),
    )
    .execute();
}

/** The labels of the sources that a `feeds.json` had when it was last used, but for those that are subscribed to. */
export async function labelsInList(db: Db, list: string): Promise<string[]> {
  const query = db.selectFrom("sources").select("label").where("list", "=", list).where("definition", "is", null);
  return labelsOf(await query.execute());
}

/** Deletes these sources and their items. What is owed to targets stays. */
export async function forget(db: Db, labels: readonly string[]): Promise<void> {
  await revise(db, "list");
  for (const some of batches(labels)) {
    // A check that is being stored ends first.
    const rows = await lockedIds(db, some).select("followers").execute();
    if (rows.length === 0) continue;
    const ids = rows.map(({ id }) => id);
    await db.deleteFrom("search_entries").where("source_id", "in", ids).execute();
    await db.deleteFrom("items").where("source_id", "in", ids).execute();
    await db.deleteFrom("sources").where("id", "in", ids).execute();
    // A row with followers is in some process's configuration. That process must notice, and add the row again.
    if (rows.some(({ followers }) => followers !== null)) await revise(db, "registrations");
  }
}
