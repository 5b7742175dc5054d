import { isPrivateHost, type Trail } from "@moonfeed/fetch/internal";
import { FeedError, type FeedItem } from "@moonfeed/model";
import type { Article } from "@moonfeed/scrape/internal";
import type { WatchSettings, WatchSource } from "../config/types.ts";
import { toFault } from "../fault.ts";
import { Limiter, type RequestTask } from "../schedule/limiter.ts";
import { orThrow } from "./read-page.ts";
import { runReader } from "./threads.ts";

/** After this many of a host's pages have timed out or asked for a pause, the check asks for no more of them. */
const MAX_HANGS = 2;
const TOO_MANY_REQUESTS = 429;

/** Runs a request when the limits on concurrency let this host have one. `request` must not reject. */
export type RunWithinLimits = (host: string, request: () => Promise<void>) => void;

/** How a check gets its items' pages. */
export interface ArticleAccess {
  /** That of the feed or list, so that its links reach and reveal no more than a redirect would. */
  trail: Trail | undefined;
  /** By default the check keeps the limits by itself. */
  runWithinLimits?: RunWithinLimits | undefined;
  signal: AbortSignal | undefined;
}

/** Fetches and reads the pages of these items, each once. Gives the items with their articles, and what went wrong. */
export async function withArticles(
  items: FeedItem[],
  source: WatchSource,
  settings: WatchSettings,
  { trail, runWithinLimits = ownLimits(settings), signal }: ArticleAccess,
): Promise<{ items: FeedItem[]; warning: string | null }> {
  const { fullText, origin } = source;
  if (!fullText || items.length === 0) return { items, warning: null };
  const { articleUrlOf, fetchArticlePage, withArticle } = await import("@moonfeed/scrape/internal");
  // With no trail, a script has got the list itself.
  const allowPrivate =
    source.allowPrivate && isPrivateHost(URL.parse(origin)?.hostname || "public.") && ("typed" as const);
  const options = { trail, allowPrivate, timeoutMs: settings.requestTimeoutSeconds * 1000, signal };
  const articles = new Map<string | null, Article>();
  const hangs = new Map<string, number>();
  const errors: unknown[] = [];

  const read = async (url: string, host: string) => {
    if ((hangs.get(host) ?? 0) >= MAX_HANGS) return;
    try {
      const page = { ...(await fetchArticlePage(url, options)), fullText };
      articles.set(url, orThrow(await runReader("readArticlePage", page, page.text.length, settings, signal)));
    } catch (error) {
      errors.push(error);
      if (error instanceof FeedError && (error.code === "Timeout" || error.status === TOO_MANY_REQUESTS))
        hangs.set(host, (hangs.get(host) ?? 0) + 1);
    }
  };
  const urls = [...new Set(items.flatMap((item) => articleUrlOf(item, origin) ?? []))];
  await Promise.all(
    urls.map((url) => {
      const { hostname } = new URL(url);
      return new Promise((done) => runWithinLimits(hostname, () => read(url, hostname).then(done)));
    }),
  );
  signal?.throwIfAborted();

  const fault = errors.length > 0 && toFault(errors[0]);
  const failed = `${urls.length - articles.size} of ${urls.length}`;
  return {
    items: items.map((item) => {
      const article = articles.get(articleUrlOf(item, origin));
      return article ? withArticle(item, article) : item;
    }),
    warning: fault ? `full-text: ${failed} pages gave no article. ${fault.code}: ${fault.message}` : null,
  };
}

function ownLimits({ concurrency, hostConcurrency }: WatchSettings): RunWithinLimits {
  const limiter = new Limiter<RequestTask>(
    { running: concurrency, isSoft: false },
    { running: hostConcurrency, isSoft: false },
    (task) => task.request(),
  );
  return (host, request) => limiter.add(host, { request, isUrgent: false, hasHung: false, canStall: false });
}
