import { type CheckOptions, checkRegistered } from "./check/check.ts";
import type { WatchSettings, WatchSource } from "./config/types.ts";
import type { Dispatcher } from "./delivery/dispatcher.ts";
import { CheckQueue, type Job } from "./queue.ts";
import type { Run } from "./run.ts";
import type { SourceList } from "./source-list.ts";
import type { Store } from "./store/store.ts";
import type { CheckResult, OnProgress, WatcherOptions } from "./types.ts";

const LEASE_POLL_MS = 100;

/** On what terms checks are wanted, and who hears of them. Many checks share one. */
export interface CheckTerms extends Pick<CheckOptions, "onlyIf" | "unconditional"> {
  run: Run;
  /** If the source is being checked already, wait for that to end instead of leaving it at that. */
  waitsIfBusy?: boolean;
  /** Go ahead of the checks that nobody is waiting for. */
  isUrgent?: boolean;
  onResult(result: CheckResult): void;
  /** A fault of the store. */
  onError(error: unknown, label: string): void;
}

interface CheckJob extends Job {
  source: WatchSource;
  terms: CheckTerms;
}

/** A source to check, and whether its last check failed. */
export interface Chosen {
  source: WatchSource;
  isFailing: boolean;
}

/** What a checker needs of its watcher. */
interface CheckerContext {
  store: Store;
  list: SourceList;
  dispatcher: Dispatcher;
  settings: WatchSettings;
  options: WatcherOptions;
}

/** Runs checks within the limits on concurrency, and has their changes delivered. */
export class Checker {
  readonly #context: CheckerContext;
  readonly #queue: CheckQueue<CheckJob>;

  constructor(context: CheckerContext) {
    this.#context = context;
    this.#queue = new CheckQueue(context.settings.concurrency, context.settings.hostConcurrency, (job) =>
      this.#run(job),
    );
  }

  /** Checks a source when its turn comes. */
  check(source: WatchSource, isFailing: boolean, terms: CheckTerms): void {
    const job = { source, terms, isFailing, isUrgent: terms.isUrgent ?? false, canStall: source.kind !== "extractor" };
    this.#queue.add(URL.parse(source.origin)?.hostname ?? "", job);
  }

  /** Checks these sources, and gives their results in order. */
  checkAll(
    sources: Chosen[],
    terms: Omit<CheckTerms, "onResult" | "onError">,
    onProgress?: OnProgress,
  ): Promise<CheckResult[]> {
    const results = new Map<string, CheckResult>();
    return new Promise((resolve, onError) => {
      const count = (result?: CheckResult) => {
        if (result) results.set(result.label, result);
        onProgress?.(results.size, sources.length);
        if (results.size === sources.length) resolve(sources.flatMap(({ source }) => results.get(source.label) ?? []));
      };
      const shared = { ...terms, onResult: count, onError };
      count();
      for (const { source, isFailing } of sources) this.check(source, isFailing, shared);
    });
  }

  async #run({ source, isFailing, terms }: CheckJob): Promise<void> {
    try {
      const result = await terms.run.track(this.#checkNow(source.label, terms));
      if (result.outcome !== "busy" || !terms.waitsIfBusy) terms.onResult(result);
      else setTimeout(() => this.check(source, isFailing, terms), LEASE_POLL_MS);
    } catch (error) {
      terms.onError(error, source.label);
    }
  }

  async #checkNow(label: string, { run, onlyIf, unconditional }: CheckTerms): Promise<CheckResult> {
    const { store, list, dispatcher, settings, options } = this.#context;
    // It may have been edited or removed while it waited.
    const source = list.get(label);
    if (!source) return { label, outcome: "skipped", added: 0, updated: 0, announced: 0, error: null };
    const how = { onlyIf, unconditional, backfill: options.backfill, signal: run.ending };
    const result = await checkRegistered(store, source, settings, dispatcher.names, how);
    if (result.outcome !== "skipped" && result.outcome !== "busy") options.onCheck?.(result);
    if (result.announced > 0) dispatcher.wake(run);
    return result;
  }
}
