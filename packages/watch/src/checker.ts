import { type CheckOptions, checkSource } from "./check/check.ts";
import type { WatchConfig, WatchSource } from "./config/types.ts";
import { CheckQueue } from "./queue.ts";
import type { Shift } from "./shift.ts";
import type { Store } from "./store/store.ts";
import type { CheckResult, WatcherOptions } from "./types.ts";

const LEASE_POLL_MS = 100;

/** On what terms a check is wanted. */
export interface Demand extends Pick<CheckOptions, "onlyIf"> {
  /** If the source is being checked already, wait for that to end instead of leaving it at that. */
  waitsIfBusy?: boolean;
  /** Go ahead of the checks that nobody is waiting for. */
  isUrgent?: boolean;
}

/** Runs checks within the limits on concurrency. */
export class Checker {
  readonly #store: Store;
  readonly #config: WatchConfig;
  readonly #options: WatcherOptions;
  readonly #queue: CheckQueue;

  constructor(store: Store, config: WatchConfig, options: WatcherOptions) {
    this.#store = store;
    this.#config = config;
    this.#options = options;
    this.#queue = new CheckQueue(config.concurrency, config.hostConcurrency);
  }

  /** Checks a source when its turn comes. */
  check(source: WatchSource, demand: Demand, shift: Shift): Promise<CheckResult> {
    const host = URL.parse(source.origin)?.hostname ?? "";
    return new Promise((resolve, reject) => {
      const job = () =>
        shift.track(this.#checkNow(source, demand, shift)).then((result) => {
          if (result.outcome !== "busy" || !demand.waitsIfBusy) resolve(result);
          else setTimeout(() => resolve(this.check(source, demand, shift)), LEASE_POLL_MS);
        }, reject);
      this.#queue.add(host, job, demand.isUrgent);
    });
  }

  async #checkNow(source: WatchSource, { onlyIf }: Demand, { ending }: Shift): Promise<CheckResult> {
    const { backfill, onCheck } = this.#options;
    const result = await checkSource(this.#store, source, this.#config, { onlyIf, backfill, signal: ending });
    if (result.outcome !== "skipped" && result.outcome !== "busy") onCheck?.(result);
    return result;
  }
}
