import { existsSync } from "node:fs";
import { join } from "node:path";
import type { FeedItem } from "@moonfeed/model";
import { readJson } from "../config/load.ts";
import type { WatchSettings, WatchSource } from "../config/types.ts";

/** The items that scrapyard has kept of a source, in `STORE/LABEL/cache.json`. */
export async function readScrapyardCache({ label, entry }: WatchSource, { store }: WatchSettings): Promise<FeedItem[]> {
  const path = join(store, label, "cache.json");
  // A subscription's label must not lead out of the store.
  if (label.split(/[\\/]/).includes("..") || !existsSync(path)) return [];
  const { readPrintedItems } = await import("@moonfeed/scrape/internal");
  return readPrintedItems(await readJson(path), entry, path);
}
