import { sql } from "kysely";
import { currentFollowers, type Followers } from "../delivery/routing.ts";
import { BATCH } from "./batches.ts";
import { readSubscriptionFollowers } from "./followers.ts";
import { type ItemWrites, writeItems } from "./items.ts";
import { enqueue, type NewChange, type OwedChanges } from "./outbox.ts";
import { revise } from "./revisions.ts";
import type { SourceRow } from "./sources.ts";
import type { Presence, Store } from "./store.ts";
import type { Db } from "./tables.ts";

/** On a server each statement is a round trip, so a busy worker gathers the checks of this long for one transaction. */
const GATHER_MS = 20;

/** All that a check writes. */
export interface FinishedCheck {
  /** The source's row, as the check found it. */
  row: SourceRow;
  state: string;
  /** `null` leaves it as it is. */
  channel: string | null;
  nextCheckAt: number | null;
  scheduleKey: string;
  items: ItemWrites | null;
  /** Whether what is served or searched has changed. */
  hasNewContents: boolean;
  changes: NewChange[];
  /** The targets that are owed the changes. */
  targetsOf(followers: Followers): string[];
}

/**
 * Stores a check, its items and what it owes, in one transaction, which other checks may share. Gives `false` if the
 * source has been removed in the meantime, or checked by another worker while a restart of the server had freed its lock.
 */
export async function saveCheck(store: Store, check: FinishedCheck): Promise<boolean> {
  // Many large ones together would hold up every other source, and the server.
  if ((check.items?.rows.length ?? 0) > BATCH) return (await saveChecks(store, [check]))[0] as boolean;
  return store.batched(saveChecks, check, store.server ? GATHER_MS : 0);
}

function saveChecks(store: Store, all: FinishedCheck[]): Promise<boolean[]> {
  return store.write(async (db, presence) => {
    const ids = all.map(({ row }) => row.id);
    const query = db.selectFrom("sources").select(["id", "state", "definition", "followers"]).where("id", "in", ids);
    const stored = new Map((await query.orderBy("id").forUpdate().execute()).map((row) => [row.id, row]));
    const isSaved = all.map(({ row }) => stored.get(row.id)?.state === row.state);
    const checks = all.filter((_, index) => isSaved[index]);
    if (checks.length === 0) return isSaved;
    // A subscription that was edited during its check is looked at again.
    const isEdited = ({ row }: FinishedCheck) => stored.get(row.id)?.definition !== row.definition;
    await updateSources(
      db,
      checks.map((check) => (isEdited(check) ? { ...check, nextCheckAt: Date.now() } : check)),
    );
    await writeItems(
      db,
      checks.flatMap(({ row, items }) => (items ? { sourceId: row.id, ...items } : [])),
    );
    await enqueue(db, await owedBy(db, presence, checks, (id) => stored.get(id)?.followers ?? "{}"));
    const changed = checks.find(({ hasNewContents }) => hasNewContents);
    // Other workers may wait for this row, so it comes last.
    if (changed) await revise(db, "contents", changed.row.id);
    return isSaved;
  });
}

async function updateSources(db: Db, checks: FinishedCheck[]): Promise<void> {
  const now = Date.now();
  const rows = checks.map(
    ({ row, state, channel, nextCheckAt, scheduleKey, hasNewContents }) =>
      sql`(cast(${row.id} as bigint), ${state}, ${channel}, cast(${nextCheckAt} as double precision), ${scheduleKey},
        cast(${hasNewContents ? now : null} as double precision))`,
  );
  await sql`update sources
    set state = checked.column2, channel = coalesce(checked.column3, channel), next_check_at = checked.column4,
      schedule_key = checked.column5, unindexed_since = coalesce(checked.column6, unindexed_since),
      rescheduled_at = ${now}, checker = null
    from (values ${sql.join(rows)}) as checked where id = checked.column1`.execute(db);
}

async function owedBy(db: Db, presence: Presence, checks: FinishedCheck[], followersOf: (id: number) => string) {
  const owed: OwedChanges[] = [];
  let ofSubscriptions: Followers | undefined;
  for (const { row, changes, targetsOf } of checks.filter((check) => check.changes.length > 0)) {
    const followers = await currentFollowers(JSON.parse(followersOf(row.id)), presence);
    if (row.definition !== null) {
      ofSubscriptions ??= await currentFollowers(await readSubscriptionFollowers(db), presence);
      Object.assign(followers, ofSubscriptions);
    }
    owed.push({ source: row.label, targets: targetsOf(followers), changes });
  }
  return owed;
}
