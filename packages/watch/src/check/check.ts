import { withoutSecrets } from "@moonfeed/fetch/internal";
import { FeedError } from "@moonfeed/model";
import type { WatchSettings, WatchSource } from "../config/types.ts";
import { currentFollowers, targetsOf, UNCLAIMED } from "../delivery/routing.ts";
import { toFault } from "../fault.ts";
import { readContents, readKnown, writeItems } from "../store/items.ts";
import { enqueue } from "../store/outbox.ts";
import { endLease, type Lease, readFollowers, register, type SourceRecord, takeLease } from "../store/sources.ts";
import { feedKey, keptLength, originKey, type SourceState } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import { revise } from "../store/tables.ts";
import type { CheckResult } from "../types.ts";
import type { InTurn } from "./articles.ts";
import { type Found, lookAtFeed } from "./feed.ts";
import { withFullText } from "./full-text.ts";
import { lookAtPage } from "./page.ts";

const GONE = 410;

/** How to check one source. */
export interface CheckOptions {
  /** Queue the items of a source's first check for delivery too. */
  backfill?: boolean | undefined;
  /** Ask for the whole feed, even if the origin would say that it has not changed. */
  unconditional?: boolean | undefined;
  /** Asked once no other process can be checking the source. If it says no, the check is skipped. */
  onlyIf?: ((record: SourceRecord) => boolean) | undefined;
  /** Gives the check up, which is then skipped and leaves no trace. */
  signal?: AbortSignal | undefined;
}

/** What a watcher adds, to keep its limits on concurrency. */
interface WatcherCheckOptions extends CheckOptions {
  inTurn?: InTurn | undefined;
}

/**
 * Checks one source now, and stores its items and their changes in one transaction. It needs no watcher, and any
 * number of processes may call it. A source's fault is in the result; only the store's is thrown.
 */
export async function checkSource(
  store: Store,
  source: WatchSource,
  settings: WatchSettings,
  options: CheckOptions = {},
): Promise<CheckResult> {
  await store.write((db, presence) =>
    register(db, presence, [source], { listOf: (_, stored) => stored, followersOf: () => ({}) }),
  );
  return checkRegistered(store, source, settings, [...Object.keys(settings.targets ?? {}), UNCLAIMED], options);
}

/** {@link checkSource} for a source that has its row. Its changes are owed to `targets`, and to its followers. */
export async function checkRegistered(
  store: Store,
  source: WatchSource,
  settings: WatchSettings,
  targets: readonly string[],
  options: WatcherCheckOptions,
): Promise<CheckResult> {
  const { label } = source;
  if (options.signal?.aborted) return notChecked(label, "skipped");
  if (store.checking.has(label)) return notChecked(label, "busy");
  store.checking.add(label);
  let lease: Lease | undefined;
  try {
    const taken = await store.patiently(() => store.writeEach((db, presence) => takeLease(db, presence, source)));
    if (typeof taken === "string") return notChecked(label, taken === "busy" ? taken : "skipped");
    lease = taken;
    const found =
      options.onlyIf?.(taken) === false ? null : await store.patiently(() => look(store, taken, settings, options));
    if (found === null) return notChecked(label, "skipped");
    const isStored = await store.patiently(() => save(store, taken, found, targets));
    lease = undefined;
    if (!isStored) return notChecked(label, "skipped");
    const { added = 0, updated = 0, changes = [] } = found.update ?? {};
    const { error, warning } = found.state;
    const outcome = error ? "failed" : added + updated > 0 ? "changed" : "unchanged";
    return { label, outcome, added, updated, announced: changes.length, error, ...(warning && { warning }) };
  } finally {
    const held = lease;
    const ended = held && store.patiently(() => store.writeEach((db) => endLease(db, held)));
    await Promise.resolve(ended).finally(() => store.checking.delete(label));
  }
}

/** The result of a check that was not made. */
export function notChecked(label: string, outcome: "skipped" | "busy"): CheckResult {
  return { label, outcome, added: 0, updated: 0, announced: 0, error: null };
}

type Outcome = Found & { state: SourceState };

/** Gives `null` if it was given up. */
async function look(
  store: Store,
  lease: Lease,
  settings: WatchSettings,
  options: WatcherCheckOptions,
): Promise<Outcome | null> {
  const before = { ...lease.state, checkedAt: Date.now(), warning: null };
  try {
    const listed = await find(store, lease, settings, options);
    const found = lease.source.fullText ? await withFullText(store, lease, listed, settings, options) : listed;
    const health = { succeededAt: before.checkedAt, failures: 0, error: null, isGone: false, retryAt: null };
    const contents = found.update && {
      ...found.update.state,
      originKey: originKey(lease.source),
      feedKey: feedKey(lease.source),
    };
    return { ...found, state: { ...before, ...found.state, ...health, ...contents } };
  } catch (error) {
    if (options.signal?.aborted) return null;
    if (error instanceof FeedError && error.code === "StoreUnusable") throw error;
    return { update: null, state: afterFailure(before, error, lease.source) };
  }
}

async function find(
  store: Store,
  { id, source: given, state }: Lease,
  settings: WatchSettings,
  options: CheckOptions,
): Promise<Found> {
  const maxLength = keptLength(given, state);
  const source = { ...given, maxLength, entry: { ...given.entry, "max-length": maxLength } };
  const { backfill = false, unconditional, signal } = options;
  const isNewOrigin =
    state.originKey !== originKey(source) && (source.kind !== "feed" || state.feedKey !== feedKey(source));
  const readPast = async () => {
    const known = state.originKey === null ? [] : await store.read((db) => readKnown(db, id));
    return { source, state, known, isNewOrigin, backfill, now: Date.now() };
  };
  const asked = unconditional ? { ...state, etag: null, lastModified: null } : state;
  if (source.kind === "feed") return lookAtFeed(source, settings, asked, readPast, signal);
  const contents = await store.read((db) => readContents(db, source, Math.max(state.itemCount, 1)));
  return lookAtPage({ ...(await readPast()), state: asked }, contents?.items ?? [], settings, signal);
}

/** Gives `false` if the source has been removed in the meantime, or another worker took this one for dead. */
function save(store: Store, lease: Lease, { state, update }: Outcome, own: readonly string[]): Promise<boolean> {
  const { id, source } = lease;
  const hasNewContents = state.contentKey !== lease.state.contentKey;
  const contents = hasNewContents && { channel: update?.channel };
  // An item's date can come to count, with no change to the contents.
  const unindexed = update && (hasNewContents || update.rows.length > 0) && { unindexed_since: Date.now() };
  const columns = { state: JSON.stringify(state), ...contents, ...unindexed };
  if (!update) return store.writeEach((db) => endLease(db, lease, columns));
  return store.write(async (db, presence) => {
    if (!(await endLease(db, lease, columns))) return false;
    await writeItems(db, id, update);
    if (update.changes.length > 0) {
      const followers = await currentFollowers(await readFollowers(db, id), presence);
      await enqueue(db, source.label, targetsOf(source, own, followers), update.changes);
    }
    // Other checks may wait for this row, so it comes last.
    if (unindexed) await revise(db, "contents", id);
    return true;
  });
}

function afterFailure(before: SourceState, error: unknown, { secrets = [] }: WatchSource): SourceState {
  const { status = null, retryAfterSeconds = null } = error instanceof FeedError ? error : {};
  return {
    ...before,
    // A move may have been a mistake that the origin has since put right. If it stands, it is learnt again.
    ...(before.move && retryAfterSeconds === null && { move: null, etag: null, lastModified: null }),
    failures: before.failures + 1,
    error: withoutSecrets(toFault(error), secrets),
    isGone: status === GONE,
    retryAt: retryAfterSeconds === null ? null : Date.now() + retryAfterSeconds * 1000,
  };
}
