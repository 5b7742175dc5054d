import { iriMaker } from "@moonfeed/atom/internal";
import type { FeedItem, WritableItem } from "@moonfeed/model";
import type { EditableFeed } from "../editable.ts";
import { entriesToKeep, excerptOf, type KeptBodies, type Pruning, removeBodies } from "./pruning.ts";

/** An item to add. */
export type NewItem = WritableItem & Pick<FeedItem, "id" | "url" | "summary" | "contentHtml" | "contentText">;

/** An id as this feed would write it. Atom's must be IRIs. */
export function idIn(feed: EditableFeed, id: string): string {
  return feed.format === "atom" ? iriMaker(feed.homePageUrl ?? feed.id)(id) : id;
}

/** Whether a feed has an item with this id, or with this URL if one is given. */
export function hasItem(feed: EditableFeed, id: string, url: string | undefined): boolean {
  const written = idIn(feed, id);
  return feed.items.some((item) => item.id === written || item.id === id || item.url === url);
}

/** Puts an item on top of a feed, prunes the others and sets the feed's date. */
export function addItem(feed: EditableFeed, item: NewItem, now: Date, pruning: Pruning): KeptBodies {
  const kept = entriesToKeep(feed.items, now, pruning);
  const keptBodies = removeBodies(kept.slice(Math.max((pruning.full ?? Infinity) - 1, 0)), feed.format);
  // Without a summary, RSS has the body as its `description`, which pruning could not remove later.
  const summary = item.summary ?? (feed.format === "rss" ? excerptOf(item) : null);
  feed.items = [{ ...item, id: idIn(feed, item.id), summary }, ...kept];
  setDate(feed, now);
  return keptBodies;
}

/** JSON Feed has no date. RDF's is `dc:date`, which is read as the date of publication. */
function setDate(feed: EditableFeed, now: Date): void {
  const isRdf = feed.format === "rss" && (feed.version === "1.0" || feed.version === "0.90");
  if (isRdf && feed.updated === null) feed.publishedAt = now;
  else if (feed.format !== "json") feed.updatedAt = now;
}
