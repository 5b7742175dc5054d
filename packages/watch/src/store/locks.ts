import type { LockRequest } from "./postgres/server.ts";
import { readSourceRows, type SourceRow } from "./sources.ts";
import type { Store } from "./store.ts";

/** Frees a lock. */
export type Unlock = () => Promise<void>;

/** A source that this process has the sole right to check. */
export interface LockedSource {
  row: SourceRow;
  /** `isSaved` says that the check has been stored. */
  unlock(isSaved: boolean): Promise<void>;
}

/** Takes one of a name's numbered locks on the store's server. Gives `null` if others have them all. */
export async function lockOnServer(store: Store, request: LockRequest): Promise<Unlock | null> {
  const key = await store.retrying(() => store.batched(takeOrRelease, request));
  return key === null ? null : async () => void (await store.batched(takeOrRelease, key).catch(() => {}));
}

/**
 * Locks a source and reads its row. It is `"busy"` if another process has it, and `"removed"` if it has no row.
 *
 * A job of pg-boss is not enough for this. It is unique only in its own queue, `refresh` cannot ask for the job of a
 * given source, and its time cannot be extended while a slow check goes on.
 */
export async function lockSource(store: Store, label: string): Promise<LockedSource | "busy" | "removed"> {
  if (!store.server) {
    const row = await store.batched(markRows, label);
    if (typeof row === "string") return row;
    return { row, unlock: async (isSaved) => (isSaved ? undefined : unmarkRow(store, row)) };
  }
  const unlock = await lockOnServer(store, { name: `source ${label}`, first: 0, last: 0 });
  if (!unlock) return "busy";
  let row: SourceRow | undefined;
  try {
    row = await store.retrying(() => store.batched(readRows, label));
    return row ? { row, unlock } : "removed";
  } finally {
    if (!row) await unlock();
  }
}

/** A string is the key of a lock to release. */
function takeOrRelease(store: Store, inputs: (LockRequest | string)[]): Promise<(string | null)[]> {
  return store.read(async () => {
    const locks = store.server?.locks;
    const [, keys] = await Promise.all([
      locks?.release(inputs.filter((input) => typeof input === "string")),
      locks?.take(inputs.filter((input) => typeof input !== "string")),
    ]);
    return inputs.map((input) => (typeof input === "string" ? null : (keys?.shift() ?? null)));
  });
}

async function readRows(store: Store, labels: string[]): Promise<(SourceRow | undefined)[]> {
  const rows = await store.read((db) => readSourceRows(db, labels));
  return labels.map((label) => rows.get(label));
}

/** SQLite has no named locks, so a process writes its presence into the row. Saving the check takes it out. */
function markRows(store: Store, labels: string[]): Promise<(SourceRow | "busy" | "removed")[]> {
  return store.write(async (db, presence) => {
    const rows = await readSourceRows(db, labels);
    const free = new Set<string>();
    for (const { label, checker } of rows.values())
      if (checker === null || checker === presence.name || !(await presence.isRunning(checker))) free.add(label);
    await db
      .updateTable("sources")
      .set({ checker: presence.name })
      .where("label", "in", [...free])
      .execute();
    return labels.map((label) => (free.has(label) ? rows.get(label) : rows.has(label) && "busy") || "removed");
  });
}

async function unmarkRow(store: Store, { id }: SourceRow): Promise<void> {
  await store.write((db) => db.updateTable("sources").set({ checker: null }).where("id", "=", id).execute());
}
