import type { Feed } from "@moonfeed/model";

/** A feed without its items. */
export type Channel = Omit<Feed, "items" | "diagnostics">;

/** One thing to watch, checked and with its defaults filled in. */
export interface WatchSource {
  /** Its name in changes, in the store and in the URLs that it is served at. */
  label: string;
  /** Its address. This may hold a secret: never show it as it is. */
  origin: string;
  kind: "feed" | "selectors" | "extractor";
  /** How many items are kept and served. */
  maxLength: number;
  /** How many new items a scrape may take for each interval that has passed. */
  fetchLength: number;
  intervalSeconds: number;
  /** How long it is polled for after it was last asked for, where sources may rest. */
  idleLimitSeconds: number;
  /** Whether items are ordered by date. Otherwise the last to be found come first. */
  sort: boolean;
  encoding: string | undefined;
  headers: Record<string, string> | undefined;
  /** Whether the origin may be a private address: it may if the user typed it. */
  allowPrivate: boolean;
  /** What the configuration says of the served feed. It wins over what the origin says. */
  channel: Partial<Omit<Channel, "rss">> & { rss?: Partial<NonNullable<Channel["rss"]>> };
  /** Its entry in `feeds.json`, with defaults and the user's own keys: what a script is given. */
  entry: { origin: string; [key: string]: unknown };
}

/** What holds for all sources. */
export interface WatchSettings {
  /** The folder of the configuration, in which scripts run. */
  directory: string;
  /** The folder of the store. */
  store: string;
  /** Further attempts at a request after a network fault, 429 or 5xx. */
  maxRetries: number;
  requestTimeoutSeconds: number;
  scriptTimeoutSeconds: number;
  /** The most sources that are checked at once. */
  concurrency: number;
  /** The most sources of one host that are checked at once. */
  hostConcurrency: number;
}

/** All that a watcher needs to know. */
export interface WatchConfig extends WatchSettings {
  sources: WatchSource[];
}
