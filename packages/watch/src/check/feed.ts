import { parseWebUrl } from "@moonfeed/core/internal";
import { withComparableUrls } from "@moonfeed/edit/internal";
import {
  type FetchedFeed,
  type FetchOptions,
  fetchFeedWith,
  type Trail,
  withoutSecrets,
} from "@moonfeed/fetch/internal";
import { FeedError } from "@moonfeed/model";
import type { WatchSettings, WatchSource } from "../config/types.ts";
import { secretsOf } from "../sources/secrets.ts";
import type { SourceState } from "../store/state.ts";
import { MAX_ITEMS, type StoredSource, type Update } from "./compare.ts";
import { firstRequest } from "./request.ts";
import { readScrapyardCache } from "./scrapyard-cache.ts";
import { runReader } from "./threads.ts";

/** What a look at a source has found. */
export interface CheckFindings {
  /** `null` if the origin says that nothing has changed. */
  update: Update | null;
  state: Partial<SourceState>;
  /** That of the request for the feed or list. Its items' pages are fetched with it. */
  trail?: Trail | undefined;
}

/** The options of every request for a source. */
export function requestOptions({ encoding }: WatchSource, settings: WatchSettings, signal: AbortSignal | undefined) {
  return {
    encoding,
    limits: { items: MAX_ITEMS },
    timeoutMs: settings.requestTimeoutSeconds * 1000,
    retries: settings.maxRetries,
    signal,
  };
}

/** Fetches a feed, conditionally and from where it has moved to. `readStored` is called only if there is a body. */
export async function checkFeed(
  source: WatchSource,
  settings: WatchSettings,
  { etag, lastModified, move }: SourceState,
  readStored: () => Promise<StoredSource>,
  signal: AbortSignal | undefined,
): Promise<CheckFindings> {
  const { url: first, ...access } = firstRequest(source, move);
  async function get(url: string, options: FetchOptions) {
    let update: Update | null = null;
    const fetched = await fetchFeedWith(
      async (response) => {
        const secrets = secretsOf(source, [first, url, response.url]);
        const stored = await readStored();
        const history = stored.state.originKey === null ? await readScrapyardCache(source, settings) : [];
        const task = { response, stored, secrets, history };
        const read = await runReader("readAndCompare", task, response.body.length, settings, signal);
        update = read.update;
        return read.outcome;
      },
      url,
      { ...options, ...requestOptions(source, settings, signal) },
    );
    return { fetched, found: { update, state: stateAfter(fetched), trail: fetched.trail } };
  }

  const { fetched, found } = await get(first, { ...access, etag, lastModified });
  const newUrl = newAddressOf(fetched, first);
  if (newUrl === null) return found;
  try {
    const moved = await get(newUrl, { trail: fetched.trail });
    if (moved.fetched.url === fetched.url) return found;
    const { trail } = moved.fetched;
    const remembered = { url: fetched.trail.withCredentials(newUrl), allowPrivate: trail.allowPrivate };
    return { ...moved.found, state: { move: remembered, ...moved.found.state } };
  } catch (error) {
    if (!(error instanceof FeedError) || error.code === "StoreUnusable") throw error;
    const warning = `The feed names a new address (itunes:new-feed-url), which is not used: ${error.code}: ${error.message}`;
    // Without validators, the next check tries it again.
    return {
      ...found,
      state: { ...found.state, warning: withoutSecrets(warning, source.secrets ?? []), etag: null, lastModified: null },
    };
  }
}

function stateAfter({ feed, etag, lastModified, movedTo, trail }: FetchedFeed): Partial<SourceState> {
  return {
    etag,
    lastModified,
    ...(movedTo && { move: { url: movedTo, allowPrivate: trail.allowPrivate } }),
    ...(feed && {
      ttlMinutes: feed.ttlMinutes,
      skipHours: feed.rss?.skipHours ?? [],
      skipDays: feed.rss?.skipDays ?? [],
    }),
  };
}

/** Many podcasts name the address that they are at, and a members' feed may name it without the member's token. */
function newAddressOf({ feed, url }: FetchedFeed, asked: string): string | null {
  const named = parseWebUrl(feed?.podcast?.newFeedUrl ?? "");
  const isSame = (address: string) => {
    const { origin, pathname, search } = new URL(address);
    return (
      origin === named?.origin && withComparableUrls(origin + pathname + search) === withComparableUrls(named.href)
    );
  };
  return named === null || isSame(url) || isSame(asked) ? null : named.href;
}
