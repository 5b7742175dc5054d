import { setImmediate } from "node:timers/promises";
import type { Run } from "../run.ts";
import { claim, type Delivery, findDue, type Serves } from "../store/outbox.ts";
import type { Presence, Store } from "../store/store.ts";
import type { Db } from "../store/tables.ts";
import { atMost } from "../waiting.ts";
import type { DeliveryJobs } from "./delivery-jobs.ts";
import { backoffMs, type DeliveryFailure, send, type Target } from "./send.ts";

/** Changes go one at a time, but another source's does not wait longer than this for a slow one. */
const SLOW_MS = 1000;
const MAX_AT_ONCE = 8;
/** After this many failures in a row the target itself is down, and trying each source's change would only flood it. */
const DOWN_AFTER = 10;

/** What a sender needs of its watcher. */
export interface SenderContext {
  store: Store;
  serves: Serves;
  onFailure(target: string, source: string, failure: DeliveryFailure): void;
  onError(error: unknown): void;
}

/** Hands out one target's changes: at least once, and each source's in order. */
export class Sender {
  readonly target: Target;
  /** How many changes it has taken. */
  taken = 0;
  /** With these, it sends only the changes whose jobs it has taken. */
  jobs: DeliveryJobs | undefined;
  readonly #context: SenderContext;
  /** The deliveries in hand, by their source. */
  readonly #sending = new Map<string, Promise<void>>();
  #draining: Promise<void> | undefined;
  /** Ends the wait of a drain that has nothing to start. */
  #resume = () => {};
  #isWanted = false;
  #failures = 0;
  #restsUntil = 0;

  constructor(target: Target, context: SenderContext) {
    this.target = target;
    this.#context = context;
  }

  /** Whether its last delivery failed. */
  get isFailing(): boolean {
    return this.#failures > 0;
  }

  /** Gives a target that is down another chance. */
  reset(): void {
    this.#failures = 0;
    this.#restsUntil = 0;
  }

  /** Has what is due delivered, without waiting for it. */
  wake(run: Run): void {
    const isDraining = this.#draining !== undefined;
    const draining = this.drain(run);
    if (!isDraining) draining.catch(this.#context.onError);
  }

  /** Delivers what is due, and settles when nothing more is. Only a fault of the store rejects. */
  drain(run: Run): Promise<void> {
    this.#isWanted = true;
    this.#resume();
    this.#draining ??= run.track(this.#drain(run));
    return this.#draining;
  }

  async #drain(run: Run): Promise<void> {
    try {
      let last: string | undefined;
      let storing: Promise<void> | undefined;
      for (;;) {
        // A target that never waits would otherwise keep signals and requests out for as long as its backlog lasts.
        await setImmediate();
        this.#isWanted = false;
        const delivery = run.ending.aborted ? null : await this.#claimNext(last);
        last = delivery?.change.source;
        // The last change is cleared before the next is sent, so that a kill repeats only one.
        await storing;
        if (delivery) {
          const { taken, stored } = this.#start(delivery, run);
          storing = atMost(stored, SLOW_MS);
          // On a server, clearing this change and claiming the next can share one wait.
          await (this.jobs?.hasNext ? Promise.race([taken, storing]) : storing);
        } else if (this.#isWanted) continue;
        else if (this.#sending.size === 0) return;
        else {
          await new Promise<void>((resolve) => {
            this.#resume = resolve;
          });
        }
      }
    } finally {
      this.#draining = undefined;
      // If this fails, the jobs expire and go to another worker.
      if (this.jobs) run.track(this.jobs.release()).catch(() => {});
    }
  }

  /** The last source is tried first. A search of all sources must skip every change that waits behind a failed one. */
  async #claimNext(lastSource: string | undefined): Promise<Delivery | null> {
    if (this.#sending.size >= MAX_AT_ONCE || performance.now() < this.#restsUntil) return null;
    const { store, serves } = this.#context;
    const isFree: Serves = (label, isShared) => !this.#sending.has(label) && serves(label, isShared);
    const find = async (db: Db, presence: Presence) => {
      if (this.jobs) return this.jobs.findDue(db, presence, isFree, this.#sending);
      const [same] =
        lastSource === undefined ? [] : await findDue(db, presence, this.target, isFree, { sources: [lastSource] });
      return same ?? (await findDue(db, presence, this.target, isFree))[0];
    };
    return store.retrying(async () => {
      for (let due = await store.read(find); due; due = await store.read(find)) {
        const found = due;
        const delivery = await store.writeEach((db, presence) => claim(db, presence, this.target, found));
        if (delivery) return delivery;
      }
      return null;
    });
  }

  /** `taken` settles only if the target takes the change, and `stored` once the outcome is in the store. */
  #start(delivery: Delivery, run: Run): Record<"taken" | "stored", Promise<void>> {
    const { source } = delivery.change;
    let onTaken = () => {};
    const taken = new Promise<void>((resolve) => {
      onTaken = resolve;
    });
    const stored = send(this.#context.store, delivery, this.target, run, onTaken)
      .then((failure) => this.#note(source, failure))
      .catch((error: unknown) => {
        // What came of it could not be stored, so it would be sent again at once.
        this.#restsUntil = performance.now() + backoffMs(++this.#failures);
        this.#context.onError(error);
      })
      .finally(() => {
        this.#sending.delete(source);
        this.#isWanted = true;
        this.#resume();
      });
    this.#sending.set(source, stored);
    return { taken, stored };
  }

  #note(source: string, failure: DeliveryFailure | null): void {
    if (failure === null) this.taken++;
    if (failure === null || failure.isSetAside) this.reset();
    else if (++this.#failures >= DOWN_AFTER && failure.pauseMs === 0) {
      this.#restsUntil = performance.now() + backoffMs(this.#failures - DOWN_AFTER + 1);
    }
    if (failure) this.#context.onFailure(this.target.name, source, failure);
  }
}
