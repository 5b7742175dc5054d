import { FeedError } from "@moonfeed/model";
import type { Harvest, PageToRead } from "@moonfeed/scrape";
import { MAX_ITEMS } from "./compare.ts";

/** Reads a page by its selectors. A fault in the page is returned, since an error loses its class between threads. */
export async function readWebPage(page: PageToRead): Promise<Harvest | Pick<FeedError, "code" | "message">> {
  const { readPage } = await import("@moonfeed/scrape");
  try {
    const harvest = readPage(page);
    return harvest.items.length <= MAX_ITEMS
      ? harvest
      : { code: "LimitExceeded", message: `The page has more than ${MAX_ITEMS} items` };
  } catch (error) {
    if (!(error instanceof FeedError)) throw error;
    return { code: error.code, message: error.message };
  }
}
