import type { FeedError } from "@moonfeed/model";
import type { WatchConfig } from "./config/types.ts";
import type { Context } from "./context.ts";
import { Dispatcher } from "./delivery/dispatcher.ts";
import { targetsFrom } from "./delivery/targets.ts";
import { readFeed, readMergedFeed } from "./query/feeds.ts";
import { readItemPage, readStoredItem } from "./query/items.ts";
import { readStatuses, readTargetStatuses, toStatuses } from "./query/status.ts";
import { Summaries } from "./query/summaries.ts";
import { Run } from "./run.ts";
import { Checker } from "./schedule/checker.ts";
import { OnRequest } from "./schedule/on-request.ts";
import { checkDue, refresh } from "./schedule/rounds.ts";
import { Scheduler } from "./schedule/scheduler.ts";
import { Indexer } from "./search/indexer.ts";
import { Registrar } from "./sources/registrar.ts";
import { SourceList } from "./sources/source-list.ts";
import { addSubscriptions, removeSources } from "./sources/subscription.ts";
import { dropBacklog } from "./store/backlog.ts";
import { unfollow } from "./store/followers.ts";
import { openStore } from "./store/open.ts";
import { requeue } from "./store/outbox.ts";
import { revisionOf } from "./store/revisions.ts";
import type { SourceStatus, Watcher, WatcherOptions } from "./types.ts";

/** Opens the store and gives a watcher of these sources and of the subscriptions. Nothing is polled until it is told to. */
export async function openWatcher(config: WatchConfig, options: WatcherOptions = {}): Promise<Watcher> {
  const targets = targetsFrom(config, options);
  const store = openStore(config);
  const list = new SourceList(store, config, options);
  try {
    store.waitOutOutages(reportOutage(options), () => options.waitForDatabase?.aborted ?? true);
    const presence = await store.retrying(() => store.read(async (_db, { name }) => name));
    await store.retrying(() => list.update());
    const dispatcher = new Dispatcher(store, presence, list, targets, options);
    return createWatcher({ config, options, store, list, dispatcher });
  } catch (error) {
    await store.close();
    throw error;
  }
}

function reportOutage({ onFault }: WatcherOptions) {
  return ({ code, message }: FeedError) => onFault?.({ code, message: `${message}. Waiting for it.` }, null);
}

function createWatcher(parts: Omit<Context, "registrar" | "checker">): Watcher {
  const { config, options, store, list, dispatcher } = parts;
  let [run, isLooping, stopsUnderWay] = [new Run(), false, 0];
  let stopping: Promise<unknown> = Promise.resolve();
  const registrar = new Registrar(store, list, (source) => dispatcher.followersOf(source, isLooping));
  const context = { ...parts, registrar, checker: new Checker(parts) };
  const onRequest = new OnRequest(context);
  const indexer = new Indexer(store, list);
  const summaries = new Summaries(store, list, options.restWhenIdle ?? false);
  store.waitOutOutages(reportOutage(options), () => stopsUnderWay > 0);

  const watcher: Watcher = {
    get config() {
      return { ...config, sources: list.configured.all };
    },

    start() {
      if (isLooping) return;
      isLooping = true;
      void run.track(new Scheduler(context, run).run());
    },
    async stop() {
      isLooping = false;
      stopping = Promise.all([stopping, run.end()]);
      run = new Run();
      stopsUnderWay++;
      await stopping.finally(() => stopsUnderWay--);
      if (!isLooping) await dispatcher.share();
    },
    async close() {
      stopsUnderWay++;
      const stopped = watcher.stop();
      // Whatever is asked for in the meantime is skipped.
      await Promise.all([stopped, run.end()]);
      await store.close();
    },

    checkDue: (onProgress) => checkDue(context, run, onProgress),
    refresh: (labels, onProgress) => refresh(context, run, labels, onProgress),
    request: async (label) => (await toStatuses(store, [await onRequest.one(label, run)], false))[0] as SourceStatus,
    requestAll: () => (run.ending.aborted ? Promise.resolve() : run.track(onRequest.all(run))),
    getFeed: async (label) => readFeed(store, (await onRequest.one(label, run)).source, {}),

    storedFeed: async (label, how = {}) => readFeed(store, await list.require(label), how),
    storedItem: async (label, place, how = {}) => readStoredItem(store, await list.require(label), place, how),
    mergedFeed: (how = {}) => readMergedFeed(store, list, how),
    listItems: (how = {}) => readItemPage(store, list, how),
    updateIndex: () => run.track(indexer.update(run.ending)),
    mergedVersion: async () => `${await store.read((db) => revisionOf(db, "contents"))} ${list.viewKey}`,
    status: (labels) => readStatuses(context, labels),
    summaries: () => summaries.read(),

    source: (label) => list.find(label),
    async *sources() {
      for await (const page of list.pages()) yield* page;
    },
    add: (sources) => addSubscriptions(context, [sources].flat()),
    remove: (labels) => removeSources(context, [labels].flat()),

    targets: () => readTargetStatuses(context),
    retry: (targets) => store.write((db) => requeue(db, targets)),
    drop: (targets) =>
      store.write(async (db) => {
        if (targets) await unfollow(db, targets);
        return dropBacklog(db, targets);
      }),
  };
  return watcher;
}
