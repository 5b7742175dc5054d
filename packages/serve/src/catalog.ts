import type { Feed } from "@moonfeed/model";
import type { ItemPage, ListOptions, SourceSummary, StoredItem, TargetStatus, Watcher } from "@moonfeed/watch/internal";
import { atMost, isPrivateSource, oneAtATime } from "@moonfeed/watch/internal";
import { HTTPException } from "hono/http-exception";
import { Directory } from "./directory.ts";
import { feedPath, readingPath, type Selection } from "./paths.ts";

/** A page waits less long than a feed does, since a person can load it again. */
const PAGE_WAIT_MS = 1500;
const REFRESH_ALL_EVERY_MS = 1000;
const ITEMS_IN_A_SEARCH_FEED = 50;

/** How a server reads its watcher. */
export interface CatalogOptions {
  isPublic: boolean;
  maxWaitMs: number;
  onError: ((error: Error) => void) | undefined;
}

/** Who is waiting for the answer. */
type Client = "person" | "program";

/** What a server shows of its watcher: all of it to the owner; to the public, no private source and no known secret. */
export class Catalog {
  readonly isPublic: boolean;
  readonly #watcher: Watcher;
  readonly #options: CatalogOptions;
  /** The labels of the sources whose running check has already taken too long for such a client. */
  readonly #overdue = { person: new Set<string>(), program: new Set<string>() };
  /** Each read holds all of its items in memory, so many at once would fill it. */
  readonly #oneAtATime = oneAtATime();
  #refreshedAt = Number.NEGATIVE_INFINITY;
  #directory: { of: readonly SourceSummary[]; directory: Directory } | undefined;
  #merged: { key: string; feed: Promise<Feed> } | undefined;

  constructor(watcher: Watcher, options: CatalogOptions) {
    this.isPublic = options.isPublic;
    this.#watcher = watcher;
    this.#options = options;
  }

  /** The sources that are shown. Looking at them wakes none. */
  async directory(): Promise<Directory> {
    const all = await this.#watcher.summaries();
    if (this.#directory?.of !== all) {
      const shown = this.isPublic ? all.filter(({ isPrivate }) => !isPrivate) : all;
      this.#directory = { of: all, directory: new Directory(shown) };
    }
    return this.#directory.directory;
  }

  /** The public sees no target: a backlog counts the items of private sources, and an error may quote one. */
  async targets(): Promise<TargetStatus[]> {
    return this.isPublic ? [] : this.#watcher.targets();
  }

  /** A source as it stands. Throws 404 if there is none to show. */
  async source(label: string): Promise<SourceSummary> {
    await this.#requireShown(label);
    return (await this.#watcher.status([label]))[0] as SourceSummary;
  }

  /** A source, checked first if it is stale and the check is quick enough. A slow check is waited for only once. */
  async request(label: string, client: Client): Promise<SourceSummary> {
    await this.#requireShown(label);
    const overdue = this.#overdue[client];
    if (overdue.has(label)) return this.source(label);
    const checking = this.#watcher.request(label);
    const checked = await this.#withTimeout(checking, client);
    if (checked) return checked;
    overdue.add(label);
    checking.finally(() => overdue.delete(label)).catch((error: Error) => this.#options.onError?.(error));
    return this.source(label);
  }

  /** Wakes all sources and has the stale ones checked. Nobody waits for that. */
  refreshInBackground(): void {
    if (performance.now() - this.#refreshedAt < REFRESH_ALL_EVERY_MS) return;
    this.#refreshedAt = performance.now();
    // The answer goes out first.
    setImmediate(() => this.#watcher.requestAll().catch((error: Error) => this.#options.onError?.(error)));
  }

  /** Gives whether the search index has caught up with the store in time. */
  async awaitIndex(client: Client): Promise<boolean> {
    const updating = this.#watcher.updateIndex().then(() => true);
    return (await this.#withTimeout(updating, client)) ?? false;
  }

  /** Changes whenever any source's items do. */
  version(): Promise<string> {
    return this.#watcher.mergedVersion();
  }

  items(options: Omit<ListOptions, "public">): Promise<ItemPage> {
    return this.#oneAtATime(() => this.#watcher.listItems({ ...options, public: this.isPublic }));
  }

  /** Throws 404 if the item is not kept. */
  async item(label: string, place: number): Promise<StoredItem> {
    await this.#requireShown(label);
    const found = await this.#watcher.storedItem(label, place, { public: this.isPublic });
    if (found) return found;
    throw new HTTPException(404, { message: "This item is not stored. A source keeps only its newest items." });
  }

  feed(label: string, maxItems?: number): Promise<Feed> {
    return this.#oneAtATime(() => this.#watcher.storedFeed(label, { maxItems, public: this.isPublic }));
  }

  /** The merged feed of this version. All readers share it, in every format. `origin` is the server's own. */
  merged(version: string, origin: string): Promise<Feed> {
    const key = `${origin} ${version}`;
    if (this.#merged?.key === key) return this.#merged.feed;
    const feed = this.#mergedFeed({}, origin);
    this.#merged = { key, feed };
    feed.catch(() => {
      this.#merged = undefined;
    });
    return feed;
  }

  /** The newest items that a search finds. */
  async found(selection: Selection, origin: string): Promise<Feed> {
    const feed = await this.#mergedFeed(selection, origin, ITEMS_IN_A_SEARCH_FEED);
    return { ...feed, title: `Search: ${selection.query}` };
  }

  async #mergedFeed(selection: Selection, origin: string, maxItems?: number): Promise<Feed> {
    const urlOf = (label: string) => origin + feedPath({ label }, "rss");
    const feed = await this.#oneAtATime(() =>
      this.#watcher.mergedFeed({ ...selection, maxItems, public: this.isPublic, urlOf }),
    );
    return { ...feed, homePageUrl: origin + readingPath(selection) };
  }

  /** A source that is held back gets the same answer as one that does not exist. */
  async #requireShown(label: string): Promise<void> {
    const source = await this.#watcher.source(label);
    if (source && !(this.isPublic && isPrivateSource(source))) return;
    throw new HTTPException(404, { message: "There is no source with this label." });
  }

  /** Work that takes too long goes on, for the next request's sake. */
  #withTimeout<Result>(work: Promise<Result>, client: Client): Promise<Result | undefined> {
    const { maxWaitMs } = this.#options;
    return atMost(work, client === "person" ? Math.min(maxWaitMs, PAGE_WAIT_MS) : maxWaitMs);
  }
}
