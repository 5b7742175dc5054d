import { setTimeout } from "node:timers/promises";
import { type CheckOptions, checkSource, skipped } from "./check/check.ts";
import type { WatchConfig, WatchSource } from "./config/types.ts";
import { CheckQueue, type Turn } from "./queue.ts";
import type { Shift } from "./shift.ts";
import type { Store } from "./store/store.ts";
import type { CheckResult, WatcherOptions } from "./types.ts";

const LEASE_POLL_MS = 100;

/** Why a check is wanted. */
export interface Demand extends Pick<CheckOptions, "onlyIf"> {
  /** Somebody is waiting for the result: go first, and wait for another process's check instead of leaving it at that. */
  isAwaited?: boolean;
}

/** Runs checks within the limits on concurrency, one at a time for each source. */
export class Checker {
  readonly #store: Store;
  readonly #config: WatchConfig;
  readonly #options: WatcherOptions;
  readonly #queue: CheckQueue;
  readonly #inHand = new Map<string, { turn: Turn; result: Promise<CheckResult> }>();

  constructor(store: Store, config: WatchConfig, options: WatcherOptions) {
    this.#store = store;
    this.#config = config;
    this.#options = options;
    this.#queue = new CheckQueue(config.concurrency, config.hostConcurrency);
  }

  /** Checks a source, or joins the check of it that is in hand. */
  async check(source: WatchSource, demand: Demand, shift: Shift): Promise<CheckResult> {
    while (!shift.ending.aborted) {
      const joined = this.#inHand.get(source.label);
      if (demand.isAwaited) joined?.turn.hurry();
      const result = await (joined?.result ?? this.#begin(source, demand, shift));
      // A check that was skipped on another's terms may still be wanted on these.
      if (result.outcome === "skipped" && joined) continue;
      if (result.outcome !== "busy" || !demand.isAwaited) return result;
      await setTimeout(LEASE_POLL_MS);
    }
    return skipped(source);
  }

  #begin(source: WatchSource, { onlyIf, isAwaited }: Demand, shift: Shift): Promise<CheckResult> {
    const turn = this.#queue.join(URL.parse(source.origin)?.hostname ?? "");
    // What somebody waits for only if it is stale is a request. A forced round of thousands must not crowd those out.
    if (isAwaited && onlyIf) turn.hurry();
    const run = async () => {
      await turn.granted;
      try {
        const { backfill, onCheck } = this.#options;
        const result = await checkSource(this.#store, source, this.#config, { onlyIf, backfill, signal: shift.ending });
        if (result.outcome !== "skipped" && result.outcome !== "busy") onCheck?.(result);
        return result;
      } finally {
        this.#inHand.delete(source.label);
        turn.release();
      }
    };
    const result = shift.track(run());
    this.#inHand.set(source.label, { turn, result });
    return result;
  }
}
