import { setFlagsFromString } from "node:v8";
import { openWatcher, type WatchConfig, type Watcher, type WatcherOptions } from "@moonfeed/watch/internal";

const MANY_SOURCES = 10_000;

/** Opens a watcher for some work, and closes it. The subscriptions belong with `feeds.json`, not with feeds that are typed. */
export async function withWatcher<Result>(
  config: WatchConfig,
  options: WatcherOptions,
  work: (watcher: Watcher) => Promise<Result>,
): Promise<Result> {
  const watcher = await openWatcher(config, { subscriptions: config.file !== undefined, ...options });
  // Polling makes garbage all the time, and Node would let the heap grow to four times what is in use.
  if (watcher.config.sources.length >= MANY_SOURCES) setFlagsFromString("--heap-growing-percent=50");
  return work(watcher).finally(() => watcher.close());
}
