import { setImmediate } from "node:timers/promises";
import { FeedError } from "@moonfeed/model";
import type { WatchConfig, WatchSource } from "../config/types.ts";
import { digest } from "../digest.ts";
import { viewKey } from "../query/view.ts";
import { BATCH, batches } from "../store/batches.ts";
import { revisionOf } from "../store/revisions.ts";
import { readSourceRows, readSubscriptions, type SourceRecord, type SourceRow, toRecord } from "../store/sources.ts";
import type { Store } from "../store/store.ts";
import type { WatcherOptions } from "../types.ts";
import { oneAtATime } from "../waiting.ts";
import { ConfiguredSources, withSettings } from "./configured.ts";

/** A watcher's sources: those of its configuration, and the store's subscriptions, which are read when they are needed. */
export class SourceList {
  readonly configured: ConfiguredSources;
  readonly hasSubscriptions: boolean;
  /** Goes up whenever any source may have changed. */
  revision = 0;
  /** Goes up whenever the configured sources may have changed, or have lost their rows. */
  configuredRevision = 0;
  readonly #store: Store;
  readonly #config: WatchConfig;
  readonly #options: WatcherOptions;
  #seen: { list: number; registrations: number; configured: WatchSource[] } | undefined;
  #key: string | undefined;
  #configuredViewKey: string | undefined;
  readonly #oneAtATime = oneAtATime();

  constructor(store: Store, config: WatchConfig, options: WatcherOptions) {
    this.configured = new ConfiguredSources(config);
    this.hasSubscriptions = options.subscriptions !== false;
    this.#store = store;
    this.#config = config;
    this.#options = options;
  }

  /** Stands for all of the sources' configuration that bears on what is served. */
  get viewKey(): string {
    const { maxLength, secrets } = this.#config;
    this.#configuredViewKey ??= digest(JSON.stringify([maxLength, secrets]) + this.configured.all.map(viewKey).join());
    return `${this.#configuredViewKey} ${this.hasSubscriptions && this.#seen?.list}`;
  }

  /** Is the same for workers that check the same sources at the same times. */
  get key(): string {
    if (this.#key === undefined) {
      const sources = this.configured.all.map((source) => digest(JSON.stringify(source))).sort();
      const settings = [this.hasSubscriptions, this.#options.restWhenIdle ?? false, this.#config.maxLength];
      this.#key = digest([...settings, ...sources].join());
    }
    return this.#key;
  }

  /** The source of a row, if it is this watcher's. Where a subscription has a configured label, the configuration wins. */
  sourceOf({ label, definition }: Pick<SourceRow, "label" | "definition">): WatchSource | undefined {
    const configured = this.configured.get(label);
    if (configured || definition === null || !this.hasSubscriptions) return configured;
    const source: WatchSource = JSON.parse(definition);
    // Whoever can write to the store must not be able to have a program run.
    return hasScript(source) ? undefined : withSettings(source, this.#config);
  }

  /** The records of those of these labels that are this watcher's, in their order. */
  async records(labels: readonly string[]): Promise<SourceRecord[]> {
    const records: SourceRecord[] = [];
    for (const some of batches(labels)) {
      if (records.length > 0) await setImmediate();
      const read = await this.#store.read(async (db) => {
        const rows = await readSourceRows(db, some.filter(canBeStored));
        return some.flatMap((label) => {
          const source = this.sourceOf(rows.get(label) ?? { label, definition: null });
          return source ? toRecord(source, rows.get(label)) : [];
        });
      });
      records.push(...read);
    }
    return records;
  }

  /** The same, as the list is now. Throws if a label is unknown. */
  async requireRecords(labels: readonly string[]): Promise<SourceRecord[]> {
    let records = await this.records(labels);
    // It may have just been added to `feeds.json`.
    if (records.length < labels.length) records = await this.update().then(() => this.records(labels));
    const unknown = labels.find((label, index) => records[index]?.source.label !== label);
    if (unknown !== undefined) throw unknownSource(unknown);
    return records;
  }

  /** The sources of those of these labels that are this watcher's, in any order. */
  async findAll(labels: string[]): Promise<WatchSource[]> {
    const subscribed = await this.records(labels.filter((label) => !this.configured.get(label)));
    return [...labels.flatMap((label) => this.configured.get(label) ?? []), ...subscribed.map(({ source }) => source)];
  }

  async find(label: string): Promise<WatchSource | undefined> {
    return (await this.findAll([label]))[0];
  }

  /** Throws if the label is unknown. */
  async require(label: string): Promise<WatchSource> {
    return this.configured.get(label) ?? ((await this.requireRecords([label]))[0] as SourceRecord).source;
  }

  /** All sources, some hundreds at a time: the configured ones, then the subscriptions in the order that they came in. */
  async *pages(): AsyncGenerator<WatchSource[]> {
    for (const [index, page] of [...batches(this.configured.all)].entries()) {
      if (index > 0) await setImmediate();
      yield page;
    }
    for (let afterId = 0; this.hasSubscriptions; await setImmediate()) {
      const rows = await this.#store.read((db) => readSubscriptions(db, afterId));
      const subscribed = rows.filter(({ label }) => !this.configured.get(label));
      const page = await this.#store.read(async () => subscribed.flatMap((row) => this.sourceOf(row) ?? []));
      if (page.length > 0) yield page;
      if (rows.length < BATCH) return;
      afterId = rows.at(-1)?.id as number;
    }
  }

  /** Picks up edits of `feeds.json`, and notes those of the subscriptions. */
  update(): Promise<void> {
    return this.#oneAtATime(() => this.#update());
  }

  async #update(): Promise<void> {
    const [list, registrations] = await this.#store.read((db) =>
      Promise.all([revisionOf(db, "list"), revisionOf(db, "registrations")]),
    );
    const warnings = await this.configured.reload(this.#options.onFault);
    const [before, configured] = [this.#seen, this.configured.all];
    this.#seen = { list, registrations, configured };
    const isEdited = configured !== before?.configured;
    if (isEdited) this.#key = this.#configuredViewKey = undefined;
    if (isEdited || registrations !== before.registrations) this.configuredRevision++;
    if (!isEdited && list === before.list) return;
    this.revision++;
    if (before) this.#options.onSources?.(warnings ?? []);
  }
}

/** Whether checking a source runs a program. */
export function hasScript({ kind, entry }: WatchSource): boolean {
  return kind === "extractor" || entry?.extractor !== undefined;
}

/** A label may come from a request. PostgreSQL refuses a NUL even in a query. */
export function canBeStored(label: string): boolean {
  return !label.includes("\0");
}

export function unknownSource(label: string): FeedError {
  // Somebody may have given a feed's URL for its label.
  const name = label.includes("://") ? "that is a URL" : JSON.stringify(label);
  return new FeedError("UnknownSource", `No source has the label ${name}`);
}
