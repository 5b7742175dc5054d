import type { Content, Edit, Place } from "../document.ts";
import { refuse } from "../errors.ts";

/** An entry of a list that has been changed. */
export interface Arranged {
  /** The index of the place that it came from; `null` if it is new. */
  origin: number | null;
  /** `null` if it is as it was. */
  content: Content | null;
}

/**
 * The edits that make a list hold these entries. Kept entries are put, in their new order, into the places that kept
 * entries had, so comments and elements between them do not move.
 * `holder` gives what the first entry of an empty list goes into.
 */
export function arrange(slots: readonly Place[], entries: Arranged[], holder: () => object): Edit[] {
  const stays = new Uint8Array(slots.length);
  const isFirstUse = entries.map(({ origin }) => origin !== null && stays[origin] === 0 && ++stays[origin] === 1);
  const places = slots.filter((_, index) => stays[index] === 1);
  const edits: Edit[] = [];
  let after: Place | undefined;
  let next = 0;
  for (const [index, { origin, content }] of entries.entries()) {
    const source = origin === null ? undefined : (slots[origin] as Place);
    const place = isFirstUse[index] ? places[next++] : undefined;
    if (place !== undefined && place === source && content === null) {
      after = place;
      continue;
    }
    const parent = (place ?? after ?? slots[0])?.parent ?? holder();
    if (source !== undefined && source.parent !== parent) {
      refuse(`items[${index}]`, "cannot be moved: the feed keeps its items in several elements");
    }
    const moved = content ?? [source as Place];
    if (place !== undefined) edits.push({ kind: "replace", part: place, content: moved });
    else edits.push({ kind: "insert", parent, content: moved, after, before: after ? undefined : slots[0] });
    after = place ?? after;
  }
  for (const [index, part] of slots.entries()) if (stays[index] === 0) edits.push({ kind: "remove", part });
  return edits;
}
