import { DAY_MS, displayName, WAIT_DAYS } from "../delivery/routing.ts";
import type { TargetStatus } from "../types.ts";
import { targetsCalled } from "./outbox.ts";
import type { Db } from "./tables.ts";

/** What each target is owed, by one source or by all. */
export async function readBacklogs(db: Db, source?: string): Promise<TargetStatus[]> {
  const owed = db
    .selectFrom("deliveries")
    .$if(source !== undefined, (query) => query.where("source", "=", source as string));
  const rows = await owed
    .select(({ fn }) => ["target", "is_set_aside", fn.countAll().as("count"), fn.max("paused_until").as("until")])
    .groupBy(["target", "is_set_aside"])
    .orderBy("target")
    .execute();
  const statuses = new Map<string, TargetStatus>();
  for (const { target, is_set_aside, count, until } of rows) {
    const name = displayName(target);
    const status = statuses.get(name) ?? idleTarget(name);
    statuses.set(name, status);
    status[is_set_aside ? "setAside" : "pending"] += Number(count);
    if (until > Date.now()) status.pausedUntil = until;
    const failed = owed.select("error").where("target", "=", target).where("attempts", ">", 0);
    const last = await failed.orderBy("tried_at", "desc").limit(1).executeTakeFirst();
    status.error ??= JSON.parse(last?.error ?? "null");
  }
  return [...statuses.values()];
}

/** The status of a target that is owed nothing. */
export function idleTarget(name: string): TargetStatus {
  return { name, pending: 0, setAside: 0, pausedUntil: null, error: null };
}

/** How many changes wait for at least one target, for each of a batch of sources that owes any. */
export async function countPending(db: Db, labels: string[]): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom("deliveries")
    .select((eb) => [
      "source",
      eb.fn
        .count(eb.case().when("is_set_aside", "=", 0).then(eb.ref("change_id")).end())
        .distinct()
        .as("count"),
    ])
    .where("source", "in", labels)
    .groupBy("source")
    .execute();
  return new Map(rows.map(({ source, count }) => [source, Number(count)]));
}

/** The labels of the sources that have changes waiting for a target. */
export async function sourcesOwing(db: Db, target: string): Promise<string[]> {
  const query = db.selectFrom("deliveries").select("source").distinct().where("target", "=", target);
  return (await query.where("is_set_aside", "=", 0).execute()).map(({ source }) => source);
}

/** The changes that have waited too long, but for those of targets that are taking theirs. */
function expired(db: Db, working: string[]) {
  return db
    .selectFrom("deliveries")
    .where("created_at", "<", Date.now() - WAIT_DAYS * DAY_MS)
    .$if(working.length > 0, (query) =>
      query.where((eb) => eb("target", "not in", working).or("is_set_aside", "=", 1)),
    );
}

/** Whether {@link dropExpired} has anything to do. It takes no lock. */
export async function hasExpired(db: Db, working: string[]): Promise<boolean> {
  return (await expired(db, working).select("id").limit(1).execute()).length > 0;
}

/** Drops the changes that have waited too long, and gives how many each target has lost. */
export async function dropExpired(db: Db, working: string[]): Promise<{ target: string; count: number }[]> {
  const old = expired(db, working);
  const rows = await old
    .select(({ fn }) => ["target", fn.countAll().as("count")])
    .groupBy("target")
    .execute();
  await db.deleteFrom("deliveries").where("id", "in", old.select("id")).execute();
  return rows.map(({ target, count }) => ({ target, count: Number(count) }));
}

/** Drops all that these targets are owed, or with none named, all that was set aside. Gives how many changes. */
export async function dropBacklog(db: Db, targets: readonly string[] | undefined): Promise<number> {
  const names = await targetsCalled(db, targets);
  if (names.length === 0) return 0;
  const query = db
    .deleteFrom("deliveries")
    .where("target", "in", names)
    .$if(!targets, (all) => all.where("is_set_aside", "=", 1));
  return Number((await query.executeTakeFirstOrThrow()).numDeletedRows);
}
