export { type CheckOptions, checkSource } from "./check/check.ts";
export { type ExampleFile, writeExample } from "./config/init.ts";
export { loadConfig, loadSettings } from "./config/load.ts";
export { defineSources, sourceFromUrl, type UrlSourceOptions } from "./config/sources.ts";
export type { WatchConfig, WatchSettings, WatchSource } from "./config/types.ts";
export { toCommand } from "./delivery/exec.ts";
export { toWebhook } from "./delivery/webhook.ts";
export { openStore, type Store } from "./store/store.ts";
export type {
  Change,
  CheckResult,
  Deliver,
  Fault,
  OnProgress,
  RoundResult,
  SourceStatus,
  Watcher,
  WatcherOptions,
} from "./types.ts";
export { openWatcher } from "./watcher.ts";
