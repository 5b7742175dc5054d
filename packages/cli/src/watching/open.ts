import { openWatcher, type WatchConfig, type Watcher, type WatcherOptions } from "@moonfeed/watch";

/** Opens a watcher for some work, and closes it. The subscriptions belong with `feeds.json`, not with feeds that are typed. */
export async function withWatcher<Result>(
  config: WatchConfig,
  options: WatcherOptions,
  work: (watcher: Watcher) => Promise<Result>,
): Promise<Result> {
  const watcher = await openWatcher(config, { subscriptions: config.file !== undefined, ...options });
  return work(watcher).finally(() => watcher.close());
}
