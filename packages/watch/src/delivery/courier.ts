import { setImmediate } from "node:timers/promises";
import type { WatchSource } from "../config/types.ts";
import { toFault } from "../fault.ts";
import type { Shift } from "../shift.ts";
import type { PendingChange, Store } from "../store/store.ts";
import type { Deliver, WatcherOptions } from "../types.ts";

/** Deliveries go one at a time, but the next source's does not wait longer than this for a slow one. */
const PATIENCE_MS = 1000;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 600_000;

/** Delivers pending changes: at least once, and each source's in order. */
export class Courier {
  readonly #store: Store;
  readonly #targets: [string, Deliver][];
  readonly #onFault: WatcherOptions["onFault"];
  readonly #draining = new Map<string, Promise<boolean>>();
  readonly #retries = new Map<string, { waitMs: number; at: number }>();
  #line: Promise<void> = Promise.resolve();

  constructor(store: Store, { deliver = {}, onFault }: WatcherOptions) {
    this.#store = store;
    this.#targets = Object.entries(deliver);
    this.#onFault = onFault;
  }

  get hasTargets(): boolean {
    return this.#targets.length > 0;
  }

  /** Whether it is too soon after a failure to try a source again. */
  isBackingOff(label: string): boolean {
    return (this.#retries.get(label)?.at ?? 0) > Date.now();
  }

  /** Delivers a source's changes until one fails, and gives whether none did. Another process may be doing so. */
  drain(source: WatchSource, shift: Shift): Promise<boolean> {
    if (!this.hasTargets) return Promise.resolve(true);
    const draining = this.#draining.get(source.label) ?? shift.track(this.#drain(source, shift));
    this.#draining.set(source.label, draining);
    return draining;
  }

  async #drain(source: WatchSource, shift: Shift): Promise<boolean> {
    const { label } = source;
    try {
      await setImmediate();
      const lease = this.#store.lease("deliverer", source);
      if (!lease) return true;
      try {
        for (let pending = this.#store.nextChange(lease); pending; pending = this.#store.nextChange(lease)) {
          await this.#deliver(pending, shift);
          this.#retries.delete(label);
        }
        return true;
      } finally {
        this.#store.release(lease);
      }
    } catch (error) {
      if (shift.ending.aborted) return false;
      const waitMs = Math.min(2 * (this.#retries.get(label)?.waitMs ?? 0) || FIRST_RETRY_MS, LAST_RETRY_MS);
      this.#retries.set(label, { waitMs, at: Date.now() + waitMs });
      this.#onFault?.(toFault(error, "DeliveryFailed"), label);
      return false;
    } finally {
      this.#draining.delete(label);
    }
  }

  async #deliver(pending: PendingChange, { ending, ended }: Shift): Promise<void> {
    const leaveLine = await this.#waitInLine();
    try {
      ending.throwIfAborted();
      const targets = this.#targets.filter(([name]) => !pending.takenBy.includes(name));
      for (const [index, [name, deliver]] of targets.entries()) {
        await unlessAborted(deliver(pending.change, ended), ended);
        pending.takenBy.push(name);
        // A retry for the sake of a later target must not repeat this one.
        if (index < targets.length - 1) this.#store.markChange(pending);
      }
      this.#store.clearChange(pending);
      // Targets that never wait would otherwise keep signals and requests out for as long as the backlog lasts.
      await setImmediate();
    } finally {
      leaveLine();
    }
  }

  async #waitInLine(): Promise<() => void> {
    const ahead = this.#line;
    let leave = () => {};
    this.#line = new Promise((resolve) => {
      leave = resolve;
    });
    await ahead;
    const timer = setTimeout(leave, PATIENCE_MS);
    return () => {
      clearTimeout(timer);
      leave();
    };
  }
}

/** A target that ignores its signal must not keep the watcher from stopping. */
function unlessAborted(work: unknown, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(signal.reason);
    signal.addEventListener("abort", giveUp);
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", giveUp));
  });
}
