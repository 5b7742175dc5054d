import { type Db, REVISION_PARTS, type Tables } from "./tables.ts";

/** Makes other transactions that call this wait until this one ends. It is for rare writes that depend on many rows. */
export async function lock(db: Db): Promise<void> {
  await db.selectFrom("revisions").select("part").where("name", "=", "list").forUpdate().execute();
}

/** Notes a change, for {@link revisionOf}. */
export async function revise(db: Db, name: Tables["revisions"]["name"], sourceId = 0): Promise<void> {
  await db
    .updateTable("revisions")
    .set((eb) => ({ value: eb("value", "+", 1) }))
    .where("name", "=", name)
    .where("part", "=", sourceId % REVISION_PARTS)
    .execute();
}

/** A number that is higher after each change. */
export async function revisionOf(db: Db, name: Tables["revisions"]["name"]): Promise<number> {
  const query = db.selectFrom("revisions").select(({ fn }) => fn.sum<number>("value").as("sum"));
  return (await query.where("name", "=", name).executeTakeFirstOrThrow()).sum;
}
