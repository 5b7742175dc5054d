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
    let id = item.guid ?? item.writtenUrl ?? fingerprint(item);
    if (this.#tableFor(id).has(id)) {
      // JSON Feed requires unique ids. Elsewhere a repeat is only unhelpful.
      const code = typeof at === "string" ? "InvalidValue" : "DuplicateId";
      if (item.guid !== null) reading.report(code, `An earlier item has the id ${quote(id)} too`, at);
      id = this.#withCounter(`${id}#${fingerprint(item)}`);
    }
    this.#tableFor(id).set(id, 1);
    return id;
  }

  #withCounter(id: string): string {
    let counter = this.#tableFor(id).get(id);
    if (counter === undefined) return id;
    do counter++;
    while (this.#tableFor(`${id}-${counter}`).has(`${id}-${counter}`));
    this.#tableFor(id).set(id, counter);
    return `${id}-${counter}`;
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
  return (lane >>> 0).toString(16).padStart(8, "0");
}
