import { kindOf, quote } from "@moonfeed/core/internal";
import { FeedError } from "@moonfeed/model";
import type { Edit, FeedDocument, Listed, Slot } from "./document.ts";
import type { Head } from "./edit-head.ts";
import { atItem, refuse } from "./errors.ts";
import { intentOf } from "./model/intent.ts";
import { isReadBack } from "./model/read-back.ts";
import { originsOf, type Snapshot } from "./model/snapshot.ts";
import { differences, isBlank, isObject, same, type Values } from "./model/values.ts";
import { itemWriter } from "./model/writer.ts";
import { type Arranged, arrange } from "./plan/arrange.ts";
import { findEdits } from "./plan/find-edits.ts";
import { swapTexts } from "./plan/shortcut.ts";
import { spliced } from "./text/pieces.ts";

/** An item of the result. */
interface Entry extends Listed, Arranged {
  /** Its own values, if they were changed. */
  values?: Values;
}

interface Context {
  document: FeedDocument;
  snapshot: Snapshot;
  head: Head;
  writer: ReturnType<typeof itemWriter>;
}

/** Finds the edits for what the caller did to the items, and to their list. */
export function editItems(document: FeedDocument, snapshot: Snapshot, items: unknown, head: Head): Edit[] {
  if (!Array.isArray(items)) throw wrongType("items", "an array", items);
  const context = { document, snapshot, head, writer: itemWriter(document, head.values, head.base) };
  const origins = originsOf(items, snapshot);
  const entries = Array.from(items, (item: unknown, index) => {
    if (!isObject(item)) throw wrongType(`items[${index}]`, "an object", item);
    const origin = origins[index] ?? null;
    return atItem(index, () => (origin === null ? newEntry(context, item) : editedEntry(context, item, origin)));
  });
  if (document.feed.format === "atom") requireAuthors(context, entries);
  const edits = arrange(document.slots, entries, document.list);
  if (edits.length === 0) return edits;
  refuseRepeats(entries, snapshot);
  return edits.concat(document.indexEdits(entries));
}

function wrongType(path: string, expected: string, value: unknown): FeedError {
  return Object.assign(new FeedError("InvalidType", `"${path}" must be ${expected}, not ${kindOf(value)}`), { path });
}

function newEntry({ document, head, writer }: Context, item: Values): Entry {
  const content = document.written(writer.newItem(item), "item", head.base);
  const read = document.tryNew(content, head.base);
  const isPlain = Object.keys(item).every(
    (key) => isBlank(item[key]) || isReadBack(item[key], read[key === "id" ? "guid" : key]),
  );
  if (!isPlain) {
    const [lost] = writer.lost(item);
    // RDF has other elements than those that were written.
    const changed = differences(content.alone(), read).find(([key]) =>
      /^(?:title|url|guid|attachments)$/.test(key ?? ""),
    );
    const name = lost ?? changed?.join(".");
    if (name !== undefined) refuse(name, "cannot be written with this value in this document");
  }
  return { origin: null, guid: read.guid as string | null, content };
}

function editedEntry(context: Context, item: Values, origin: number): Entry {
  const { document, snapshot, head, writer } = context;
  const slot = document.slots[origin] as Slot;
  const before = stateBefore(context, origin);
  // A long list of the feed's authors is shared, and changes with the feed's.
  const after =
    item.authors === snapshot.sharedAuthors && before.authors === snapshot.head.authors
      ? { ...item, authors: before.authors }
      : item;
  if (same(before, after)) return { origin, guid: before.guid as string | null, content: null };

  const scope = document.item(slot, head.base);
  const { values, edits } =
    swapTexts(scope, differences(before, after), before, after) ??
    findEdits(document, scope, intentOf(before, after, scope.values(), writer.format), writer);
  const isCleared = (key: string) => after[key] !== undefined && isBlank(after[key]) && !isBlank(before[key]);
  for (const key of ["authors", "language"].filter(isCleared)) {
    if (!isBlank(head.values[key])) refuse(key, "cannot be removed while the feed has its own, which items inherit");
  }
  return { origin, guid: values.guid as string | null, content: spliced(slot, document.splices(edits)), values };
}

/** An item as it would read if it were left alone. Under a new address for the feed, its relative URLs would move. */
function stateBefore({ document, snapshot, head }: Context, origin: number): Values {
  const state = snapshot.items[origin] as Values;
  const slot = document.slots[origin] as Slot;
  if (document.base === null || document.base === head.base || !slot.hasRelativeUrls) return state;
  const [was, is] = [document.base, head.base].map((base) => document.item(slot, base).values()) as [Values, Values];
  return { ...state, ...Object.fromEntries(differences(was, is).map(([key]) => [key, is[key as string]])) };
}

/** Each entry needs an author, its own or the feed's (RFC 4287, section 4.1.1). One that never had any may stay so. */
function requireAuthors({ document, snapshot, head }: Context, entries: Entry[]): void {
  if (!isBlank(head.values.authors)) return;
  const hadAuthors = !isBlank(snapshot.head.authors);
  for (const [index, { origin, values }] of entries.entries()) {
    if (origin === null || isBlank(snapshot.items[origin]?.authors) || (!values && !hadAuthors)) continue;
    if (!isBlank((values ?? document.item(document.slots[origin] as Slot, head.base).values()).authors)) continue;
    refuse(
      hadAuthors ? "authors" : `items[${index}].authors`,
      "cannot be removed: Atom requires an author of each entry, or of the feed",
    );
  }
}

/** A repeated id reads back as another, and hides an item from subscribers. Repeats that the feed had may stay. */
function refuseRepeats(entries: Entry[], { items }: Snapshot): void {
  const seen = new Set<number | null>();
  const given = new Map<string, number>();
  for (const [index, { origin, guid }] of entries.entries()) {
    if (guid !== null && (origin === null || seen.has(origin) || guid !== items[origin]?.guid)) given.set(guid, index);
    seen.add(origin);
  }
  if (given.size === 0) return;
  for (const [index, { origin, guid }] of entries.entries()) {
    const id = guid ?? (origin === null ? null : (items[origin]?.id as string));
    const other = id === null ? undefined : given.get(id);
    if (other !== undefined && other !== index)
      refuse(`items[${other}].id`, `is ${quote(id as string)}, which another item has`);
  }
}
