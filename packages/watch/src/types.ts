import type { Feed, FeedItem } from "@moonfeed/model";
import type { WatchConfig, WatchSource } from "./config/types.ts";

/** Something new in a source. */
export interface Change {
  /** The same at each attempt to deliver it. It is fit for a header, and has no full stop. */
  id: string;
  /** The source's label. */
  source: string;
  feedTitle: string;
  change: "added" | "updated";
  item: FeedItem;
}

/** Hands a change on. If it throws, the change stays pending and is tried again. `signal` says when to give up. */
export type Deliver = (change: Change, signal: AbortSignal) => unknown;

/** Why a check or a delivery failed. It holds no secret of the origin's, and is plain text. */
export interface Fault {
  code: string;
  message: string;
}

/** What came of checking one source. */
export interface CheckResult {
  label: string;
  /** `"skipped"`: it was not due after all, or was stopped. `"busy"`: another process had it in hand. */
  outcome: "changed" | "unchanged" | "failed" | "skipped" | "busy";
  /** How many items were new, whether announced or not. */
  added: number;
  updated: number;
  /** How many of those are to be announced: none, at a first check. */
  announced: number;
  error: Fault | null;
}

/** Told how many checks of a round are done. */
export type OnProgress = (done: number, total: number) => void;

/** What came of a round of checks. */
export interface RoundResult {
  checks: CheckResult[];
  /** The labels of the sources whose changes could not all be delivered. */
  undelivered: string[];
}

/** How a source is doing. Times are in milliseconds since 1970. Nothing here holds a secret of the origin's. */
export interface SourceStatus {
  label: string;
  kind: WatchSource["kind"];
  /** The origin, without its password, query values and token-like path segments. */
  origin: string;
  title: string;
  homePageUrl: string | null;
  /** `"new"` has not been checked yet; `"gone"` answered 410, and is no longer polled. */
  health: "new" | "ok" | "failing" | "gone" | "resting";
  /** Why the last check failed, if it did. */
  error: Fault | null;
  /** How many checks in a row have failed. */
  failures: number;
  lastCheckAt: number | null;
  lastSuccessAt: number | null;
  /** `null` while it is gone or resting. */
  nextCheckAt: number | null;
  itemCount: number;
  /** How many changes wait to be delivered. */
  pending: number;
  /** Changes whenever the served feed does, by its items or by its configuration. Fit for an ETag. */
  version: string;
}

/** How a watcher announces and reports. */
export interface WatcherOptions {
  /** Where changes go, by name and in this order. A change is cleared once each has taken it. */
  deliver?: Record<string, Deliver> | undefined;
  /** Announce the items of a source's first check too. */
  backfill?: boolean | undefined;
  /** Let a source rest once nobody has asked for it in its `idle-limit`. */
  restWhenIdle?: boolean | undefined;
  /** Called after each check that was not skipped. */
  onCheck?: ((result: CheckResult) => void) | undefined;
  /** Called when a delivery fails, or the loop cannot use the store. `label` is `null` if no one source is at fault. */
  onFault?: ((fault: Fault, label: string | null) => void) | undefined;
}

/** Made by `openWatcher(config, options)`. A method that is given an unknown label throws `UnknownSource`. */
export interface Watcher {
  readonly config: WatchConfig;
  /** Starts the loop, which checks each source as it falls due and delivers changes. */
  start(): void;
  /** Stops the loop, and ends the checks in hand. What is undelivered stays pending. It can be started again. */
  stop(): Promise<void>;
  /** Stops, and closes the store. */
  close(): Promise<void>;
  /** Checks the sources that are due, and delivers what is pending. */
  checkDue(onProgress?: OnProgress): Promise<RoundResult>;
  /** Checks these sources now, due or not, and delivers what is pending. By default: all that are not gone. */
  refresh(labels?: readonly string[], onProgress?: OnProgress): Promise<RoundResult>;
  /** Notes that a source was asked for and, if it is stale, checks it, once for all who wait. A failure is in the status. */
  request(label: string): Promise<SourceStatus>;
  /** {@link Watcher.request}, then {@link Watcher.storedFeed}: a failed check falls back to the stored copy. */
  getFeed(label: string): Promise<Feed>;
  /** The feed as it is stored, with its newest `max-length` items or fewer. No request is made. */
  storedFeed(label: string, options?: { maxItems?: number | undefined }): Promise<Feed>;
  /** The status of these sources, by default of all, in the order given. */
  status(labels?: readonly string[]): Promise<SourceStatus[]>;
}
