import { FeedError } from "@moonfeed/model";
import { isFollowedByMore } from "@moonfeed/xmlmini/internal";
import { type At, type ItemDraft, stringOf } from "./draft.ts";
import { hash } from "./hash.ts";
import { keyOf } from "./key-length.ts";
import type { Settings } from "./options.ts";
import { quote } from "./quote.ts";
import type { Reading } from "./reading.ts";

/** After this many, the rest are counted first: reading up to the limit would take seconds and gigabytes. */
const MANY_ITEMS = 32_768;

/** Counts above zero, by id. */
export interface TakenIds {
  get(id: string): number | undefined;
  set(id: string, count: number): unknown;
}

/**
 * Gives each item of a feed an id of its own.
 *
 * Users store these ids to know what they have seen. The recipe, the hash included, must never change.
 */
export class ItemIds {
  /** Each id that is taken, with the last counter that was added to it. */
  #taken: TakenIds;
  #isStream: boolean;
  #count = 0;

  /** A stream brings its own table, since a `Map` of its ids would grow without limit. */
  constructor(ofStream: TakenIds | null = null) {
    this.#isStream = ofStream !== null;
    this.#taken = ofStream ?? new Map();
  }

  next(item: ItemDraft, reading: Reading, at: At): string {
    this.#count++;
    if (!this.#isStream) this.#checkCount(reading.settings, at);
    const written = item.guid ?? item.writtenUrl;
    const id = written ?? fingerprint(item);
    if (this.#claim(id)) return id;
    // JSON Feed requires unique ids. Elsewhere a repeat is only unhelpful.
    const code = typeof at === "string" ? "InvalidValue" : "DuplicateId";
    if (item.guid !== null) reading.report(code, `An earlier item has the id ${quote(id)} too`, at);
    return this.#withCounter(`${id}#${written === null ? id : fingerprint(item)}`);
  }

  #checkCount({ limits: { items }, maxItems }: Settings, at: At): void {
    const left = items - this.#count;
    const looksAhead = this.#count === MANY_ITEMS && maxItems > items && typeof at !== "string";
    if (left < 0 || (looksAhead && isFollowedByMore(at, left))) {
      throw new FeedError("LimitExceeded", `The feed has more than ${items} items (limits.items)`);
    }
  }

  #withCounter(id: string): string {
    let counter = this.#taken.get(keyOf(id)) ?? 0;
    let counted: string;
    do counted = ++counter === 1 ? id : `${id}-${counter}`;
    while (!this.#claim(counted));
    this.#taken.set(keyOf(id), counter);
    return counted;
  }

  /** Takes an id if it is free. */
  #claim(id: string): boolean {
    const key = keyOf(id);
    if (this.#taken.get(key) !== undefined) return false;
    this.#taken.set(key, 1);
    return true;
  }
}

function fingerprint(item: ItemDraft): string {
  const date = item.published ?? item.updated;
  const body = item.contentHtml ?? item.contentText ?? item.summary;
  return hash(`${item.title ? stringOf(item.title) : ""}\0${date?.value ?? ""}\0${body ? stringOf(body) : ""}`);
}
