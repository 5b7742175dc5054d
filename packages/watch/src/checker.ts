import { type CheckOptions, checkRegistered } from "./check/check.ts";
import type { WatchSettings, WatchSource } from "./config/types.ts";
import type { Dispatcher } from "./delivery/dispatcher.ts";
import { CheckQueue, type Job } from "./queue.ts";
import type { Run } from "./run.ts";
import type { SourceList } from "./source-list.ts";
import type { Store } from "./store/store.ts";
import type { CheckResult, WatcherOptions } from "./types.ts";

const LEASE_POLL_MS = 100;

/** On what terms checks are wanted. */
export interface CheckTerms extends Pick<CheckOptions, "onlyIf" | "unconditional"> {
  run: Run;
  /** If the source is being checked already, wait for that to end instead of leaving it at that. */
  waitsIfBusy?: boolean;
  /** Go ahead of the checks that nobody is waiting for. */
  isUrgent?: boolean;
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
  readonly #queue: CheckQueue;

  constructor(context: CheckerContext) {
    this.#context = context;
    this.#queue = new CheckQueue(context.settings.concurrency, context.settings.hostConcurrency);
  }

  /** Checks a source when its turn comes. */
  check({ label, origin, kind }: WatchSource, isFailing: boolean, terms: CheckTerms): Promise<CheckResult> {
    const host = URL.parse(origin)?.hostname ?? "";
    return new Promise((resolve, reject) => {
      const job: Job = {
        isFailing,
        isUrgent: terms.isUrgent ?? false,
        canStall: kind !== "extractor",
        run: () =>
          terms.run.track(this.#checkNow(label, terms)).then((result) => {
            if (result.outcome !== "busy" || !terms.waitsIfBusy) resolve(result);
            else setTimeout(() => this.#queue.add(host, job), LEASE_POLL_MS);
          }, reject),
      };
      this.#queue.add(host, job);
    });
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
