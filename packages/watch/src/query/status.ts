import type { Context } from "../context.ts";
import { countPending, idleTarget, readBacklogs } from "../store/backlog.ts";
import { batches } from "../store/batches.ts";
import { readRecords, type SourceRecord } from "../store/sources.ts";
import type { Store } from "../store/store.ts";
import type { SourceStatus, TargetStatus } from "../types.ts";
import { toSummary } from "./view.ts";

/** The status of these sources, by default of all. */
export async function readStatuses({ store, list, options }: Context, labels?: readonly string[]) {
  const statuses: SourceStatus[] = [];
  const add = async (records: SourceRecord[]) =>
    statuses.push(...(await toStatuses(store, records, options.restWhenIdle ?? false)));
  await list.update();
  if (labels) for (const some of batches(labels)) await add(await list.requireRecords(some));
  else for await (const page of list.pages()) await add(await store.read((db) => readRecords(db, page)));
  return statuses;
}

/** Adds to each of a batch of records what its source owes. */
export function toStatuses(store: Store, records: SourceRecord[], restWhenIdle: boolean): Promise<SourceStatus[]> {
  const labels = records.map(({ source }) => source.label);
  return store.read(async (db) => {
    const counts = await countPending(db, labels);
    const statuses: SourceStatus[] = [];
    for (const record of records) {
      const pending = counts.get(record.source.label);
      const targets = pending === undefined ? [] : await readBacklogs(db, record.source.label);
      statuses.push({ ...toSummary(record, restWhenIdle), pending: pending ?? 0, targets });
    }
    return statuses;
  });
}

/** The status of a watcher's targets, and of any other that is owed changes. */
export async function readTargetStatuses({ store, config, options }: Context): Promise<TargetStatus[]> {
  const own = Object.keys({ ...config.targets, ...options.deliver }).map(idleTarget);
  const all = [...own, ...(await store.read((db) => readBacklogs(db)))];
  return [...new Map(all.map((status) => [status.name, status])).values()];
}
