import type { FeedItem } from "@moonfeed/model";
import type { Values } from "./values.ts";

/** Takes out of an item what the reader has only borrowed from its other fields, so that each has one source. */
export function ownValues(item: FeedItem, hasBody: boolean): Values {
  if (item.fallbackImage !== null) item.image = null;
  if (!hasBody) {
    item.summaryHtml = item.contentHtml;
    item.contentHtml = null;
  }
  return item as unknown as Values;
}
