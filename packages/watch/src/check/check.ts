import { FeedError } from "@moonfeed/model";
import type { WatchSettings, WatchSource } from "../config/types.ts";
import { toFault } from "../fault.ts";
import { originKey, type SourceState } from "../store/state.ts";
import type { CheckRecord, Standing, Store } from "../store/store.ts";
import type { CheckResult } from "../types.ts";
import { lookAtFeed, lookAtPage } from "./look.ts";
import { readPast, update } from "./update.ts";

const GONE = 410;

/** How to check one source. */
export interface CheckOptions {
  /** Queue the items of a source's first check for delivery too. */
  backfill?: boolean | undefined;
  /** Asked once no other process can be checking the source. If it says no, the check is skipped. */
  onlyIf?: ((standing: Standing) => boolean) | undefined;
  /** Gives the check up, which is then skipped and leaves no trace. */
  signal?: AbortSignal | undefined;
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
  const { onlyIf, signal } = options;
  if (signal?.aborted) return skipped(source);
  const lease = store.lease("checker", source);
  if (!lease) return { ...skipped(source), outcome: "busy" };
  try {
    if (onlyIf?.(lease) === false) return skipped(source);
    const checkedAt = Date.now();
    let record: CheckRecord & Pick<CheckResult, "added" | "updated">;
    try {
      record = await attempt(store, source, settings, { ...lease.state, checkedAt }, options);
    } catch (error) {
      if (signal?.aborted) return skipped(source);
      if (error instanceof FeedError && error.code === "StoreUnusable") throw error;
      record = { state: afterFailure({ ...lease.state, checkedAt }, error), added: 0, updated: 0 };
    }
    store.finishCheck(lease, record);
    const { state, added, updated, changes = [] } = record;
    const outcome = state.error ? "failed" : added + updated > 0 ? "changed" : "unchanged";
    return { label: source.label, outcome, added, updated, announced: changes.length, error: state.error };
  } finally {
    store.release(lease);
  }
}

function skipped({ label }: WatchSource): CheckResult {
  return { label, outcome: "skipped", added: 0, updated: 0, announced: 0, error: null };
}

async function attempt(
  store: Store,
  source: WatchSource,
  settings: WatchSettings,
  before: SourceState,
  { backfill, signal }: CheckOptions,
) {
  const origin = originKey(source);
  const isNewOrigin = before.originKey !== origin;
  const readContents = () => (before.originKey === null ? undefined : store.contents(source.label));
  const look =
    source.kind === "feed"
      ? await lookAtFeed(source, settings, before, signal)
      : await lookAtPage(source, settings, { ...before, stored: readPast(readContents()), isNewOrigin }, signal);
  const health = { succeededAt: before.checkedAt, failures: 0, error: null, isGone: false, retryAt: null };
  const state = { ...before, ...look.state, ...health };
  if (!look.listing) return { state, added: 0, updated: 0 };

  const stored = readContents();
  const { contents, changes, news, state: summary } = update(source, readPast(stored), look.listing, isNewOrigin);
  const added = changes.filter(({ change }) => change === "added").length;
  const isSame = summary.contentKey === before.contentKey && contents.seen === stored?.seen;
  return {
    state: { ...state, ...summary, originKey: origin },
    contents: isSame ? undefined : contents,
    changes: backfill ? changes : news,
    added,
    updated: changes.length - added,
  };
}

function afterFailure(before: SourceState, error: unknown): SourceState {
  const { status = null, retryAfterSeconds = null } = error instanceof FeedError ? error : {};
  return {
    ...before,
    // A move may have been a mistake that the origin has since put right. If it stands, it is learnt again.
    ...(before.move && retryAfterSeconds === null && { move: null, etag: null, lastModified: null }),
    failures: before.failures + 1,
    error: toFault(error),
    isGone: status === GONE,
    retryAt: retryAfterSeconds === null ? null : Date.now() + retryAfterSeconds * 1000,
  };
}
