import { setImmediate } from "node:timers/promises";
import type { SourceList } from "../sources/source-list.ts";
import { BATCH } from "../store/batches.ts";
import { type Cursor, cursorAt, OVERLAP_MS, readDue } from "../store/schedule.ts";
import type { Store } from "../store/store.ts";
import { hostOf } from "./checker.ts";

/** The most checks that wait in memory, in all and for one host. The others wait in the store. */
const MAX_WAITING = 20_000;
const MAX_FOR_A_HOST = BATCH;
/** One look passes this many pages of other processes' sources, at most. */
const MAX_PAGES = 20;

/** Where due checks wait for their turn. */
export interface WaitingChecks {
  has(label: string): boolean;
  /** How many wait for this host; by default, for any. */
  count(host?: string): number;
  /** Whether one more could start, if its host had room. */
  hasRoom(): boolean;
}

/**
 * Reads the sources that are due, oldest first, and only as fast as they are checked.
 *
 * A host with a long backlog must hold up no other. So its sources are passed over, and it gets a cursor of its own.
 */
export class DueSources {
  /** Whether it has read all that was due at the last look. */
  isCaughtUp = false;
  readonly #store: Store;
  readonly #list: SourceList;
  readonly #waiting: WaitingChecks;
  readonly #hostCursors = new Map<string, Cursor>();
  #cursor = cursorAt(0);

  constructor(store: Store, list: SourceList, waiting: WaitingChecks) {
    this.#store = store;
    this.#list = list;
    this.#waiting = waiting;
  }

  /** Whether another look would find more at once. */
  get hasMore(): boolean {
    return (!this.isCaughtUp && this.#wantsMore()) || this.#hostsWithRoom().length > 0;
  }

  /** Starts again from the oldest. */
  rewind(): void {
    this.#cursor = cursorAt(0);
    this.#hostCursors.clear();
  }

  /** The labels of the next sources to check. */
  async next(now: number): Promise<string[]> {
    const labels: string[] = [];
    const added = new Map<string, number>();
    const take = (label: string, host: string) => {
      labels.push(label);
      added.set(host, (added.get(host) ?? 0) + 1);
    };
    for (const [host, cursor] of this.#hostsWithRoom()) {
      const { due, next } = await this.#page(cursor, now);
      for (const row of due) if (row.host === host) take(row.label, host);
      if (next) this.#hostCursors.set(host, next);
      else this.#hostCursors.delete(host);
    }
    this.isCaughtUp = false;
    for (let pages = 0; pages < MAX_PAGES && labels.length < BATCH && !this.isCaughtUp && this.#wantsMore(); pages++) {
      if (pages > 0) await setImmediate();
      const { due, next } = await this.#page(this.#cursor, now);
      for (const { label, host, time } of due) {
        const passed = this.#hostCursors.get(host);
        if (!passed && this.#waiting.count(host) + (added.get(host) ?? 0) < MAX_FOR_A_HOST) take(label, host);
        else if (!passed || time < passed.time) this.#hostCursors.set(host, cursorAt(time));
      }
      this.isCaughtUp = !next;
      this.#cursor = next ?? cursorAt(now - OVERLAP_MS);
    }
    return [...new Set(labels)];
  }

  /** This watcher's sources in the next page, but for those in hand, and the cursor of the page after, if there is one. */
  #page(after: Cursor, now: number) {
    return this.#store.read(async (db) => {
      const rows = await readDue(db, after, now);
      const due = rows.flatMap((row) => {
        const source = this.#waiting.has(row.label) ? undefined : this.#list.sourceOf(row);
        return source ? { label: row.label, time: row.time, host: hostOf(source) } : [];
      });
      return { due, next: rows[BATCH - 1] };
    });
  }

  #wantsMore(): boolean {
    return this.#waiting.count() < (this.#waiting.hasRoom() ? MAX_WAITING : BATCH);
  }

  #hostsWithRoom(): [string, Cursor][] {
    return [...this.#hostCursors].filter(([host]) => this.#waiting.count(host) < MAX_FOR_A_HOST / 2);
  }
}
