import { NEXT_OUTPUT, OUTPUT, UNCLAIMED } from "../delivery/routing.ts";
import { clearDelivery, IS_SHARED, type Payload, type Serves, targetsCalled } from "./outbox.ts";
import { lock } from "./revisions.ts";
import type { Presence } from "./store.ts";
import type { Db } from "./tables.ts";

/** The changes that have no target of their own: unclaimed ones, and those for the output of a process that has ended. */
export async function findOrphans(db: Db, presence: Presence, serves: Serves) {
  const orphans: string[] = [];
  for (const target of await targetsCalled(db)) if (await isOrphan(target, presence)) orphans.push(target);
  if (orphans.length === 0) return [];
  const groups = await db
    .selectFrom("deliveries")
    .leftJoin("sources", "sources.label", "deliveries.source")
    .select(["target", "source", IS_SHARED])
    .distinct()
    .where("target", "in", orphans)
    .execute();
  return groups.filter(({ source, is_shared }) => serves(source, is_shared === 1));
}

/** Gives a source's orphaned changes to these targets. */
export async function adopt(db: Db, source: string, from: string, targets: string[]): Promise<void> {
  await lock(db);
  const orphans = db.selectFrom("deliveries").where("source", "=", source).where("target", "=", from).orderBy("id");
  for (const { id } of await orphans.select("id").forUpdate().execute()) {
    const columns = ["source", "item_key", "change_id", "kind", "json"] as const;
    const row = await db.selectFrom("deliveries").select(columns).where("id", "=", id).executeTakeFirstOrThrow();
    const { takenBy = [] }: Payload = JSON.parse(row.json);
    const owed = targets.filter((target) => !takenBy.includes(target.replace(/^--|(?<=^stdout) .*/, "")));
    await clearDelivery(db, id);
    for (const target of owed)
      await db
        .insertInto("deliveries")
        .values({ ...row, target, created_at: Date.now() })
        .execute();
  }
}

async function isOrphan(target: string, presence: Presence): Promise<boolean> {
  return (
    target === UNCLAIMED ||
    target === NEXT_OUTPUT ||
    (target.startsWith(OUTPUT) && !(await presence.isRunning(target.slice(OUTPUT.length))))
  );
}
