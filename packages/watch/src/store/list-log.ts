import { type Db, revise, revisionOf } from "./tables.ts";

/** After a larger change, or with more changes to catch up on, a process reads the whole list again. */
const MAX_LABELS = 1000;
const MAX_CHANGES = 10_000;

/** Notes that these subscriptions are being changed. It comes first in its transaction, which then has the `lock`. */
export async function noteListChange(db: Db, labels: readonly string[]): Promise<void> {
  await revise(db, "list");
  if (labels.length > MAX_LABELS) return;
  const revision = await revisionOf(db, "list");
  await db
    .insertInto("list_changes")
    .values({ revision, labels: JSON.stringify(labels) })
    .execute();
  await db
    .deleteFrom("list_changes")
    .where("revision", "<=", revision - MAX_CHANGES)
    .execute();
}

/** The labels of the subscriptions that have changed between two revisions of the list, if that is known. */
export async function labelsChanged(db: Db, from: number, to: number): Promise<string[] | undefined> {
  const query = db.selectFrom("list_changes").select("labels").where("revision", ">", from);
  const rows = await query.where("revision", "<=", to).orderBy("revision").execute();
  return rows.length === to - from ? [...new Set<string>(rows.flatMap(({ labels }) => JSON.parse(labels)))] : undefined;
}
