import type { Feed, FeedItem } from "@moonfeed/model";
import { copy, isObject, type Values } from "./values.ts";

/** A feed as it was before the caller changed it. */
export interface Snapshot {
  head: Values;
  items: Values[];
  /** The caller's own objects, in their first order. */
  originals: FeedItem[];
  /** The `extensions` of each. A copy made with `...` shares this object, and so shows where it came from. */
  extensions: object[];
  /** The feed's own list of authors, which items share where it is long. */
  sharedAuthors: unknown;
}

/** Copies what the caller is about to change. */
export function takeSnapshot(feed: Feed): Snapshot {
  const head = copy<Values>({ ...feed, items: null, diagnostics: null });
  const items = feed.items.map((item) =>
    item.authors === feed.authors ? { ...copy({ ...item, authors: null }), authors: head.authors } : copy<object>(item),
  ) as Values[];
  const extensions = feed.items.map((item) => item.extensions);
  return { head, items, originals: [...feed.items], extensions, sharedAuthors: feed.authors };
}

/** For each item of the changed list, the index that it or its original had; `null` for a new one. */
export function originsOf(items: readonly unknown[], snapshot: Snapshot): (number | null)[] {
  let byObject: Map<unknown, number> | undefined;
  let byId: Map<string, number> | undefined;
  return items.map((item, index) => {
    if (item === snapshot.originals[index] && item !== undefined) return index;
    byObject ??= indexByObject(snapshot);
    if (!isObject(item)) return null;
    const known = byObject.get(item) ?? byObject.get(item.extensions);
    if (known !== undefined) return known;
    // A deep copy has only its id to go by. An item made by hand is new, whatever its id.
    if (typeof item.id !== "string" || !Object.keys(snapshot.items[0] ?? {}).every((key) => key in item)) return null;
    byId ??= new Map(snapshot.items.map(({ id }, at) => [id as string, at]));
    return byId.get(item.id) ?? null;
  });
}

function indexByObject({ originals, extensions }: Snapshot): Map<unknown, number> {
  const indexes = new Map<unknown, number>();
  for (const [index, item] of originals.entries()) indexes.set(item, index).set(extensions[index], index);
  return indexes;
}
