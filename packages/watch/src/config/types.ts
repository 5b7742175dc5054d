import type { Filter } from "@moonfeed/edit/internal";
import type { Feed } from "@moonfeed/model";
import type { WebhookOptions } from "../delivery/webhook.ts";

/** A feed without its items. */
export type Channel = Omit<Feed, "items" | "diagnostics">;

/** One thing to watch, checked and with its defaults filled in. A subscription is stored in this form, as JSON. */
export interface WatchSource {
  /** Its name in changes, in the store and in the URLs that it is served at. */
  label: string;
  /** Its address. This may hold a secret: never show it as it is. */
  origin: string;
  kind: "feed" | "selectors" | "json" | "extractor";
  /** How many items are kept and served. */
  maxLength: number;
  /** The user chose that for this source, so it wins over the `maxLength` of the settings. */
  isLengthChosen?: boolean | undefined;
  /** How many new items a script is asked for, for each interval that has passed. */
  fetchLength: number;
  intervalSeconds: number;
  /** The user chose the interval, so it wins over the feed's `ttl`. */
  isIntervalChosen?: boolean | undefined;
  /** How long it is polled for after it was last asked for, where sources may rest. */
  idleLimitSeconds: number;
  /** Whether items are ordered by date. Otherwise the last to be found come first. */
  sort: boolean;
  encoding: string | undefined;
  headers: Record<string, string> | undefined;
  /** Takes each new item's body from its own page: the article that is found there, or what this selector matches. */
  fullText?: true | string | undefined;
  /** Whether the origin may be a private address: it may if the user typed it. */
  allowPrivate: boolean;
  /** With `false` it is not polled. */
  enabled?: boolean | undefined;
  /** Which items are announced and served. */
  filter?: Filter | undefined;
  /** The targets that its changes go to. Default: all. */
  to?: readonly string[] | undefined;
  /** Strings to take out of its items as they leave, besides the known secrets of its origin and headers. */
  secrets?: readonly string[] | undefined;
  /** Its changes keep their secrets. */
  keepSecrets?: boolean | undefined;
  /** Whether a public server holds it back. By default it does if the source has, or seems to have, a secret. */
  private?: boolean | undefined;
  /** The folders that it stands in, outermost first. */
  folders?: readonly string[] | undefined;
  /** What the configuration says of the served feed. It wins over what the origin says. */
  channel: Partial<Omit<Channel, "rss">> & { rss?: Partial<NonNullable<Channel["rss"]>> };
  /** Of a page: its entry in `feeds.json`, with defaults and the user's own keys, which is what a script is given. */
  entry: { origin: string; [key: string]: unknown };
}

/** A target, as `moonfeed.json` gives it: a webhook, or a shell command. */
export type TargetDefinition = ({ url: string } & Omit<WebhookOptions, "timeoutMs">) | { exec: string };

/** What holds for all sources. */
export interface WatchSettings {
  /** The folder of the configuration, in which scripts run. */
  directory: string;
  /** The folder of the store. */
  store: string;
  /** The URL of a PostgreSQL database, which then holds the store. It may hold a password: never show it. */
  database?: string | undefined;
  /** Further attempts at a request after a network fault, 429 or 5xx. */
  maxRetries: number;
  requestTimeoutSeconds: number;
  scriptTimeoutSeconds: number;
  /** The most sources that are checked at once. */
  concurrency: number;
  /** The most sources of one host that are checked at once. */
  hostConcurrency: number;
  /** Those of these two limits that the user has not set. Requests that hang may go beyond them. */
  defaultLimits?: readonly ("concurrency" | "host-concurrency")[] | undefined;
  /** The most memory that reading one large feed may take. Default 1,024. */
  parseMemoryMegabytes?: number | undefined;
  /** How many items a source keeps, where it does not say. The store remembers it. Default 50. */
  maxLength?: number | undefined;
  /** Strings to take out of every source's items as they leave. */
  secrets?: readonly string[] | undefined;
  /** Where changes go, by name. */
  targets?: Record<string, TargetDefinition> | undefined;
}

/** All that a watcher needs to know. */
export interface WatchConfig extends WatchSettings {
  sources: WatchSource[];
  /** The file that `loadConfig` read. A watcher follows its edits. */
  file?: SourcesFile | undefined;
}

/** A `feeds.json`, as it was when it was read. */
export interface SourcesFile {
  path: string;
  /** Differs once the file has been saved again. */
  version: string;
  sources: readonly WatchSource[];
  /** What in it has no effect. */
  warnings: readonly string[];
}
