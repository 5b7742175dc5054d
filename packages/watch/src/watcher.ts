import { setImmediate } from "node:timers/promises";
import { type Feed, FeedError } from "@moonfeed/model";
import type { WatchConfig, WatchSource } from "./config/types.ts";
import { Dispatcher, targetsFrom } from "./delivery/dispatcher.ts";
import { digest } from "./digest.ts";
import { toFault } from "./fault.ts";
import { readFeed, readMergedFeed } from "./query/feeds.ts";
import { readItemPage, readStoredItem } from "./query/items.ts";
import { Summaries } from "./query/summaries.ts";
import { toSummary } from "./query/view.ts";
import { Run } from "./run.ts";
import { Checker, type Chosen, toChosen } from "./schedule/checker.ts";
import { isDue } from "./schedule/next-check.ts";
import { Loop } from "./schedule/scheduler.ts";
import { Indexer } from "./search/indexer.ts";
import { SourceList } from "./sources/source-list.ts";
import { checkSubscription } from "./sources/subscription.ts";
import { countPending, dropBacklog, idleTarget, readBacklogs } from "./store/backlog.ts";
import { openStore } from "./store/open.ts";
import { requeue } from "./store/outbox.ts";
import type { JobQueue } from "./store/postgres/server.ts";
import { labelsDue, markAsked, readRecords, type SourceRecord, subscribe, unfollow } from "./store/sources.ts";
import type { Store } from "./store/store.ts";
import { batches, revisionOf } from "./store/tables.ts";
import type * as Api from "./types.ts";

/** A run from cron comes a moment early as often as late, and must not then put a source off for a whole period. */
const CRON_STRETCH = 0.95;

/** Opens the store and gives a watcher of these sources and of the subscriptions. Nothing is polled until it is told to. */
export async function openWatcher(config: WatchConfig, options: Api.WatcherOptions = {}): Promise<Api.Watcher> {
  const targets = targetsFrom(config, options);
  const store = openStore(config);
  const list = new SourceList(store, config, options);
  try {
    store.setPatience(reportOutage(options), () => options.waitForDatabase?.aborted ?? true);
    const presence = await store.patiently(() => store.read(async (_db, { name }) => name));
    await store.patiently(() => list.update());
    return new StoreWatcher(config, options, store, list, new Dispatcher(store, presence, list, targets, options));
  } catch (error) {
    await store.close();
    throw error;
  }
}

function reportOutage({ onFault }: Api.WatcherOptions) {
  return ({ code, message }: FeedError) => onFault?.({ code, message: `${message}. Waiting for it.` }, null);
}

const isStale = ({ source, state }: SourceRecord) => isDue(source, state);

/** A busy feed need not cost a write for each request: a hundredth of the idle limit is soon enough. */
const renewalMs = ({ idleLimitSeconds }: WatchSource) => idleLimitSeconds * 10;

class StoreWatcher implements Api.Watcher {
  readonly #config: WatchConfig;
  readonly #options: Api.WatcherOptions;
  readonly #store: Store;
  readonly #list: SourceList;
  readonly #dispatcher: Dispatcher;
  readonly #checker: Checker;
  readonly #indexer: Indexer;
  readonly #summaries: Summaries;
  /** The checks that requests are waiting for, by label. */
  readonly #requested = new Map<string, Promise<unknown>>();
  /** The labels of the sources that `requestAll` is having checked. */
  readonly #queuedForAll = new Set<string>();
  #registration: { revision: number; done: Promise<void> } | undefined;
  /** When all sources were last noted as asked for, and for how long that will do. */
  #allAsked = { at: 0, renewalMs: 0, sources: [] as WatchSource[] };
  #run = new Run();
  #stopping: Promise<unknown> = Promise.resolve();
  #stops = 0;
  #isLooping = false;

  constructor(
    config: WatchConfig,
    options: Api.WatcherOptions,
    store: Store,
    list: SourceList,
    dispatcher: Dispatcher,
  ) {
    this.#config = config;
    this.#options = options;
    this.#store = store;
    this.#list = list;
    this.#dispatcher = dispatcher;
    this.#checker = new Checker({ store, list, dispatcher, settings: config, options });
    this.#indexer = new Indexer(store, list);
    this.#summaries = new Summaries(store, list, options.restWhenIdle ?? false);
    store.setPatience(reportOutage(options), () => this.#stops > 0);
  }

  get config(): WatchConfig {
    return { ...this.#config, sources: this.#list.all };
  }

  source(label: string): WatchSource | undefined {
    return this.#list.get(label);
  }

  start(): void {
    if (this.#isLooping) return;
    this.#isLooping = true;
    const [run, dispatcher, restWhenIdle] = [this.#run, this.#dispatcher, this.#options.restWhenIdle ?? false];
    let hasBegun = false;
    const loop = new Loop({
      store: this.#store,
      list: this.#list,
      restWhenIdle,
      settings: this.#config,
      onReview: async (changed) => {
        await this.#register(!changed);
        // A source that has never been asked for counts its idle time from here.
        if (restWhenIdle) await this.#markAsked(changed ?? this.#list.all, "first");
      },
      openQueue: () => this.#openQueues(),
      onTick: async () => {
        await (hasBegun ? dispatcher.adoptStrays() : dispatcher.begin());
        hasBegun = true;
        dispatcher.wake(run);
        await dispatcher.dropExpired();
      },
      checker: this.#checker,
      run,
      onError: (error) => this.#options.onFault?.(toFault(error), null),
    });
    void run.track(loop.run());
  }

  async stop(): Promise<void> {
    this.#isLooping = false;
    this.#stopping = Promise.all([this.#stopping, this.#run.end()]);
    this.#run = new Run();
    this.#stops++;
    await this.#stopping.finally(() => this.#stops--);
    if (!this.#isLooping) await this.#dispatcher.share();
  }

  async close(): Promise<void> {
    this.#stops++;
    const stopped = this.stop();
    // Whatever is asked for in the meantime is skipped.
    await Promise.all([stopped, this.#run.end()]);
    await this.#store.close();
  }

  checkDue(onProgress?: Api.OnProgress): Promise<Api.RoundResult> {
    const onlyIf = ({ source, state }: SourceRecord) => isDue(source, state, CRON_STRETCH);
    return this.#round(undefined, onlyIf, { run: this.#run, onlyIf }, onProgress);
  }

  refresh(labels?: readonly string[], onProgress?: Api.OnProgress): Promise<Api.RoundResult> {
    const isChosen = ({ source, state }: SourceRecord) =>
      labels !== undefined || (!state.isGone && source.enabled !== false);
    return this.#round(
      labels,
      isChosen,
      { run: this.#run, waitsIfBusy: true, unconditional: labels !== undefined },
      onProgress,
    );
  }

  async request(label: string): Promise<Api.SourceStatus> {
    const source = await this.#find(label);
    await this.#register();
    let [record] = (await this.#records([source])) as [SourceRecord];
    if (Math.abs(Date.now() - (record.askedAt ?? 0)) > renewalMs(source)) await this.#markAsked([source]);
    if (isStale(record)) {
      await this.#checkForRequest(record);
      [record] = (await this.#records([source])) as [SourceRecord];
    }
    return (await this.#statuses([record], false))[0] as Api.SourceStatus;
  }

  requestAll(): Promise<void> {
    return this.#run.ending.aborted ? Promise.resolve() : this.#run.track(this.#requestAll(this.#run));
  }

  async getFeed(label: string): Promise<Feed> {
    await this.request(label);
    return this.storedFeed(label);
  }

  async storedFeed(label: string, options: Api.ReadOptions = {}): Promise<Feed> {
    return readFeed(this.#store, await this.#find(label), options);
  }

  async mergedFeed(options: Api.MergeOptions = {}): Promise<Feed> {
    await this.#findSelected(options);
    return readMergedFeed(this.#store, this.#list, options);
  }

  async listItems(options: Api.ListOptions = {}): Promise<Api.ItemPage> {
    await this.#findSelected(options);
    return readItemPage(this.#store, this.#list, options);
  }

  async storedItem(label: string, place: number, options: Api.ReadOptions = {}): Promise<Api.StoredItem | null> {
    return readStoredItem(this.#store, await this.#find(label), place, options);
  }

  updateIndex(): Promise<void> {
    return this.#run.track(this.#indexer.update(this.#run.ending));
  }

  async mergedVersion(): Promise<string> {
    return `${await this.#store.read((db) => revisionOf(db, "contents"))} ${this.#list.viewKey}`;
  }

  async status(labels?: readonly string[]): Promise<Api.SourceStatus[]> {
    return this.#statuses(await this.#records(await this.#sources(labels)), this.#options.restWhenIdle ?? false);
  }

  summaries(): Promise<readonly Api.SourceSummary[]> {
    return this.#summaries.read();
  }

  async targets(): Promise<Api.TargetStatus[]> {
    const own = Object.keys({ ...this.#config.targets, ...this.#options.deliver }).map(idleTarget);
    const all = [...own, ...(await this.#store.read((db) => readBacklogs(db)))];
    return [...new Map(all.map((status) => [status.name, status])).values()];
  }

  async add(sources: WatchSource | readonly WatchSource[]): Promise<void> {
    const checked: WatchSource[] = [];
    for (const source of [sources].flat())
      checked.push(await checkSubscription(source, this.#list, this.#dispatcher.names));
    await this.#store.write((db) => subscribe(db, [...new Map(checked.map((one) => [one.label, one])).values()]));
    await this.#list.update();
  }

  async remove(label: string): Promise<void> {
    await this.#list.remove((await this.#find(label)).label);
  }

  retry(targets?: readonly string[]): Promise<number> {
    return this.#store.write((db) => requeue(db, targets));
  }

  drop(targets?: readonly string[]): Promise<number> {
    return this.#store.write(async (db) => {
      if (targets) await unfollow(db, targets);
      return dropBacklog(db, targets);
    });
  }

  #round(
    labels: readonly string[] | undefined,
    isChosen: (record: SourceRecord) => boolean,
    terms: Parameters<Checker["checkAll"]>[1],
    onProgress?: Api.OnProgress,
  ): Promise<Api.RoundResult> {
    const round = async () => {
      const sources = await this.#sources(labels && [...new Set(labels)]);
      await this.#register(true);
      let checks: Api.CheckResult[] = [];
      const undelivered = await this.#dispatcher.round(terms.run, async () => {
        const chosen: Chosen[] = [];
        for (const some of batches(sources)) chosen.push(...(await this.#records(some)).filter(isChosen).map(toChosen));
        checks = await this.#checker.checkAll(chosen, terms, onProgress);
      });
      return { checks, undelivered };
    };
    return terms.run.track(round());
  }

  async #requestAll(run: Run): Promise<void> {
    await this.#register();
    const { all } = this.#list;
    if (Math.abs(Date.now() - this.#allAsked.at) >= this.#allAsked.renewalMs || this.#allAsked.sources !== all) {
      const least = all.reduce((ms, source) => Math.min(ms, renewalMs(source)), Number.POSITIVE_INFINITY);
      this.#allAsked = { at: Date.now(), renewalMs: least, sources: all };
      await this.#markAsked(all);
    }
    const due = await this.#store.read((db) => labelsDue(db, 0, Date.now()));
    const sources = due.flatMap((label) => (this.#queuedForAll.has(label) ? [] : (this.#list.get(label) ?? [])));
    const stale = (await this.#records(sources)).filter(isStale).map(toChosen);
    // They are not urgent, so a request for one source goes ahead of them.
    const check = async (chosen: Chosen) => {
      const { label } = chosen.source;
      this.#queuedForAll.add(label);
      await this.#checker.checkAll([chosen], { run, onlyIf: isStale }).finally(() => this.#queuedForAll.delete(label));
    };
    await Promise.all(stale.map(check));
  }

  #checkForRequest(record: SourceRecord): Promise<unknown> {
    const { label } = record.source;
    const terms = { run: this.#run, onlyIf: isStale, waitsIfBusy: true, isUrgent: true };
    const check = () => this.#checker.checkAll([toChosen(record)], terms).finally(() => this.#requested.delete(label));
    const checking = this.#requested.get(label) ?? this.#run.track(check());
    this.#requested.set(label, checking);
    return checking;
  }

  /** Workers with the same sources share a queue of checks, and one for each target that they have. Gives the first. */
  async #openQueues(): Promise<JobQueue | undefined> {
    const { server } = this.#store;
    if (!server) return undefined;
    const key = digest(`${this.#list.key} ${this.#options.restWhenIdle ?? false}`);
    const open = (name: string) => this.#store.read(() => server.jobs.open(name));
    await this.#dispatcher.share((target) => open(`deliveries-${digest(`${key} ${target}`)}`));
    return open(`checks-${key}`);
  }

  /** Gives the sources their rows, once for each state of the list, or `again`. */
  #register(again = false): Promise<void> {
    const { revision } = this.#list;
    if (again || this.#registration?.revision !== revision) {
      const earlier = again ? undefined : this.#registration;
      const changed = earlier && this.#list.changedSince(earlier.revision);
      const register = () =>
        this.#list.register((source) => this.#dispatcher.followersOf(source, this.#isLooping), changed);
      const done = earlier && changed ? earlier.done.then(register) : register();
      this.#registration = { revision, done };
      done.catch(() => {
        this.#registration = undefined;
      });
    }
    return this.#registration.done;
  }

  async #markAsked(sources: readonly WatchSource[], only?: "first"): Promise<void> {
    for (const [index, some] of [...batches(sources)].entries()) {
      if (index > 0) await setImmediate();
      await this.#store.write((db) => markAsked(db, some, only));
    }
  }

  async #records(sources: readonly WatchSource[]): Promise<SourceRecord[]> {
    const records: SourceRecord[] = [];
    for (const some of batches(sources)) {
      if (records.length > 0) await setImmediate();
      records.push(...(await this.#store.read((db) => readRecords(db, some))));
    }
    return records;
  }

  async #statuses(records: SourceRecord[], restWhenIdle: boolean): Promise<Api.SourceStatus[]> {
    const statuses: Api.SourceStatus[] = [];
    for (const some of batches(records)) {
      await this.#store.read(async (db) => {
        const counts = await countPending(
          db,
          some.map(({ source }) => source.label),
        );
        for (const record of some) {
          const pending = counts.get(record.source.label);
          const targets = pending === undefined ? [] : await readBacklogs(db, record.source.label);
          statuses.push({ ...toSummary(record, restWhenIdle), pending: pending ?? 0, targets });
        }
      });
    }
    return statuses;
  }

  /** The sources of these labels, by default all, as the list is now. */
  async #sources(labels: readonly string[] | undefined): Promise<WatchSource[]> {
    await this.#list.update();
    return labels?.map((label) => this.#list.get(label) ?? unknownSource(label)) ?? this.#list.all;
  }

  async #findSelected({ label, labels = [] }: Api.SelectOptions): Promise<void> {
    for (const one of label === undefined ? labels : [label]) await this.#find(one);
  }

  async #find(label: string): Promise<WatchSource> {
    return this.#list.get(label) ?? ((await this.#sources([label]))[0] as WatchSource);
  }
}

function unknownSource(label: string): never {
  // Somebody may have given a feed's URL for its label.
  const name = label.includes("://") ? "that is a URL" : JSON.stringify(label);
  throw new FeedError("UnknownSource", `No source has the label ${name}`);
}
