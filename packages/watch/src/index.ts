export { loadConfig, loadSettings } from "./config/load.ts";
export { defineSources, sourceFromUrl, type UrlSourceOptions } from "./config/sources.ts";
export type { WatchConfig, WatchSettings, WatchSource } from "./config/types.ts";
export type {
  Change,
  CheckResult,
  Deliver,
  Fault,
  RoundResult,
  SourceStatus,
  Watcher,
  WatcherOptions,
} from "./types.ts";
