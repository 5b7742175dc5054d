import { dateInSeconds, hash } from "@moonfeed/core/internal";
import { type ItemMatch, type ItemPrint, itemFilter, matchItems, traitsOf } from "@moonfeed/edit/internal";
import { withoutSecrets } from "@moonfeed/fetch/internal";
import type { Feed, FeedItem } from "@moonfeed/model";
import type { WatchSource } from "../config/types.ts";
import { digest } from "../digest.ts";
import { type ItemMemory, type ItemRow, type ItemWrites, type KnownItem, titleKey } from "../store/items.ts";
import type { NewChange } from "../store/outbox.ts";
import type { SourceState } from "../store/state.ts";

/** How many items that a feed no longer lists are remembered, at least. */
const UNLISTED_IN_A_FEED = 5000;
/** A check reads only a list's first pages, and the items of the others may come back, so more are remembered. */
const UNLISTED_IN_A_PAGE = 20_000;
/** The most that a source may list. Storing more at once would hold up every other source, and the server. */
export const MAX_ITEMS = 50_000;
const MAX_VERSIONS = 32;
const MAX_SECRETS = 100;

/** What a source lists now. */
export interface Listing {
  feed: Feed;
  /** One for each item. */
  prints: ItemPrint[];
  /** The known secrets of the source and of the addresses that it led to. */
  secrets: string[];
  /** Of a scrape: the keys of the items to store without announcing them, and whether this counts as a first check. */
  scraped?: { quietKeys: Set<string>; isFirst: boolean };
}

/** What the store has of a source, to compare a listing with. It is plain data, which another thread can be given. */
export interface StoredSource {
  source: WatchSource;
  state: SourceState;
  known: KnownItem[];
  isNewOrigin: boolean;
  /** Announce the items of a first check too. */
  backfill: boolean;
  now: number;
}

/** What a listing changes. It holds items only as JSON, which is cheap to pass between threads. */
export interface Update extends ItemWrites {
  channel: string;
  state: Pick<
    SourceState,
    "title" | "homePageUrl" | "itemCount" | "seenCount" | "contentKey" | "mostListed" | "secrets"
  >;
  added: number;
  updated: number;
  /** To be announced, oldest first. */
  changes: NewChange[];
}

/** An item that is known or listed, as its row is to be. */
interface Entry {
  row: Omit<ItemRow, "json">;
  known: KnownItem | null;
}

interface Listed extends Entry {
  item: FeedItem;
  change: ItemMatch["change"];
  isFiltered: boolean;
  isQuiet: boolean;
}

/** Works out what is new in a listing, and what to keep and remember. */
export function compare(stored: StoredSource, listing: Listing): Update {
  const { source, state } = stored;
  const { items, diagnostics: _, ...fields } = listing.feed;
  const matches = match(stored.known, listing);
  // A new origin that lists a known item is the same feed at a new address. Otherwise it is another feed, and starts afresh.
  const isFirst = listing.scraped?.isFirst ?? (stored.isNewOrigin && matches.every(({ known }) => !known));
  const known = isFirst ? [] : stored.known;
  const listed = recognize({ ...stored, known }, listing, isFirst ? match([], listing) : matches);
  const unlisted = departed(known, listed);

  const candidates: (Entry | Listed)[] = [
    ...listed.filter((one) => !one.isFiltered),
    ...unlisted.filter(({ row }) => row.digest),
  ];
  const seenCount = candidates.length + unlisted.filter(({ row, known }) => !row.digest && !known?.isFiltered).length;
  const kept = new Set(candidates.sort(source.sort ? newestFirst : lastFoundFirst).slice(0, source.maxLength));
  const mostListed = Math.max(isFirst ? 0 : state.mostListed, listed.length);
  let room = Math.max(source.kind === "feed" ? UNLISTED_IN_A_FEED : UNLISTED_IN_A_PAGE, 2 * mostListed);
  const forgotten = new Set(unlisted.filter((entry) => !kept.has(entry) && room-- <= 0));
  const rows = [...listed, ...unlisted].flatMap((entry) =>
    forgotten.has(entry) ? [] : changedRow(entry, kept.has(entry)),
  );

  const channel = JSON.stringify(fields);
  const contentKey = digest(channel + Array.from(kept, ({ row }) => row.digest).join());
  const changed = listed.filter(({ change, isFiltered, isQuiet }) => !isFiltered && !isQuiet && change !== "unchanged");
  const news = stored.backfill || !isFirst ? changed : [];
  const feedTitle = source.channel.title ?? fields.title ?? source.label;
  const added = changed.filter(({ change }) => change === "added").length;
  const written = [channel, ...rows.map(({ json }) => json)];
  const held = listing.secrets.filter((secret) => withoutSecrets(written, [secret]) !== written);
  const secrets = [...new Set([...held, ...state.secrets])].slice(0, MAX_SECRETS);
  return {
    rows,
    forgotten: (isFirst ? stored.known : [...forgotten]).map(({ row }) => row.place),
    channel,
    state: {
      title: fields.title,
      homePageUrl: fields.homePageUrl,
      itemCount: kept.size,
      seenCount,
      contentKey,
      mostListed,
      secrets,
    },
    added,
    updated: changed.length - added,
    changes: news
      .sort((a, b) => newestFirst(b, a))
      .map(({ change, item }) => ({
        kind: change as NewChange["kind"],
        item_key: digest(item.id),
        json: JSON.stringify(
          withoutSecrets({ item, feedTitle }, source.keepSecrets ? [] : [...listing.secrets, ...secrets]),
        ),
      })),
  };
}

/** An upgrade may change the print of an item that has only text. Its id is a hash of the raw text and stays, so that is tried too. */
function match(known: KnownItem[], { feed, prints }: Listing): ItemMatch<KnownItem>[] {
  const matches = matchItems(known, prints);
  if (matches.every((one) => one.known)) return matches;
  const taken = new Set(matches.map((one) => one.known));
  const outdated = known.filter(
    (one) => !taken.has(one) && /(?:^|#)[\da-f]{16}$/.test(one.id) && traitsOf(one).isOutdated,
  );
  const byId = new Map(outdated.map((one) => [one.id, one]));
  return matches.map((one, index) => {
    const same = one.known ? undefined : byId.get(feed.items[index]?.id ?? "");
    return same ? { change: "unchanged", known: same } : one;
  });
}

/** Gives each listed item its row. A known item keeps its id and place. A new one goes on top, and a page's old one at the bottom. */
function recognize(
  { source, known: all, now }: StoredSource,
  listing: Listing,
  matches: ItemMatch<KnownItem>[],
): Listed[] {
  const ids = new Set(all.map(({ id }) => id));
  const top = all.reduce((most, { row }) => Math.max(most, row.place), 0) + matches.length;
  const bottom = all.reduce((least, { row }) => Math.min(least, row.place), 0) - 1;
  // A new item is on top even after the clock has been set back.
  const seenAt = all.reduce((latest, { row }) => Math.max(latest, row.first_seen_at), now);
  const passes = itemFilter(source.filter);
  return matches.map((match, index) => {
    const { known } = match;
    const [item, print] = [listing.feed.items[index] as FeedItem, listing.prints[index] as ItemPrint];
    let id = known?.id ?? item.id;
    // Where items share a guid, the bare one may belong to an item that has since left the feed.
    while (!known && ids.has(id)) id = `${item.id}#${hash(`${top - index} ${id}`)}`;
    ids.add(id);
    const [title, isFiltered] = [titleKey(item), !passes(item)];
    const change = changeOf(match, print, title);
    const memory: ItemMemory = {
      id,
      ...print,
      title,
      versions: known ? versionsOf(known, print) : undefined,
      isFiltered: isFiltered || undefined,
    };
    const isQuiet = listing.scraped?.quietKeys.has(print.key) ?? false;
    const firstSeenAt = known?.row.first_seen_at ?? seenAt;
    const date = (dateInSeconds(item) ?? Number.POSITIVE_INFINITY) * 1000;
    const row = {
      place: known?.row.place ?? (isQuiet ? bottom : top) - index,
      first_seen_at: isQuiet && !known ? earliest(all, now) : firstSeenAt,
      sort_at: 0,
      departure: null,
      digest: null,
      print: JSON.stringify(memory),
    };
    row.sort_at = date <= seenAt ? date : row.first_seen_at;
    return { row, known, change, isFiltered, isQuiet, item: id === item.id ? item : { ...item, id } };
  });
}

/** A page's old item counts as seen at its first check, and so stays below what has appeared since. */
function earliest(known: KnownItem[], now: number): number {
  return known.at(-1)?.row.first_seen_at ?? now;
}

function changeOf({ change, known }: ItemMatch<KnownItem>, print: ItemPrint, title: string): ItemMatch["change"] {
  if (change !== "updated") return change;
  // A title may be read differently after an upgrade too.
  if (traitsOf(known).isOutdated && (known.title ?? title) === title) return "unchanged";
  // A feed may come from two mirrors in turn, one of them out of date. An earlier version is no new edit.
  if (known.versions?.includes(traitsOf(print).content)) return "unchanged";
  return known.isFiltered ? "added" : "updated";
}

function versionsOf(known: KnownItem, print: ItemPrint): string[] | undefined {
  if (known.fingerprint === print.fingerprint) return known.versions;
  const { content, isOutdated } = traitsOf(known);
  if (isOutdated || content === traitsOf(print).content) return known.versions;
  return [...new Set([content, ...(known.versions ?? [])])].slice(0, MAX_VERSIONS);
}

/** The known items that are not listed, the last to have left first. */
function departed(known: KnownItem[], listed: Listed[]): Entry[] {
  const present = new Set(listed.map((one) => one.known));
  const latest = known.reduce((most, { row }) => Math.max(most, row.departure ?? 0), 0) + 1;
  return known
    .filter((one) => !present.has(one))
    .map((one) => ({ known: one, row: { ...one.row, departure: one.row.departure ?? latest } }))
    .sort((a, b) => b.row.departure - a.row.departure);
}

/** Sets an entry's digest, and gives its row unless that is stored already. */
function changedRow(entry: Entry | Listed, isKept: boolean): ItemRow[] {
  const { row, known } = entry;
  const item = isKept && "item" in entry ? entry.item : null;
  // The print has a hash of the long texts already.
  const rest = item && JSON.stringify({ ...item, summary: null, contentText: null, contentHtml: null });
  row.digest = rest ? digest(row.print + rest) : isKept ? row.digest : null;
  const isSame =
    known && (["sort_at", "departure", "digest", "print"] as const).every((key) => row[key] === known.row[key]);
  return isSame ? [] : [{ ...row, json: item && JSON.stringify(item) }];
}

function newestFirst(a: Entry, b: Entry): number {
  return b.row.sort_at - a.row.sort_at || lastFoundFirst(a, b);
}

function lastFoundFirst(a: Entry, b: Entry): number {
  return b.row.place - a.row.place;
}
