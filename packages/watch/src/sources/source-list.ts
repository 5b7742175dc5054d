import { createHash } from "node:crypto";
import { hostname } from "node:os";
import { setImmediate } from "node:timers/promises";
import { loadSources, versionOf } from "../config/load.ts";
import type { SourcesFile, WatchConfig, WatchSource } from "../config/types.ts";
import { mistake } from "../config/values.ts";
import type { Followers } from "../delivery/routing.ts";
import { digest } from "../digest.ts";
import { toFault } from "../fault.ts";
import { viewKey } from "../query/view.ts";
import { labelsChanged } from "../store/list-log.ts";
import { forget, labelsInList, readSubscriptions, register } from "../store/sources.ts";
import type { Store } from "../store/store.ts";
import { batches, revisionOf } from "../store/tables.ts";
import type { WatcherOptions } from "../types.ts";
import { withSecrets } from "./secrets.ts";

/** The `list` of a source that several files have had. None of them can say that it is gone. */
const SEVERAL = "";
const CHANGES_KEPT = 10_000;

/** A watcher's sources: those of its configuration, kept in step with `feeds.json`, and the store's subscriptions. */
export class SourceList {
  /** Goes up whenever the sources may have changed. */
  revision = 0;
  readonly #store: Store;
  readonly #config: WatchConfig;
  readonly #options: WatcherOptions;
  readonly #configured = new Map<string, WatchSource>();
  #subscribed = new Map<string, WatchSource>();
  #file: SourcesFile | undefined;
  #fileVersion: string | undefined;
  #storeRevision: number | undefined;
  #all: WatchSource[] | undefined;
  #viewKey: string | undefined;
  /** The labels of the subscriptions that each of the last revisions has changed, if it changed nothing else. */
  readonly #changes = new Map<number, string[]>();
  #isCut = false;
  #updating: Promise<unknown> = Promise.resolve();

  constructor(store: Store, config: WatchConfig, options: WatcherOptions) {
    for (const source of config.sources) {
      if (this.#configured.has(source.label)) throw mistake("sources", `two have the label "${source.label}"`);
      this.#configured.set(source.label, withSettings(source, config));
    }
    this.#store = store;
    this.#config = config;
    this.#options = options;
    this.#file = config.file;
    this.#fileVersion = config.file?.version;
  }

  /** Where a subscription has the label of a configured source, the configuration wins. */
  get all(): WatchSource[] {
    this.#all ??= [
      ...this.#configured.values(),
      ...[...this.#subscribed.values()].filter(({ label }) => !this.isConfigured(label)),
    ];
    return this.#all;
  }

  /** Stands for all of the sources' configuration that bears on what is served. */
  get viewKey(): string {
    this.#viewKey ??= this.all
      .reduce((sum, source) => sum.update(viewKey(source)), createHash("sha256"))
      .digest("base64url");
    return this.#viewKey;
  }

  /** Is the same for workers that have the same sources. */
  get key(): string {
    const hasSubscriptions = String(this.#options.subscriptions !== false);
    return digest(
      [hasSubscriptions, ...[...this.#configured.values()].map((one) => digest(JSON.stringify(one))).sort()].join(),
    );
  }

  /** The sources that have been added or changed since a revision; `undefined` if that may be any. */
  changedSince(revision: number): WatchSource[] | undefined {
    const labels = new Set<string>();
    for (let next = revision + 1; next <= this.revision; next++) {
      const changed = this.#changes.get(next);
      if (!changed) return undefined;
      for (const label of changed) labels.add(label);
    }
    return [...labels].flatMap((label) => this.get(label) ?? []);
  }

  get(label: string): WatchSource | undefined {
    return this.#configured.get(label) ?? this.#subscribed.get(label);
  }

  has(label: string): boolean {
    return this.get(label) !== undefined;
  }

  isConfigured(label: string): boolean {
    return this.#configured.has(label);
  }

  /** Forgets a source, for every watcher if it is a subscription. */
  async remove(label: string): Promise<void> {
    await this.#store.write((db) => forget(db, [label]));
    if (this.#configured.delete(label)) this.#isCut = true;
    await this.update();
  }

  /** Picks up edits of `feeds.json` and of the subscriptions. A broken edit is reported once, and changes nothing. */
  update(): Promise<void> {
    const updated = this.#updating.then(() => this.#update());
    this.#updating = updated.catch(() => {});
    return updated;
  }

  /** Gives these subscriptions their rows, with these followers. With none given: all sources, and it forgets those taken out of `feeds.json`. */
  async register(followersOf: (source: WatchSource) => Followers, only?: WatchSource[]): Promise<void> {
    const { server } = this.#store;
    // On several machines, one path may hold different files.
    const list = this.#file?.version && !only ? digest((server ? hostname() : "") + this.#file.path) : undefined;
    const listed = new Set(list ? this.#file?.sources.map(({ label }) => label) : []);
    // Another process may have registered a newer file than the one that was read here.
    if (list && this.#file?.version === (await versionOf(this.#file?.path ?? ""))) {
      const gone = (await this.#store.read((db) => labelsInList(db, list))).filter(
        (label) => !listed.has(label) && !this.has(label),
      );
      if (gone.length > 0) await this.#store.write((db) => forget(db, gone));
    }
    const listOf = ({ label }: WatchSource, stored: string | null) =>
      !list || !listed.has(label) ? stored : server && (stored ?? list) !== list ? SEVERAL : list;
    for (const sources of batches(only ?? this.all)) {
      await this.#store.write((db, presence) => register(db, presence, sources, { listOf, followersOf }));
      await setImmediate();
    }
  }

  async #update(): Promise<void> {
    const known = this.#storeRevision;
    const revision = await this.#store.read((db) => revisionOf(db, "list"));
    const isNew = revision !== known && this.#options.subscriptions !== false;
    const labels = !isNew
      ? []
      : known === undefined
        ? undefined
        : await this.#store.read((db) => labelsChanged(db, known, revision));
    if (isNew) await this.#readSubscriptions(labels);
    const warnings = await this.#readFile();
    if (!warnings && revision === known) return;
    this.#storeRevision = revision;
    this.#all = this.#viewKey = undefined;
    this.revision++;
    if (labels && known !== undefined && !warnings && !this.#isCut) this.#changes.set(this.revision, labels);
    this.#changes.delete(this.revision - CHANGES_KEPT);
    this.#isCut = false;
    if (known !== undefined) this.#options.onSources?.(warnings ?? []);
  }

  async #readSubscriptions(labels: string[] | undefined): Promise<void> {
    // Whoever can write to the store must not be able to have a program run.
    const harmless = (await this.#store.read((db) => readSubscriptions(db, labels))).filter((one) => !hasScript(one));
    const read = new Map(harmless.map((source) => [source.label, withSettings(source, this.#config)]));
    if (!labels) this.#subscribed = read;
    else {
      for (const label of labels) if (!read.has(label)) this.#subscribed.delete(label);
      for (const [label, source] of read) this.#subscribed.set(label, source);
    }
  }

  /** Applies what has changed in the file, so that a list which the caller has added to or cut stays so. */
  async #readFile(): Promise<readonly string[] | undefined> {
    const before = this.#file;
    const version = before && (await versionOf(before.path));
    if (!before || version === this.#fileVersion) return undefined;
    this.#fileVersion = version;
    try {
      this.#file = await loadSources(before.path, this.#config);
    } catch (error) {
      const { code, message } = toFault(error);
      this.#options.onFault?.({ code, message: `${message} (the last good list stays in use)` }, null);
      return undefined;
    }
    const earlier = new Map(before.sources.map((source) => [source.label, source]));
    const sources = this.#file.sources.map((source) => {
      const old = earlier.get(source.label);
      earlier.delete(source.label);
      if (old && JSON.stringify(old) === JSON.stringify(source)) return old;
      this.#configured.set(source.label, withSettings(source, this.#config));
      return source;
    });
    for (const label of earlier.keys()) this.#configured.delete(label);
    this.#file = { ...this.#file, sources };
    this.#all = undefined;
    return this.#file.warnings;
  }
}

/** A source with what was given for all. */
function withSettings(source: WatchSource, { secrets, maxLength }: WatchConfig): WatchSource {
  const hasOwnLength = maxLength === undefined || source.isLengthChosen;
  return withSecrets(hasOwnLength ? source : { ...source, maxLength, isLengthChosen: true }, secrets);
}

/** Whether checking a source runs a program. */
export function hasScript({ kind, entry }: WatchSource): boolean {
  return kind === "extractor" || entry?.extractor !== undefined;
}
