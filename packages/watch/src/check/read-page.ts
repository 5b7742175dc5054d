import { FeedError } from "@moonfeed/model";
import type { Article, ArticlePage, PageResult, PageToRead } from "@moonfeed/scrape/internal";
import { MAX_ITEMS } from "./compare.ts";

/** A fault in a page. It is returned, since an error loses its class between threads. */
type PageFault = Pick<FeedError, "code" | "message">;

/** Reads a page by its selectors or paths. */
export async function readWebPage(page: PageToRead): Promise<PageResult | PageFault> {
  const { readPage } = await import("@moonfeed/scrape/internal");
  return readPage({ ...page, maxItems: MAX_ITEMS }).catch(toPageFault);
}

/** Finds the article of an item's page. */
export async function readArticlePage(page: ArticlePage): Promise<Article | PageFault> {
  const { readArticle } = await import("@moonfeed/scrape/internal");
  return readArticle(page).catch(toPageFault);
}

/** What one of these has read. */
export function orThrow<Result extends object>(read: Result | PageFault): Result {
  if ("code" in read) throw new FeedError(read.code, read.message);
  return read;
}

function toPageFault(error: unknown): PageFault {
  if (!(error instanceof FeedError)) throw error;
  return { code: error.code, message: error.message };
}
