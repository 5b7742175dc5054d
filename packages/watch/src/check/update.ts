import type { FeedItem } from "@moonfeed/model";
import type { WatchSource } from "../config/types.ts";
import { digest } from "../digest.ts";
import type { SourceState } from "../store/state.ts";
import { type Contents, readItems } from "../store/store.ts";
import type { Change } from "../types.ts";
import type { Listing } from "./look.ts";
import { chooseKept, type Listed, type Memory, newestFirst, recognize, remember } from "./memory.ts";

/** What earlier checks have left. */
export interface Past {
  memory: Memory;
  items: FeedItem[];
}

/** What a listing makes of a source's contents. */
interface Update {
  contents: Contents;
  state: Pick<SourceState, "title" | "homePageUrl" | "itemCount" | "contentKey">;
  /** Oldest first. */
  changes: Pick<Change, "change" | "item">[];
  /** The changes that are announced without `backfill`: none of a first check, and none of a page's past. */
  news: Pick<Change, "change" | "item">[];
}

/** Reads stored contents. */
export function readPast(contents: Contents | undefined): Past {
  if (!contents) return { memory: { mostListed: 0, seen: [] }, items: [] };
  return { memory: JSON.parse(contents.seen), items: readItems(contents.items) };
}

/** Works out what is new in a listing, and what to keep and remember. */
export function update(
  source: WatchSource,
  stored: Past,
  { feed, prints, scraped }: Listing,
  isNewOrigin: boolean,
): Update {
  const { items, diagnostics: _, ...channel } = feed;
  let past = stored;
  let listed = recognize(past.memory, items, prints, scraped?.olderKeys);
  // An origin that lists a known item is the same source at a new address. Any other has nothing to do with the old.
  const isFirst = scraped?.isAnother ?? (isNewOrigin && !listed.some(({ change }) => change === "unchanged"));
  if (isFirst && past.memory.seen.length > 0) {
    past = readPast(undefined);
    listed = recognize(past.memory, items, prints, scraped?.olderKeys);
  }
  const kept = chooseKept(source, past.memory, past.items, listed);
  const contents = {
    channel: JSON.stringify(channel),
    seen: JSON.stringify({ ...remember(source, past.memory, listed, kept), bookmark: scraped?.bookmark }),
    items: kept.map(({ item }) => JSON.stringify(item)).join("\n"),
  };
  const contentKey = digest(digest(contents.channel) + digest(contents.items));
  // An item that comes back into a page's feed after it was cut is no change, even if it has been edited since.
  const isOlder = ({ seen }: Listed) => scraped?.olderKeys.has(seen.key) ?? false;
  const changed = listed.filter((one) => one.change === "added" || !isOlder(one)).sort((a, b) => newestFirst(b, a));
  const toChanges = (some: Listed[]) =>
    some.flatMap(({ change, item }) => (change === "unchanged" ? [] : { change, item }));
  return {
    contents,
    state: { title: channel.title, homePageUrl: channel.homePageUrl, itemCount: kept.length, contentKey },
    changes: toChanges(changed),
    news: isFirst ? [] : toChanges(changed.filter((one) => !isOlder(one))),
  };
}
