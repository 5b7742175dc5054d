import { fingerprintItems, type ItemPrint } from "@moonfeed/core";
import { fetchFeed, redactUrl, withoutAddress } from "@moonfeed/fetch";
import type { Feed } from "@moonfeed/model";
import type { WatchSettings, WatchSource } from "../config/types.ts";
import { lengthLeft } from "../schedule.ts";
import type { SourceState } from "../store/state.ts";
import { emptyChannel } from "../view.ts";
import type { Past } from "./update.ts";

/** What a source lists now, without the secrets of its address. */
export interface Listing {
  feed: Feed;
  /** One for each item. They are of the items as published, so that they hold when the address changes. */
  prints: ItemPrint[];
}

/** What a look at a source has found. */
export interface Look {
  /** `null` if the origin says that nothing has changed. */
  listing: Listing | null;
  state: Partial<SourceState>;
}

/** Fetches a feed, conditionally and from where it has moved to. */
export async function lookAtFeed(
  source: WatchSource,
  settings: WatchSettings,
  { etag, lastModified, move }: Pick<SourceState, "etag" | "lastModified" | "move">,
  signal: AbortSignal | undefined,
): Promise<Look> {
  const url = move?.url ?? source.origin;
  const fetched = await fetchFeed(url, {
    etag,
    lastModified,
    // A remembered move gets no more than the redirect that it stands for.
    headers: !move || new URL(url).origin === new URL(source.origin).origin ? source.headers : undefined,
    allowPrivate: move?.allowPrivate ?? (source.allowPrivate && "typed"),
    encoding: source.encoding,
    timeoutMs: settings.requestTimeoutSeconds * 1000,
    retries: settings.maxRetries,
    signal,
  });
  const { feed, movedTo, trail } = fetched;
  return {
    listing: feed && {
      feed: withoutSecrets(feed, [source.origin, url, fetched.url]),
      prints: fingerprintItems(feed.items),
    },
    state: {
      etag: fetched.etag,
      lastModified: fetched.lastModified,
      move: movedTo ? { url: movedTo, allowPrivate: trail.allowPrivate } : move,
      ...(feed && {
        ttlMinutes: feed.ttlMinutes,
        skipHours: feed.rss?.skipHours ?? [],
        skipDays: feed.rss?.skipDays ?? [],
      }),
    },
  };
}

/** Scrapes a page for the items that are not known. `past` is `null` for the first scrape of an origin. */
export async function lookAtPage(
  source: WatchSource,
  settings: WatchSettings,
  past: (Past & Pick<SourceState, "succeededAt">) | null,
  signal: AbortSignal | undefined,
): Promise<Look> {
  const { scrape } = await import("@moonfeed/scrape");
  // A print's key is the id that the scrape gave, which the stored item has lost if it held a secret.
  const keys = new Map(past?.memory.seen.map(({ id, key }) => [id, key]));
  const items = await scrape(
    { ...source.entry, headers: source.headers },
    {
      known: past?.items.map((item) => ({ ...item, id: keys.get(item.id) ?? item.id })),
      knownIds: keys.values(),
      lengthLeft: lengthLeft(source, past?.succeededAt ?? null, Date.now()),
      directory: settings.directory,
      allowPrivate: source.allowPrivate,
      requestTimeoutMs: settings.requestTimeoutSeconds * 1000,
      scriptTimeoutMs: settings.scriptTimeoutSeconds * 1000,
      retries: settings.maxRetries,
      signal,
    },
  );
  const pages = /^https?:/.test(URL.parse(source.origin)?.protocol ?? "") ? [source.origin] : [];
  const homePageUrl = pages.find((url) => !mayHoldSecret(url)) ?? null;
  const feed = withoutSecrets({ ...emptyChannel(), homePageUrl, items, diagnostics: [] }, pages);
  return { listing: { feed, prints: items.map(({ id }) => ({ key: id, fingerprint: "" })) }, state: {} };
}

/** A plain address is left in, for items rightly link to places on the page that they come from. */
function withoutSecrets(feed: Feed, urls: string[]): Feed {
  const secret = [...new Set(urls)].filter(mayHoldSecret);
  // With no address to remove there is no need to walk the items, which is most of the cost.
  return secret.length > 0
    ? withoutAddress(feed, secret)
    : { ...withoutAddress({ ...feed, items: [] }, []), items: feed.items };
}

function mayHoldSecret(url: string): boolean {
  return redactUrl(url) !== new URL(url).href;
}
