import { randomUUID } from "node:crypto";
import type { FeedItem } from "@moonfeed/model";
import { type Expression, sql, type Updateable } from "kysely";
import { displayName } from "../delivery/routing.ts";
import type { Target } from "../delivery/send.ts";
import type { Change } from "../types.ts";
import { batches } from "./batches.ts";
import type { Presence } from "./store.ts";
import type { Db, Tables } from "./tables.ts";

/** What a delivery holds of its change. */
export interface Payload {
  item: FeedItem;
  feedTitle: string;
  /** From format 1: the targets that have had it, where a flag's name has no dashes. */
  takenBy?: string[];
}

/** A change that a check has found. */
export type NewChange = Pick<Tables["deliveries"], "kind" | "item_key" | "json">;

/** A change that this process has the sole right to send to a target. */
export interface Delivery {
  id: number;
  /** How often it has failed. */
  attempts: number;
  change: Change;
}

/** A change that may be claimed. */
export type DueChange = Pick<Tables["deliveries"], "source" | "sender" | "change_id"> & {
  id: number;
  attempts: number;
  /** It has these if its source was named. */
  kind?: Change["change"];
  json?: string;
};

/** Some changes of a source, and the targets that are to get them. */
export interface OwedChanges {
  source: string;
  targets: string[];
  changes: NewChange[];
}

/** Whether this process delivers a source's changes. `isShared` says that it is a subscription, or has been removed. */
export type Serves = (label: string, isShared: boolean) => boolean;

/** For {@link Serves}, in a query that joins `sources`. */
export const IS_SHARED =
  sql<number>`case when sources.id is null or sources.definition is not null then 1 else 0 end`.as("is_shared");

const AFRESH = { is_set_aside: 0, attempts: 0, next_try_at: 0, paused_until: 0, error: null } as const;

/** Owes changes to targets. An edit takes the place of a change of the same item that is still waiting. */
export async function enqueue(db: Db, owed: OwedChanges[]): Promise<void> {
  const rows = [];
  for (const { source, targets, changes } of owed) {
    for (const some of batches(changes)) {
      const waiting = await lockWaiting(
        db,
        source,
        some.flatMap(({ kind, item_key }) => (kind === "updated" ? item_key : [])),
      );
      for (const change of some) {
        const change_id = randomUUID();
        for (const target of targets) {
          const earlier = waiting.findLast((row) => row.target === target && row.item_key === change.item_key);
          if (earlier)
            await updateDelivery(db, earlier.id, { ...(earlier.is_set_aside && AFRESH), change_id, json: change.json });
          else rows.push({ ...change, source, target, change_id, created_at: Date.now() });
        }
      }
    }
  }
  for (const some of batches(rows, 50)) await db.insertInto("deliveries").values(some).execute();
}

/** The changes of these items that nobody is sending. */
async function lockWaiting(db: Db, source: string, itemKeys: string[]) {
  if (itemKeys.length === 0) return [];
  const query = db.selectFrom("deliveries").select(["id", "target", "item_key", "is_set_aside"]);
  const waiting = query.where("source", "=", source).where("item_key", "in", itemKeys).where("sender", "is", null);
  return waiting.orderBy("id").forUpdate().execute();
}

/** The changes whose answers keep a target paused. A clock that was set back ends the pause. */
function pausing(db: Db, { name, address }: Target, now: number) {
  return db
    .selectFrom("deliveries")
    .where("target", "=", name)
    .where("paused_by", "=", address)
    .where("is_set_aside", "=", 0)
    .where("attempts", ">", 0)
    .where("tried_at", "<=", now)
    .where("paused_until", ">", now);
}

/** Until when a target has asked to be left alone; 0 if it has not. */
export async function pausedUntil(db: Db, target: Target, now: number): Promise<number> {
  const query = pausing(db, target, now).select(({ fn }) => fn.max<number | null>("paused_until").as("until"));
  return (await query.executeTakeFirstOrThrow()).until ?? 0;
}

/** Changes that a target may be sent now, each the oldest of its source. The least tried come first. */
export async function findDue(
  db: Db,
  presence: Presence,
  target: Target,
  serves: Serves,
  { sources, most = 1 }: { sources?: string[]; most?: number } = {},
): Promise<DueChange[]> {
  const now = Date.now();
  if ((await pausedUntil(db, target, now)) > 0) return [];
  const oldestOf = (source: Expression<string>) =>
    db
      .selectFrom("deliveries")
      .select("id")
      .where("source", "=", source)
      .where("target", "=", target.name)
      .where("is_set_aside", "=", 0)
      .orderBy("id")
      .limit(sql.lit(1));
  const heads = db
    .selectFrom("deliveries as head")
    .leftJoin("sources", "sources.label", "head.source")
    .select(["head.id", "head.source", "head.sender", "head.attempts", "head.change_id", IS_SHARED])
    .$if(sources !== undefined, (query) => query.select(["head.kind", "head.json"]))
    .where((eb) => eb("head.next_try_at", "<=", now).or("head.tried_at", ">", now))
    .where((eb) =>
      sources
        ? sql<boolean>`head.id in (select ${oldestOf(sql.ref("named.column1"))}
            from (values ${sql.join(sources.map((source) => sql`(${source})`))}) as named)`
        : eb
            .and({ "head.target": target.name, "head.is_set_aside": 0 })
            .and("head.id", "=", oldestOf(eb.ref("head.source"))),
    )
    .orderBy("head.attempts")
    .orderBy("head.id");
  // The first nearly always do, and looking for more means passing all that wait behind them.
  for (let offset = 0, count = most; ; offset += count, count *= 8) {
    const rows = await heads.limit(count).offset(offset).execute();
    const due: DueChange[] = [];
    for (const row of rows) {
      if (due.length === most || !serves(row.source, row.is_shared === 1)) continue;
      if (row.sender === null || row.sender === presence.name || !(await presence.isRunning(row.sender))) due.push(row);
    }
    if (due.length > 0 || rows.length < count) return due;
  }
}

/** Takes a change that {@link findDue} gave, unless it has been taken, tried or edited since, or its target paused. */
export async function claim(db: Db, { name }: Presence, target: Target, due: DueChange): Promise<Delivery | null> {
  const { id, source, sender, attempts, change_id, kind, json } = due;
  const [{ numUpdatedRows }, row] = await Promise.all([
    db
      .updateTable("deliveries")
      .set({ sender: name })
      .where((eb) => eb.and({ id, change_id, attempts }))
      .where("sender", sender === null ? "is" : "=", sender)
      .where((eb) => eb.not(eb.exists(pausing(db, target, Date.now()).select("id"))))
      .executeTakeFirstOrThrow(),
    kind && json
      ? { kind, json }
      : db.selectFrom("deliveries").select(["kind", "json"]).where("id", "=", id).executeTakeFirst(),
  ]);
  if (!numUpdatedRows || !row) return null;
  const { item, feedTitle }: Payload = JSON.parse(row.json);
  if (typeof item.id !== "string") throw new TypeError("This is no item");
  return { id, attempts, change: { source, change: row.kind, item, feedTitle, id: change_id } };
}

/** Changes one delivery. */
export async function updateDelivery(db: Db, id: number, values: Updateable<Tables["deliveries"]>): Promise<void> {
  await db.updateTable("deliveries").set(values).where("id", "=", id).execute();
}

/** Clears a change that its target has taken. */
export async function clearDelivery(db: Db, id: number): Promise<void> {
  await db.deleteFrom("deliveries").where("id", "=", id).execute();
}

/** Lets these targets' failed changes be tried at once. A pause that a target asked for stays. */
export async function endBackoff(db: Db, targets: string[]): Promise<void> {
  await db
    .updateTable("deliveries")
    .set({ next_try_at: 0 })
    .where("target", "in", targets)
    .where("next_try_at", ">", 0)
    .execute();
}

/** Queues again what was set aside, and ends pauses and waits, for these targets or for all. Gives how many changes. */
export async function requeue(db: Db, targets: readonly string[] | undefined): Promise<number> {
  const names = await targetsCalled(db, targets);
  if (names.length === 0) return 0;
  const failed = db.updateTable("deliveries").where("target", "in", names).where("attempts", ">", 0);
  const setAside = failed.where("is_set_aside", "=", 1).set({ ...AFRESH, created_at: Date.now() });
  const { numUpdatedRows } = await setAside.executeTakeFirstOrThrow();
  await failed.set({ next_try_at: 0, paused_until: 0 }).execute();
  return Number(numUpdatedRows);
}

/** The targets that are owed anything and are shown under these names; by default, all. */
export async function targetsCalled(db: Db, names?: readonly string[]): Promise<string[]> {
  const rows = await db.selectFrom("deliveries").select("target").distinct().execute();
  return rows.map(({ target }) => target).filter((target) => names?.includes(displayName(target)) ?? true);
}
