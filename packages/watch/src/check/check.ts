import { withoutSecrets } from "@moonfeed/fetch/internal";
import { FeedError } from "@moonfeed/model";
import type { WatchSettings, WatchSource } from "../config/types.ts";
import { targetsOf, UNCLAIMED } from "../delivery/routing.ts";
import { toFault } from "../fault.ts";
import { loopTime } from "../schedule/next-check.ts";
import { saveCheck } from "../store/checks.ts";
import { readContents, readKnown } from "../store/items.ts";
import { lockSource } from "../store/locks.ts";
import { register, type SourceRecord, type SourceRow, toRecord } from "../store/sources.ts";
import { feedKey, keptLength, originKey, type SourceState } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import type { CheckResult } from "../types.ts";
import type { RunWithinLimits } from "./articles.ts";
import { type CheckFindings, checkFeed } from "./feed.ts";
import { withFullText } from "./full-text.ts";
import { checkPage } from "./page.ts";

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
  runWithinLimits?: RunWithinLimits | undefined;
  /** Called when the check has made its last request, and has only to be stored. */
  onFetched?: (() => void) | undefined;
}

/** The process that makes a check. */
interface Caller {
  /** The source as this process defines it, if it still has it. */
  sourceOf(row: SourceRow): WatchSource | undefined;
  /** Its changes are owed to these, and to the source's followers. */
  targets: readonly string[];
  scheduleKey: string;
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
  await store.write((db, presence) => register(db, presence, [source], {}));
  const targets = [...Object.keys(settings.targets ?? {}), UNCLAIMED];
  return checkRegistered(store, source.label, settings, { sourceOf: () => source, targets, scheduleKey: "" }, options);
}

/** {@link checkSource} for a source that has its row. */
export async function checkRegistered(
  store: Store,
  label: string,
  settings: WatchSettings,
  caller: Caller,
  options: WatcherCheckOptions,
): Promise<CheckResult> {
  if (options.signal?.aborted) return notChecked(label, "skipped");
  if (store.checking.has(label)) return notChecked(label, "busy");
  store.checking.add(label);
  try {
    const locked = await lockSource(store, label);
    if (typeof locked === "string") return notChecked(label, locked === "busy" ? locked : "skipped");
    let result: CheckResult | undefined;
    try {
      result = await checkLocked(store, locked.row, settings, caller, options);
    } finally {
      await locked.unlock(result !== undefined);
    }
    return result ?? notChecked(label, "skipped");
  } finally {
    store.checking.delete(label);
  }
}

/** Gives nothing if nothing was stored. */
async function checkLocked(
  store: Store,
  row: SourceRow,
  settings: WatchSettings,
  { sourceOf, targets, scheduleKey }: Caller,
  options: WatcherCheckOptions,
): Promise<CheckResult | undefined> {
  const record = await store.read(async () => {
    const source = sourceOf(row);
    return source && toRecord(source, row);
  });
  if (!record || options.onlyIf?.(record) === false) return undefined;
  const found = await store.retrying(() => fetchAndCompare(store, record, settings, options));
  if (!found) return undefined;
  options.onFetched?.();
  const [{ source }, { state, update }] = [record, found];
  const { added = 0, updated = 0, changes = [] } = update ?? {};
  const isNewText = update !== null && state.contentKey !== record.state.contentKey;
  const save = () =>
    saveCheck(store, {
      row,
      state: JSON.stringify(state),
      channel: isNewText ? update.channel : null,
      nextCheckAt: loopTime(source, state, Date.now()),
      scheduleKey,
      items: update,
      // An item's date can come to count, with no change to its text.
      hasNewContents: isNewText || (update?.rows.length ?? 0) > 0,
      changes,
      targetsOf: (followers) => targetsOf(source, targets, followers),
    });
  if (!(await store.retrying(save))) return undefined;
  const { error, warning } = state;
  const outcome = error ? "failed" : added + updated > 0 ? "changed" : "unchanged";
  return { label: row.label, outcome, added, updated, announced: changes.length, error, ...(warning && { warning }) };
}

function notChecked(label: string, outcome: "skipped" | "busy"): CheckResult {
  return { label, outcome, added: 0, updated: 0, announced: 0, error: null };
}

type Outcome = CheckFindings & { state: SourceState };

/** Gives `null` if it was given up. */
async function fetchAndCompare(
  store: Store,
  record: SourceRecord,
  settings: WatchSettings,
  options: WatcherCheckOptions,
): Promise<Outcome | null> {
  const before = { ...record.state, checkedAt: Date.now(), warning: null };
  try {
    const listed = await checkByKind(store, record, settings, options);
    const found = record.source.fullText ? await withFullText(store, record, listed, settings, options) : listed;
    const health = { succeededAt: before.checkedAt, failures: 0, error: null, isGone: false, retryAt: null };
    const contents = found.update && {
      ...found.update.state,
      originKey: originKey(record.source),
      feedKey: feedKey(record.source),
    };
    return { ...found, state: { ...before, ...found.state, ...health, ...contents } };
  } catch (error) {
    if (options.signal?.aborted) return null;
    if (error instanceof FeedError && error.code === "StoreUnusable") throw error;
    return { update: null, state: afterFailure(before, error, record.source) };
  }
}

async function checkByKind(
  store: Store,
  { id, source: given, state }: SourceRecord,
  settings: WatchSettings,
  options: CheckOptions,
): Promise<CheckFindings> {
  const maxLength = keptLength(given, state);
  const source = { ...given, maxLength, entry: { ...given.entry, "max-length": maxLength } };
  const { backfill = false, unconditional, signal } = options;
  const isNewOrigin =
    state.originKey !== originKey(source) && (source.kind !== "feed" || state.feedKey !== feedKey(source));
  const readStored = async () => {
    const known = state.originKey === null ? [] : await store.read((db) => readKnown(db, id));
    return { source, state, known, isNewOrigin, backfill, now: Date.now() };
  };
  const asked = unconditional ? { ...state, etag: null, lastModified: null } : state;
  if (source.kind === "feed") return checkFeed(source, settings, asked, readStored, signal);
  const contents = await store.read((db) => readContents(db, source, Math.max(state.itemCount, 1)));
  return checkPage({ ...(await readStored()), state: asked }, contents?.items ?? [], settings, signal);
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
