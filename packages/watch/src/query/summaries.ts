import { setImmediate } from "node:timers/promises";
import type { WatchSource } from "../config/types.ts";
import type { SourceList } from "../sources/source-list.ts";
import { BATCH, batches } from "../store/batches.ts";
import { OVERLAP_MS, pagesSince, readRescheduled } from "../store/schedule.ts";
import { readRecords } from "../store/sources.ts";
import type { Store } from "../store/store.ts";
import type { SourceSummary } from "../types.ts";
import { oneAtATime } from "../waiting.ts";
import { toSummary } from "./view.ts";

interface Entry {
  source: WatchSource;
  summary: SourceSummary;
  /** The `rescheduled_at` that had been seen when it was read. */
  stamp: number | undefined;
  /** When it comes to rest, which changes no row. */
  restsAt: number;
}

/** How every source is doing, held in memory. Only the rows that have changed are read again. */
export class Summaries {
  readonly #store: Store;
  readonly #list: SourceList;
  readonly #restWhenIdle: boolean;
  #entries = new Map<string, Entry>();
  #all: readonly SourceSummary[] = [];
  readonly #oneAtATime = oneAtATime();
  #listRevision: number | undefined;
  #lookedAt = 0;
  #nextRestAt = Number.POSITIVE_INFINITY;

  constructor(store: Store, list: SourceList, restWhenIdle: boolean) {
    this.#store = store;
    this.#list = list;
    this.#restWhenIdle = restWhenIdle;
  }

  /** Gives the same array for as long as nothing has changed. */
  read(): Promise<readonly SourceSummary[]> {
    return this.#oneAtATime(() => this.#read());
  }

  async #read(): Promise<readonly SourceSummary[]> {
    await this.#list.update();
    const { revision } = this.#list;
    const now = Date.now();
    // After the clock has been set back, no stamp can be trusted.
    const isNewList = revision !== this.#listRevision || now < this.#lookedAt;
    const stamps = await this.#readStamps((isNewList ? now : this.#lookedAt) - OVERLAP_MS);
    const isStale = ({ source, stamp, restsAt }: Entry) =>
      restsAt < now || (stamps.get(source.label) ?? stamp) !== stamp;
    const doubtful = now > this.#nextRestAt ? [...this.#entries.keys()] : [...stamps.keys()];
    const entries = doubtful.flatMap((label) => this.#entries.get(label) ?? []);
    const stale = entries.filter(isStale).map(({ source }) => source);
    this.#lookedAt = now;
    if (!isNewList && stale.length === 0) return this.#all;
    // If the store fails part of the way, the next call reads all again.
    this.#listRevision = undefined;

    if (isNewList) this.#entries = new Map();
    for await (const sources of isNewList ? this.#list.pages() : batches(stale)) {
      for (const record of await this.#store.read((db) => readRecords(db, sources))) {
        const { source, askedAt } = record;
        const [stamp, restsAt] = [stamps.get(source.label), (askedAt ?? Number.NaN) + source.idleLimitSeconds * 1000];
        this.#entries.set(source.label, {
          source,
          summary: toSummary(record, this.#restWhenIdle),
          // A row may yet be written again in the same millisecond.
          stamp: stamp === now ? undefined : stamp,
          restsAt: this.#restWhenIdle && restsAt >= now ? restsAt : Number.POSITIVE_INFINITY,
        });
      }
      if (sources.length === BATCH) await setImmediate();
    }
    const summaries: SourceSummary[] = [];
    this.#nextRestAt = Number.POSITIVE_INFINITY;
    for (const { summary, restsAt } of this.#entries.values()) {
      summaries.push(summary);
      this.#nextRestAt = Math.min(this.#nextRestAt, restsAt);
    }
    [this.#all, this.#listRevision] = [summaries, revision];
    return summaries;
  }

  async #readStamps(since: number): Promise<Map<string, number>> {
    const stamps = new Map<string, number>();
    for await (const rows of pagesSince(this.#store, since, readRescheduled))
      for (const { label, time } of rows) stamps.set(label, time);
    return stamps;
  }
}
