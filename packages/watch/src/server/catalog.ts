import type { Feed } from "@moonfeed/model";
import { HTTPException } from "hono/http-exception";
import { isPrivateSource } from "../secrets.ts";
import type { SourceStatus, Watcher } from "../types.ts";
import { feedPath, readingPath } from "./paths.ts";

/** What a server shows of its watcher: all of it to the owner; to the public, no private source and no known secret. */
export class Catalog {
  readonly #watcher: Watcher;
  readonly #isPublic: boolean;
  readonly #maxWaitMs: number;
  #requestingAll: Promise<void> | undefined;
  #merged: { key: string; feed: Promise<Feed> } | undefined;

  constructor(watcher: Watcher, isPublic: boolean, maxWaitMs: number) {
    this.#watcher = watcher;
    this.#isPublic = isPublic;
    this.#maxWaitMs = maxWaitMs;
  }

  async statuses(): Promise<SourceStatus[]> {
    return (await this.#watcher.status()).filter(({ label }) => this.#shows(label));
  }

  /** Has a source checked if it is stale. Throws 404 if there is none to show. */
  async request(label: string): Promise<SourceStatus> {
    if (!this.#shows(label)) throw new HTTPException(404, { message: "There is no source with this label." });
    const status = (await this.#inTime(this.#watcher.request(label))) ?? (await this.#watcher.status([label]))[0];
    return status as SourceStatus;
  }

  /** Has the stale sources checked, once for all who wait, and gives the version of the merged feed. */
  async requestAll(): Promise<string> {
    this.#requestingAll ??= this.#watcher.requestAll().finally(() => {
      this.#requestingAll = undefined;
    });
    await this.#inTime(this.#requestingAll);
    return this.#watcher.mergedVersion();
  }

  feed(label: string, maxItems?: number): Promise<Feed> {
    return this.#watcher.storedFeed(label, { maxItems, public: this.#isPublic });
  }

  /** The merged feed of this version. All readers share it, in every format. `origin` is the server's own. */
  merged(version: string, origin: string): Promise<Feed> {
    const key = `${origin} ${version}`;
    if (this.#merged?.key === key) return this.#merged.feed;
    const read = this.#watcher.mergedFeed({
      public: this.#isPublic,
      urlOf: (label) => origin + feedPath(label, "rss"),
    });
    const feed = read.then((merged) => ({ ...merged, homePageUrl: origin + readingPath(null) }));
    this.#merged = { key, feed };
    feed.catch(() => {
      this.#merged = undefined;
    });
    return feed;
  }

  #shows(label: string): boolean {
    const source = this.#watcher.source(label);
    return source !== undefined && !(this.#isPublic && isPrivateSource(source));
  }

  /** A check that takes too long goes on, for the next request's sake. */
  #inTime<Result>(work: Promise<Result>): Promise<Result | undefined> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined), this.#maxWaitMs);
    });
    return Promise.race([work, late]).finally(() => clearTimeout(timer));
  }
}
