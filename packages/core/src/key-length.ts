import { FeedError } from "@moonfeed/model";
import { quote } from "./quote.ts";

/** A `Map` slows to quadratic time with many keys of over 16,383 characters. This leaves room for a suffix. */
export const MAX_KEY_LENGTH = 16_000;

/** Gives back a text that things are looked up by, such as an id. Throws `LimitExceeded` if it is too long for that. */
export function checkKeyLength(what: string, text: string): string {
  if (text.length <= MAX_KEY_LENGTH) return text;
  throw new FeedError("LimitExceeded", `The ${what} ${quote(text)} has more than ${MAX_KEY_LENGTH} characters`);
}
