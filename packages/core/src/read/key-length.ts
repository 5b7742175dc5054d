import { FeedError } from "@moonfeed/model";
import { hash } from "./hash.ts";
import { quote } from "./quote.ts";

/** A `Map` slows to quadratic time with many keys of over 16,383 characters. This leaves room for a suffix. */
export const MAX_KEY_LENGTH = 16_000;

/** Gives back a text that things are looked up by, such as an id. Throws `LimitExceeded` if it is too long for that. */
export function checkKeyLength(what: string, text: string): string {
  if (text.length <= MAX_KEY_LENGTH) return text;
  throw new FeedError("LimitExceeded", `The ${what} ${quote(text)} has more than ${MAX_KEY_LENGTH} characters`);
}

/** What to look a text up by, where one that is too long must not be refused: a reader keeps all that it is given. */
export function keyOf(text: string): string {
  return text.length <= MAX_KEY_LENGTH ? text : text.slice(0, 64) + hash(text);
}

/** Adds the {@link keyOf} a text to a set, and returns whether it is new there. */
export function addNew(keys: Set<string>, text: string): boolean {
  return keys.size < keys.add(keyOf(text)).size;
}
