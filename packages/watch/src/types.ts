import type { Feed, FeedItem } from "@moonfeed/model";
import type { TargetDefinition, WatchConfig, WatchSource } from "./config/types.ts";

/** Something new in a source. */
export interface Change {
  /** The source's label. */
  source: string;
  change: "added" | "updated";
  item: FeedItem;
  /** The title of the source's feed. */
  feedTitle: string;
  /** Stands for this change: it is the same at every attempt, and for every target. It is fit for a header. */
  id: string;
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
  /** What could not be done, though the check succeeded. */
  warning?: string;
}

/** Told how many checks of a round are done. */
export type OnProgress = (done: number, total: number) => void;

/** What came of a round of checks. */
export interface RoundResult {
  checks: CheckResult[];
  /** The labels of the sources whose changes could not all be delivered. */
  undelivered: string[];
}

/** What a target is still owed. */
export interface TargetStatus {
  name: string;
  /** How many changes wait for it. */
  pending: number;
  /** How many it has refused. They wait for {@link Watcher.retry}. */
  setAside: number;
  /** Until when it has asked to be left alone. */
  pausedUntil: number | null;
  /** Why it last failed to take a change that it is still owed. */
  error: Fault | null;
}

/** How a source is doing. Times are in milliseconds since 1970. Nothing here holds a secret of the origin's. */
export interface SourceSummary {
  label: string;
  kind: WatchSource["kind"];
  /** The origin, without its password, query values and token-like path segments. */
  origin: string;
  title: string;
  homePageUrl: string | null;
  /** The folders that it stands in, outermost first. */
  folders: readonly string[];
  /** Whether a public server holds it back. */
  isPrivate: boolean;
  /** `"new"` has not been checked yet; `"gone"` answered 410, and is no longer polled. One that rests stays `"failing"`. */
  health: "new" | "ok" | "failing" | "gone" | "resting" | "disabled";
  /** Why the last check failed, if it did. */
  error: Fault | null;
  /** What the last check could not do, though it succeeded. */
  warning: string | null;
  /** How many checks in a row have failed. */
  failures: number;
  lastCheckAt: number | null;
  lastSuccessAt: number | null;
  /** `null` while it is gone, resting or disabled. */
  nextCheckAt: number | null;
  itemCount: number;
  /** How many more items it is known to have had, which `max-length` has cut. */
  cutCount: number;
  /** Changes whenever the served feed does, by its items or by its configuration. Fit for an ETag. */
  version: string;
}

/** How a source is doing, and what it owes. */
export interface SourceStatus extends SourceSummary {
  /** How many changes wait to be delivered. */
  pending: number;
  /** The targets that it owes changes. */
  targets: TargetStatus[];
}

/** How a watcher announces and reports. */
export interface WatcherOptions {
  /** Where changes go, by name, besides the configuration's `targets`. Each gets every change, on its own. */
  deliver?: Record<string, Deliver | TargetDefinition> | undefined;
  /** A target that is owed changes only while this process runs, as its standard output is. */
  output?: Deliver | undefined;
  /** With `false`, the sources that were subscribed to in the store are left out. */
  subscriptions?: boolean | undefined;
  /** Announce the items of a source's first check too. */
  backfill?: boolean | undefined;
  /** Let a source rest once nobody has asked for it in its `idle-limit`. */
  restWhenIdle?: boolean | undefined;
  /** Wait for a database that is away when the watcher is opened, until this signal. Checks and deliveries always wait. */
  waitForDatabase?: AbortSignal | undefined;
  /** Called after each check that was not skipped. */
  onCheck?: ((result: CheckResult, source: WatchSource) => void) | undefined;
  /** Called when a delivery fails or is dropped, or the loop cannot use the store or `feeds.json`. `label` is `null` if no one source is at fault. */
  onFault?: ((fault: Fault, label: string | null) => void) | undefined;
  /** Called when sources have been added, changed or removed, with the warnings of a `feeds.json` that was read again. */
  onSources?: ((warnings: readonly string[]) => void) | undefined;
}

/** How to read what is stored. */
export interface ReadOptions {
  maxItems?: number | undefined;
  /** It is for anyone to read, so known secrets are taken out, and the merged feed has no private source. */
  public?: boolean | undefined;
}

/** Which stored items to read. */
export interface SelectOptions extends ReadOptions {
  /** Only those of this source. */
  label?: string | undefined;
  /** Only those of these sources, such as one user's. */
  labels?: readonly string[] | undefined;
  /** Only those whose title or text has all of these words, as of the last {@link Watcher.updateIndex}. */
  query?: string | undefined;
}

/** Which stored items to merge. */
export interface MergeOptions extends SelectOptions {
  /** Gives the URL of an item's `source`. */
  urlOf?: ((label: string) => string) | undefined;
}

/** Which page of the stored items to read. It has 50, unless `maxItems` says otherwise. */
export interface ListOptions extends SelectOptions {
  /** The `older` of another page. */
  before?: string | undefined;
  /** The `newer` of another page. */
  after?: string | undefined;
}

/** An item in the store. */
export interface StoredItem {
  /** Its source's label. */
  label: string;
  /** Its number in that source, which stays when it is edited. */
  place: number;
  feedTitle: string;
  /** The language that is configured for its source, or else its own. */
  language: string | null;
  item: FeedItem;
}

/** Some stored items, newest first. */
export interface ItemPage {
  items: StoredItem[];
  /** Leads to the page before, as `after`. */
  newer: string | null;
  /** Leads to the next page, as `before`. */
  older: string | null;
}

/** Made by `openWatcher(config, options)`. A method that is given an unknown label throws `UnknownSource`. */
export interface Watcher {
  /** Its `sources` are the configured ones of this moment, without the subscriptions. */
  readonly config: WatchConfig;
  /** The source that has this label. */
  source(label: string): Promise<WatchSource | undefined>;
  /** All sources: the configured ones, then the subscriptions, which are read from the store as you go. */
  sources(): AsyncIterable<WatchSource>;
  /** Starts the loop, which checks each source as it falls due and delivers changes. */
  start(): void;
  /** Stops the loop, and ends the checks in hand. What is undelivered stays pending. It can be started again. */
  stop(): Promise<void>;
  /** Stops, and closes the store. */
  close(): Promise<void>;
  /** Checks the sources that are due, and delivers what is pending. */
  checkDue(onProgress?: OnProgress): Promise<RoundResult>;
  /** Checks these sources now, due or not, and delivers what is pending. By default: all but the gone and disabled. */
  refresh(labels?: readonly string[], onProgress?: OnProgress): Promise<RoundResult>;
  /** Notes that a source was asked for and, if it is stale, checks it, once for all who wait. A failure is in the status. */
  request(label: string): Promise<SourceStatus>;
  /** {@link Watcher.request}, then {@link Watcher.storedFeed}: a failed check falls back to the stored copy. */
  getFeed(label: string): Promise<Feed>;
  /** The feed as it is stored, with its newest `max-length` items or fewer. No request is made. */
  storedFeed(label: string, options?: ReadOptions): Promise<Feed>;
  /** Notes that every source was asked for, and checks the stale ones that are not being checked already. */
  requestAll(): Promise<void>;
  /** The newest stored items of all sources, by default 500, each once. */
  mergedFeed(options?: MergeOptions): Promise<Feed>;
  /** A page of all that is stored, of one source's items, or of those that a search finds. */
  listItems(options?: ListOptions): Promise<ItemPage>;
  /** The item that has this `place` in a source, while it is kept. */
  storedItem(label: string, place: number, options?: ReadOptions): Promise<StoredItem | null>;
  /** Brings the search index up to date. No check does that, so call it before a search. */
  updateIndex(): Promise<void>;
  /** Changes whenever {@link Watcher.mergedFeed} does. */
  mergedVersion(): Promise<string>;
  /** The status of these sources, by default of all, in the order given. */
  status(labels?: readonly string[]): Promise<SourceStatus[]>;
  /** The same for all sources, without what they owe. It is kept in memory, and is the same array until one changes. */
  summaries(): Promise<readonly SourceSummary[]>;
  /** The status of this watcher's targets, and of any other that is owed changes. */
  targets(): Promise<TargetStatus[]>;
  /** Subscribes to sources, in the store, where every watcher finds them. One with a subscription's label replaces it. */
  add(sources: WatchSource | readonly WatchSource[]): Promise<void>;
  /** Stops watching sources, and forgets them. One that is in the configuration comes back at the next start. */
  remove(labels: string | readonly string[]): Promise<void>;
  /** Queues again the changes that these targets, by default all, have refused, and ends their pauses. Gives how many. */
  retry(targets?: readonly string[]): Promise<number>;
  /** Drops all that these targets are owed, and owes them no more until they run again; by default, what any has refused. Gives how many changes. */
  drop(targets?: readonly string[]): Promise<number>;
}
