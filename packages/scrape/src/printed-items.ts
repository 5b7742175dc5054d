import { isWebUrl } from "@moonfeed/core/internal";
import { FeedError, type FeedItem } from "@moonfeed/model";
import * as v from "valibot";
import { readDates } from "./dates/read-dates.ts";
import { ScrapedIds, withFrozenFields } from "./identity.ts";
import { linkBase } from "./link-base.ts";
import { normalizeItems } from "./normalize.ts";
import type { ScrapeSource } from "./source.ts";
import { WrittenItem, whatIsWrong } from "./written-item.ts";

/** Reads a list of items as a script prints them, as if this source's had. `name` is what a mistake is reported under. */
export async function readPrintedItems(printed: unknown, source: ScrapeSource, name: string): Promise<FeedItem[]> {
  const result = v.safeParse(v.array(WrittenItem), printed, { abortEarly: true });
  if (!result.success)
    throw new FeedError("InvalidConfig", `${name}: must be a list of items${whatIsWrong(result.issues[0])}`);
  const items = normalizeItems(result.output, isWebUrl(source.origin) ? linkBase(source.origin) : null, "script");
  await readDates(items, source);
  return new ScrapedIds([], []).takeNew(withFrozenFields(items));
}
