import { FeedError } from "@moonfeed/model";
import type { At, ItemDraft } from "./draft.ts";
import { HashedCounts } from "./hashed-counts.ts";
import { quote, type Reading } from "./reading.ts";

/** V8 hashes a far longer string by its length alone, so a map of such ids would take quadratic time. */
const LONG_ID = 8192;

/**
 * Gives each item of a feed an id of its own.
 *
 * Users store these ids to know what they have seen. The recipe, the hash included, must never change.
 */
export class ItemIds {
  /** Each id that is taken, with the last counter that was added to it. */
  #taken = new Map<string, number>();
  #hashed: HashedCounts | null = null;
  #isStream: boolean;
  #count = 0;

  constructor(isStream: boolean) {
    this.#isStream = isStream;
  }

  next(item: ItemDraft, reading: Reading, at: At): string {
    const { items } = reading.settings.limits;
    if (++this.#count > items && !this.#isStream) {
      throw new FeedError("LimitExceeded", `The feed has more than ${items} items (limits.items)`);
    }
    const written = item.guid ?? item.writtenUrl;
    const id = written ?? fingerprint(item);
    if (this.#claim(id)) return id;
    // JSON Feed requires unique ids. Elsewhere a repeat is only unhelpful.
    const code = typeof at === "string" ? "InvalidValue" : "DuplicateId";
    if (item.guid !== null) reading.report(code, `An earlier item has the id ${quote(id)} too`, at);
    return this.#withCounter(`${id}#${written === null ? id : fingerprint(item)}`);
  }

  #withCounter(id: string): string {
    const table = this.#tableFor(id);
    let counter = table.get(id) ?? 0;
    let counted: string;
    do counted = ++counter === 1 ? id : `${id}-${counter}`;
    while (!this.#claim(counted));
    table.set(id, counter);
    return counted;
  }

  /** Takes an id if it is free. */
  #claim(id: string): boolean {
    const table = this.#tableFor(id);
    if (table.has(id)) return false;
    table.set(id, 1);
    return true;
  }

  #tableFor(id: string): Map<string, number> | HashedCounts {
    if (!this.#isStream && id.length < LONG_ID) return this.#taken;
    this.#hashed ??= new HashedCounts();
    return this.#hashed;
  }
}

function fingerprint(item: ItemDraft): string {
  const date = item.published ?? item.updated;
  const body = item.contentHtml ?? item.contentText ?? item.summary;
  return hash(`${item.title?.value ?? ""}\0${date?.value ?? ""}\0${body?.value ?? ""}`);
}

/** 16 hex digits from two multiply-and-shift lanes over the UTF-16 code units. Not for secrets. */
export function hash(text: string): string {
  let high = 0x811c9dc5 | 0;
  let low = text.length;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    high = Math.imul(high ^ code, 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low ^ code, 0x85ebca6b);
    low ^= low >>> 13;
  }
  return hex(high) + hex(low);
}

function hex(lane: number): string {
  // `toString(16)` takes five times as long.
  let digits = "";
  for (let shift = 28; shift >= 0; shift -= 4) digits += "0123456789abcdef"[(lane >>> shift) & 15];
  return digits;
}
