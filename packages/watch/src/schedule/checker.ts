import type { RunWithinLimits } from "../check/articles.ts";
import { type CheckOptions, checkRegistered } from "../check/check.ts";
import type { WatchSource } from "../config/types.ts";
import type { Context } from "../context.ts";
import type { Run } from "../run.ts";
import { lockOnServer } from "../store/locks.ts";
import type { SourceRecord, SourceRow } from "../store/sources.ts";
import type { CheckResult, OnProgress } from "../types.ts";
import { Limiter, type RequestTask, type TakeSlot, type Task } from "./limiter.ts";

const BUSY_POLL_MS = 100;

/** How some checks are to be made, and who hears of them. */
export interface CheckRequest extends Pick<CheckOptions, "onlyIf" | "unconditional"> {
  run: Run;
  /** If the source is being checked already, wait for that to end instead of leaving it at that. */
  waitsIfBusy?: boolean;
  /** Go ahead of the checks that nobody is waiting for. */
  isUrgent?: boolean;
  onResult(result: CheckResult): void;
  /** A fault of the store. */
  onError(error: unknown, label: string): void;
}

/** A check that is yet to be made. The source is read when its turn comes, since it may be edited until then. */
export interface Check extends Pick<Task, "hasHung" | "canStall"> {
  label: string;
  host: string;
}

type CheckTask = Check & Task & { how: CheckRequest };
/** The request for an item's page. */
type PageTask = RequestTask & { how: CheckRequest };

export function toCheck({ source, state }: SourceRecord): Check {
  const [hasHung, canStall] = [state.error?.code === "Timeout", source.kind !== "extractor"];
  return { label: source.label, host: hostOf(source), hasHung, canStall };
}

/** The host whose limit a source's checks count against. */
export function hostOf({ origin }: WatchSource): string {
  return URL.parse(origin)?.hostname ?? "";
}

type CheckerContext = Pick<Context, "store" | "list" | "dispatcher" | "config" | "options">;

/** Runs checks within the limits on concurrency, and has their changes delivered. */
export class Checker {
  readonly limiter: Limiter<CheckTask | PageTask>;
  readonly #context: CheckerContext;
  /** How many checks have given their place up, and wait to be stored. */
  #storing = 0;

  constructor(context: CheckerContext) {
    this.#context = context;
    const { concurrency, hostConcurrency, defaultLimits = [] } = context.config;
    this.limiter = new Limiter(
      { running: concurrency, isSoft: defaultLimits.includes("concurrency") },
      { running: hostConcurrency, isSoft: defaultLimits.includes("host-concurrency") },
      (task) => ("request" in task ? task.request() : new Promise<void>((free) => this.#run(task, free).then(free))),
      context.store.server && this.#takeSlot,
    );
  }

  /** Checks a source when its turn comes. */
  check({ label, host, hasHung, canStall }: Check, how: CheckRequest): void {
    this.limiter.add(host, { label, host, hasHung, canStall, how, isUrgent: how.isUrgent ?? false });
  }

  /** Checks these sources, and gives their results in order. */
  checkAll(
    checks: Check[],
    how: Omit<CheckRequest, "onResult" | "onError">,
    onProgress?: OnProgress,
  ): Promise<CheckResult[]> {
    const results = new Map<string, CheckResult>();
    return new Promise((resolve, onError) => {
      const count = (result?: CheckResult) => {
        if (result) results.set(result.label, result);
        onProgress?.(results.size, checks.length);
        if (results.size === checks.length) resolve(checks.flatMap(({ label }) => results.get(label) ?? []));
      };
      const shared = { ...how, onResult: count, onError };
      count();
      for (const check of checks) this.check(check, shared);
    });
  }

  /** A task with no host or after a stop needs no slot. If the store fails, the task runs anyway and reports that. */
  readonly #takeSlot: TakeSlot<CheckTask | PageTask> = async ({ how }, host, first, last) => {
    const none = () => {};
    if (!host || how.run.ending.aborted) return none;
    return lockOnServer(this.#context.store, { name: `host ${host}`, first, last }).catch(() => none);
  };

  /** `free` gives the task's place in the limiter up. */
  async #run(task: CheckTask, free: () => void): Promise<void> {
    const { label, how } = task;
    // A check that kept its place while its items' pages wait for theirs could wait for ever.
    const runWithinLimits: RunWithinLimits = (host, request) => {
      this.limiter.add(host, { request, how, isUrgent: true, hasHung: false, canStall: true });
      free();
    };
    let isStoring = false;
    // On a server, a check waits for others to share its transaction. The next request need not wait for that.
    const onFetched = () => {
      isStoring = this.#context.store.server !== undefined && this.#storing < this.#context.config.concurrency;
      if (!isStoring) return;
      this.#storing++;
      free();
    };
    try {
      const result = await how.run.track(this.#checkNow(label, how, { runWithinLimits, onFetched }));
      if (result.outcome !== "busy" || !how.waitsIfBusy) how.onResult(result);
      else setTimeout(() => this.check(task, how), BUSY_POLL_MS);
    } catch (error) {
      how.onError(error, label);
    } finally {
      if (isStoring) this.#storing--;
    }
  }

  async #checkNow(
    label: string,
    { run, onlyIf, unconditional }: CheckRequest,
    limits: { runWithinLimits: RunWithinLimits; onFetched(): void },
  ): Promise<CheckResult> {
    const { store, list, dispatcher, config, options } = this.#context;
    let source: WatchSource | undefined;
    const sourceOf = (row: SourceRow) => {
      source = list.sourceOf(row);
      return source;
    };
    const caller = { sourceOf, targets: dispatcher.names, scheduleKey: list.key };
    const how = { onlyIf, unconditional, ...limits, backfill: options.backfill, signal: run.ending };
    const result = await checkRegistered(store, label, config, caller, how);
    if (source && result.outcome !== "skipped" && result.outcome !== "busy") options.onCheck?.(result, source);
    if (result.announced > 0) dispatcher.wake(run);
    return result;
  }
}
