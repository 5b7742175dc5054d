import type { FeedItem } from "@moonfeed/model";
import type { WatchSource } from "../config/types.ts";
import { digest, type SourceState } from "../store/state.ts";
import { type Contents, readItems } from "../store/store.ts";
import type { Change } from "../types.ts";
import type { Listing } from "./look.ts";
import { chooseKept, type Memory, newestFirst, recognize, remember } from "./memory.ts";

/** What earlier checks have left. */
export interface Past {
  memory: Memory;
  items: FeedItem[];
}

/** What a listing makes of a source's contents. */
export interface Update {
  contents: Contents;
  state: Pick<SourceState, "title" | "homePageUrl" | "itemCount" | "contentKey">;
  /** Oldest first. */
  changes: Omit<Change, "source">[];
  /** Nothing was known of this origin before. */
  isFirst: boolean;
}

/** Reads stored contents. */
export function readPast(contents: Contents | undefined): Past {
  if (!contents) return { memory: { mostListed: 0, seen: [] }, items: [] };
  return { memory: JSON.parse(contents.seen), items: readItems(contents.items) };
}

/** Works out what is new in a listing, and what to keep and remember. */
export function update(source: WatchSource, stored: Past, { feed, prints }: Listing, isNewOrigin: boolean): Update {
  const { items, diagnostics: _, ...channel } = feed;
  let past = stored;
  let listed = recognize(past.memory, items, prints);
  // An origin that lists a known item is the same source at a new address. Any other has nothing to do with the old.
  const isFirst = isNewOrigin && !listed.some(({ change }) => change === "unchanged");
  if (isFirst && past.memory.seen.length > 0) {
    past = readPast(undefined);
    listed = recognize(past.memory, items, prints);
  }
  const kept = chooseKept(source, past.memory, past.items, listed);
  const contents = {
    channel: JSON.stringify(channel),
    seen: JSON.stringify(remember(source, past.memory, listed, kept)),
    items: kept.map(({ item }) => JSON.stringify(item)).join("\n"),
  };
  const contentKey = digest(digest(contents.channel) + digest(contents.items));
  return {
    contents,
    state: { title: channel.title, homePageUrl: channel.homePageUrl, itemCount: kept.length, contentKey },
    changes: listed
      .sort((a, b) => newestFirst(b, a))
      .flatMap(({ change, item }) => (change === "unchanged" ? [] : { change, item })),
    isFirst,
  };
}
