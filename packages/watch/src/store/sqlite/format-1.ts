import { randomUUID } from "node:crypto";
import { dateInSeconds, hash } from "@moonfeed/core/internal";
import type { ItemPrint } from "@moonfeed/edit/internal";
import type { FeedItem } from "@moonfeed/model";
import type { Kysely } from "kysely";
import { UNCLAIMED } from "../../delivery/routing.ts";
import { digest } from "../../digest.ts";
import { type ItemMemory, type ItemRow, titleKey, writeItems } from "../items.ts";
import type { SourceState } from "../state.ts";
import type { Db } from "../tables.ts";

/** The tables of format 1. `items` has a line of JSON for each kept item, in the order that they are served in. */
interface OldTables {
  sources_1: { id: number; label: string; state: string | null; asked_at: number | null; followed_at: number | null };
  contents: { source_id: number; channel: string; seen: string; items: string };
  changes: { id: number; source_id: number; kind: "added" | "updated"; taken_by: string; item: string };
}

interface OldMemory {
  mostListed: number;
  /** The last to have been listed come first. */
  seen: (ItemPrint & { id: string; order: number })[];
  /** Of a page: hashes of the ids of all items that were seen. `seen` has only those that were taken. */
  bookmark?: { passed: string[] };
}

/** Moves a store of format 1 into the tables that `createTables` makes, one source at a time. */
export async function migrateFormat1(db: Db, createTables: () => Promise<void>): Promise<void> {
  const old = db as unknown as Kysely<OldTables>;
  await db.schema.alterTable("sources").renameTo("sources_1").execute();
  await createTables();
  const sources = await old
    .selectFrom("sources_1")
    .select(["id", "label", "state", "asked_at", "followed_at"])
    .execute();
  for (const { id, label, state: json, asked_at, followed_at } of sources) {
    const contents = await old.selectFrom("contents").selectAll().where("source_id", "=", id).executeTakeFirst();
    const memory: OldMemory = contents ? JSON.parse(contents.seen) : { mostListed: 0, seen: [] };
    const items: FeedItem[] = contents?.items ? contents.items.split("\n").map((line) => JSON.parse(line)) : [];
    const state: SourceState | null = json && {
      ...JSON.parse(json),
      warning: null,
      secrets: [],
      mostListed: memory.mostListed,
      seenCount: memory.seen.length,
    };
    // An answer of 304 would leave the items as they are.
    if (state && hasLostParts(memory, items)) Object.assign(state, { etag: null, lastModified: null });
    await db
      .insertInto("sources")
      .values({
        id,
        label,
        asked_at,
        next_check_at: id,
        followers: followed_at === null ? null : JSON.stringify({ [UNCLAIMED]: followed_at }),
        state: state && JSON.stringify(state),
        channel: contents?.channel,
      })
      .execute();
    const rows = [...rowsOf(memory, items, state?.succeededAt ?? 0), ...untakenRowsOf(memory)];
    await writeItems(db, [{ sourceId: id, forgotten: [], rows }]);
    await migrateChanges(db, old, id, label, state?.title ?? label);
  }
  for (const table of ["changes", "contents", "sources_1"]) await db.schema.dropTable(table).execute();
}

/** When an item was first seen is not known. An undated one counts as older than the dated, so it stays where it was. */
function rowsOf({ seen }: OldMemory, items: FeedItem[], checkedAt: number): ItemRow[] {
  const kept = new Map(items.map((item) => [item.id, item]));
  const timeOf = (item: FeedItem) => Math.min((dateInSeconds(item) ?? Number.POSITIVE_INFINITY) * 1000, checkedAt);
  const beforeAll = items.reduce((least, item) => Math.min(least, timeOf(item)), checkedAt) - 1;
  const places = new Map(seen.toSorted((a, b) => a.order - b.order).map((one, index) => [one, index + 1]));
  return seen.map((one, index) => {
    const { id, key, fingerprint } = one;
    const item = kept.get(id);
    const json = item ? JSON.stringify(item) : null;
    const sortAt = !item ? 0 : dateInSeconds(item) === null ? beforeAll : timeOf(item);
    return {
      place: places.get(one) as number,
      first_seen_at: sortAt,
      sort_at: sortAt,
      departure: -index,
      digest: json && digest(json),
      print: JSON.stringify({ id, key, fingerprint, title: item && titleKey(item) }),
      json,
    };
  });
}

/** Of the items that a page showed and format 1 did not take, only a hash is left. It keeps them from passing for new. */
function untakenRowsOf({ seen, bookmark }: OldMemory): ItemRow[] {
  const taken = new Set(seen.map(({ key }) => hash(key)));
  return (bookmark?.passed ?? [])
    .filter((alias) => !taken.has(alias))
    .map((alias, index) => {
      const memory: ItemMemory = { id: "", key: "", fingerprint: "", alias, isFiltered: true };
      const row = { place: -index, first_seen_at: 0, sort_at: 0, departure: -seen.length - index };
      return { ...row, digest: null, print: JSON.stringify(memory), json: null };
    });
}

/** Format 1 took what looked like a token out of its items, but its prints are of the items as published. */
function hasLostParts({ seen }: OldMemory, items: FeedItem[]): boolean {
  const prints = new Map(seen.map(({ id, fingerprint }) => [id, fingerprint]));
  return items.some((item) => {
    const { title, url, externalUrl, image, summary, contentText, contentHtml } = item;
    const texts = [summary, contentText, contentHtml];
    const body = texts.some(Boolean) ? hash(texts.join("\0")) : "";
    const files = item.attachments.map(({ url }) => url);
    const byline = item.authors.map(({ name, email }) => name ?? email);
    const content = JSON.stringify([title, url, externalUrl, image, body, files, byline, item.categories.toSorted()]);
    return !prints.get(item.id)?.startsWith(hash(content)) || /^urn:moonfeed:\w+$/.test(item.id);
  });
}

/** Format 1 knew only which targets had taken a change, and not which were still to. */
async function migrateChanges(db: Db, old: Kysely<OldTables>, id: number, label: string, feedTitle: string) {
  for (const change of await old
    .selectFrom("changes")
    .selectAll()
    .where("source_id", "=", id)
    .orderBy("id")
    .execute()) {
    const item: FeedItem = JSON.parse(change.item);
    await db
      .insertInto("deliveries")
      .values({
        source: label,
        target: UNCLAIMED,
        item_key: digest(item.id),
        change_id: randomUUID(),
        kind: change.kind,
        created_at: Date.now(),
        json: JSON.stringify({ item, feedTitle, takenBy: JSON.parse(change.taken_by) }),
      })
      .execute();
  }
}
