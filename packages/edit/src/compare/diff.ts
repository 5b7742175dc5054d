import type { FeedItem } from "@moonfeed/model";
import { fingerprintItems } from "./item-print.ts";
import { matchItems } from "./match.ts";

/** Items of the later feed, in its order. */
export interface FeedDiff<Item = FeedItem> {
  added: Item[];
  /** Items whose content has changed. A change of date alone is none. */
  updated: Item[];
}

/** Lists what is new in `after`, by identity and not by date. A null `before` adds all items, a null `after` none. */
export function diffFeeds<Item extends FeedItem>(
  before: { items: readonly FeedItem[] } | null,
  after: { items: readonly Item[] } | null,
): FeedDiff<Item> {
  if (!before || !after) return { added: [...(after?.items ?? [])], updated: [] };
  const matches = matchItems(fingerprintItems(before.items), fingerprintItems(after.items));
  const having = (change: string) => after.items.filter((_, index) => matches[index]?.change === change);
  return { added: having("added"), updated: having("updated") };
}
