// What other MoonFeed packages need. Only the names in `index.ts` are promised to users.
export { type CheckOptions, checkSource } from "./check/check.ts";
export { type Preview, type PreviewOptions, previewSource } from "./check/preview.ts";
export { type ExampleFile, ensureSourcesFile, writeExample } from "./config/init.ts";
export { loadConfig, loadSettings } from "./config/load.ts";
export { defineSources } from "./config/sources.ts";
export { discoverSource, hasOriginOf, renewedSource, withoutTokens } from "./config/subscribe.ts";
export type { TargetDefinition, WatchConfig, WatchSettings, WatchSource } from "./config/types.ts";
export { sourceFromUrl, type UrlSourceOptions } from "./config/url-source.ts";
export { toCommand } from "./delivery/exec.ts";
export { FORMATS, toWebhook, type WebhookFormat, type WebhookOptions } from "./delivery/webhook.ts";
export { digest } from "./digest.ts";
export { comparable } from "./search/words.ts";
export { isPrivateSource } from "./sources/secrets.ts";
export { type Copied, copyStore } from "./store/copy.ts";
export { openStore } from "./store/open.ts";
export type { Store } from "./store/store.ts";
export type {
  Change,
  CheckResult,
  Deliver,
  Fault,
  ItemPage,
  ListOptions,
  MergeOptions,
  OnProgress,
  ReadOptions,
  RoundResult,
  SelectOptions,
  SourceStatus,
  SourceSummary,
  StoredItem,
  TargetStatus,
  Watcher,
  WatcherOptions,
} from "./types.ts";
export { atMost, oneAtATime } from "./waiting.ts";
export { openWatcher } from "./watcher.ts";
