import { detach } from "@moonfeed/xmlmini";
import type { At, ItemDraft } from "./draft.ts";
import { quote, type Reading } from "./reading.ts";

/**
 * Gives each item of a feed an id of its own.
 *
 * Users store these ids to know what they have seen. The recipe, the hash included, must never change.
 */
export class ItemIds {
  /** Each id that is taken, with the last counter that was added to it. */
  #taken = new Map<string, number>();
  #copiesIds: boolean;

  /** A stream `copiesIds`, or they would keep every chunk in memory. */
  constructor(copiesIds: boolean) {
    this.#copiesIds = copiesIds;
  }

  next(item: ItemDraft, reading: Reading, at: At): string {
    let id = item.guid ?? item.writtenUrl ?? fingerprint(item);
    if (this.#taken.has(id)) {
      // JSON Feed requires unique ids. Elsewhere a repeat is only unhelpful.
      const code = typeof at === "string" ? "InvalidValue" : "DuplicateId";
      if (item.guid !== null) reading.report(code, `An earlier item has the id ${quote(id)} too`, at);
      id = this.#withCounter(`${id}#${fingerprint(item)}`);
    }
    if (this.#copiesIds) id = detach(id);
    this.#taken.set(id, 1);
    return id;
  }

  #withCounter(id: string): string {
    let counter = this.#taken.get(id);
    if (counter === undefined) return id;
    do counter++;
    while (this.#taken.has(`${id}-${counter}`));
    this.#taken.set(id, counter);
    return `${id}-${counter}`;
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
