import { type Feed, FeedError } from "@moonfeed/model";
import { Checker, type Demand } from "./checker.ts";
import type { WatchConfig, WatchSource } from "./config/types.ts";
import { mistake } from "./config/values.ts";
import { Courier } from "./delivery/courier.ts";
import { toFault } from "./fault.ts";
import { Loop } from "./loop.ts";
import { isDue } from "./schedule.ts";
import { Shift } from "./shift.ts";
import { openStore, type SourceRecord, type Standing, type Store } from "./store/store.ts";
import type { CheckResult, OnProgress, RoundResult, SourceStatus, Watcher, WatcherOptions } from "./types.ts";
import { toFeed, toStatus } from "./view.ts";

/** A run from cron comes a moment early as often as late, and must not then put a source off for a whole period. */
const CRON_STRETCH = 0.95;

/** Opens the store and gives a watcher of these sources. Nothing is polled until it is told to. */
export async function openWatcher(config: WatchConfig, options: WatcherOptions = {}): Promise<Watcher> {
  return new StoreWatcher(config, options);
}

function isStale({ source, state }: Standing): boolean {
  return isDue(source, state);
}

class StoreWatcher implements Watcher {
  readonly config: WatchConfig;
  readonly #options: WatcherOptions;
  readonly #sources = new Map<string, WatchSource>();
  readonly #store: Store;
  readonly #checker: Checker;
  readonly #courier: Courier;
  /** The checks that requests are waiting for, by label. */
  readonly #requested = new Map<string, Promise<unknown>>();
  #shift = new Shift();
  #stopping: Promise<unknown> = Promise.resolve();
  #loop: Loop | undefined;

  constructor(config: WatchConfig, options: WatcherOptions) {
    for (const source of config.sources) {
      if (this.#sources.has(source.label)) throw mistake("sources", `two have the label "${source.label}"`);
      this.#sources.set(source.label, source);
    }
    this.config = config;
    this.#options = options;
    this.#store = openStore(config.store);
    this.#checker = new Checker(this.#store, config, options);
    this.#courier = new Courier(this.#store, options);
  }

  start(): void {
    if (this.#loop) return;
    const { sources } = this.config;
    const { restWhenIdle = false, onFault } = this.#options;
    const shift = this.#shift;
    // A source that has never been asked for counts its idle time from here.
    if (restWhenIdle) this.#store.markAsked(sources, 0);
    this.#loop = new Loop({
      sources,
      restWhenIdle,
      records: (some) => this.#store.records(some),
      check: (source, onlyIf) => this.#checkAndAnnounce(source, { onlyIf }, shift),
      onTick: (isReview) => {
        if (isReview) this.#follow(sources);
        for (const source of this.#sourcesWithChanges()) this.#announce(source, shift);
      },
      onError: (error) => onFault?.(toFault(error), null),
    });
  }

  async stop(): Promise<void> {
    this.#loop?.stop();
    this.#loop = undefined;
    this.#stopping = Promise.all([this.#stopping, this.#shift.end()]);
    this.#shift = new Shift();
    await this.#stopping;
  }

  async close(): Promise<void> {
    const stopped = this.stop();
    // Whatever is asked for in the meantime is skipped.
    await Promise.all([stopped, this.#shift.end()]);
    this.#store.close();
  }

  async checkDue(onProgress?: OnProgress): Promise<RoundResult> {
    const onlyIf = ({ source, state }: Standing) => isDue(source, state, CRON_STRETCH);
    return this.#round(
      this.#records()
        .filter(onlyIf)
        .map(({ source }) => source),
      { onlyIf },
      onProgress,
    );
  }

  async refresh(labels?: readonly string[], onProgress?: OnProgress): Promise<RoundResult> {
    const chosen = labels
      ? [...new Set(labels)].map((label) => this.#source(label))
      : this.#records().flatMap(({ source, state }) => (state.isGone ? [] : source));
    return this.#round(chosen, { waitsIfBusy: true }, onProgress);
  }

  async request(label: string): Promise<SourceStatus> {
    const source = this.#source(label);
    let [record] = this.#store.records([source]) as [SourceRecord];
    const now = Date.now();
    // A busy feed need not cost a write for each request.
    if (now - (record.askedAt ?? 0) > Math.min(60_000, source.idleLimitSeconds * 10)) {
      this.#store.markAsked([source], now);
      this.#loop?.wake(source);
    }
    if (isStale(record)) {
      await (this.#requested.get(label) ?? this.#checkForRequest(source));
      [record] = this.#store.records([source]) as [SourceRecord];
    }
    return toStatus(record, false);
  }

  async getFeed(label: string): Promise<Feed> {
    await this.request(label);
    return this.storedFeed(label);
  }

  async storedFeed(label: string, { maxItems }: { maxItems?: number | undefined } = {}): Promise<Feed> {
    const source = this.#source(label);
    return toFeed(source, this.#store.feed(label, Math.min(source.maxLength, maxItems ?? source.maxLength)));
  }

  async status(labels?: readonly string[]): Promise<SourceStatus[]> {
    return this.#records(labels).map((record) => toStatus(record, this.#options.restWhenIdle ?? false));
  }

  async #round(sources: WatchSource[], demand: Demand, onProgress?: OnProgress): Promise<RoundResult> {
    const shift = this.#shift;
    const deliveries = new Map<string, Promise<boolean>>();
    // A source whose delivery has failed is not tried again in the same round.
    const deliver = (source: WatchSource) => {
      const before = deliveries.get(source.label) ?? Promise.resolve(true);
      const next = before.then((isDelivered) => isDelivered && this.#courier.drain(source, shift));
      deliveries.set(source.label, next);
    };
    this.#follow(this.config.sources);
    this.#sourcesWithChanges().forEach(deliver);
    let done = 0;
    onProgress?.(done, sources.length);
    const finish = (result: CheckResult) => {
      const source = this.#source(result.label);
      if (result.announced > 0) deliver(source);
      this.#loop?.wake(source);
      onProgress?.(++done, sources.length);
      return result;
    };
    const checks = await Promise.all(sources.map((source) => this.#checker.check(source, demand, shift).then(finish)));
    const undelivered: string[] = [];
    for (const [label, delivery] of deliveries) if (!(await delivery)) undelivered.push(label);
    return { checks, undelivered };
  }

  #checkForRequest(source: WatchSource): Promise<unknown> {
    const shift = this.#shift;
    this.#follow([source]);
    const demand = { onlyIf: isStale, waitsIfBusy: true, isUrgent: true };
    const checking = this.#checkAndAnnounce(source, demand, shift).finally(() => this.#requested.delete(source.label));
    this.#requested.set(source.label, checking);
    return shift.track(checking);
  }

  #checkAndAnnounce(source: WatchSource, demand: Demand, shift: Shift): Promise<void> {
    return this.#checker.check(source, demand, shift).then(({ announced }) => {
      if (announced > 0) this.#announce(source, shift);
    });
  }

  #announce(source: WatchSource, shift: Shift): void {
    if (!this.#courier.isBackingOff(source.label)) void this.#courier.drain(source, shift);
  }

  #follow(sources: readonly WatchSource[]): void {
    if (this.#courier.hasTargets) this.#store.follow(sources);
  }

  #sourcesWithChanges(): WatchSource[] {
    if (!this.#courier.hasTargets) return [];
    return this.#store.labelsWithChanges().flatMap((label) => this.#sources.get(label) ?? []);
  }

  #records(labels?: readonly string[]): SourceRecord[] {
    return this.#store.records(labels?.map((label) => this.#source(label)) ?? this.config.sources);
  }

  #source(label: string): WatchSource {
    const source = this.#sources.get(label);
    if (source) return source;
    // Somebody may have given a feed's URL for its label.
    const name = label.includes("://") ? "that is a URL" : JSON.stringify(label);
    throw new FeedError("UnknownSource", `No source has the label ${name}`);
  }
}
