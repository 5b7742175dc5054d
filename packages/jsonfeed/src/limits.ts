import type { Settings } from "@moonfeed/core/internal";
import { FeedError } from "@moonfeed/model";
import { locate } from "@moonfeed/xmlmini/internal";

/** An element of XML stands for about this many keys and values. */
const VALUES_PER_ELEMENT = 4;
/** The depth of an item: in a list, in the feed. */
const ITEM_DEPTH = 3;
/** V8 hashes a longer key by its length alone, so parsing many of them would take quadratic time. */
const LONG_KEY = 16_383;
const MAX_LONG_KEYS = 256;

const SPACE = 0x20;
const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_LIST = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

/** Throws `LimitExceeded`. It runs before parsing, which would build the whole of a deep or huge value first. */
export function checkLimits(text: string, { limits, maxItems }: Settings): void {
  const maxValues = VALUES_PER_ELEMENT * limits.elements;
  // Most feeds are too short and have too few brackets to pass a limit, and counting those is far quicker.
  const isShort = text.length <= Math.min(maxValues, LONG_KEY * MAX_LONG_KEYS);
  if (isShort && !hasMoreBrackets(text, Math.min(limits.depth, limits.items))) return;

  let values = 0;
  let depth = 0;
  let items = 0;
  let longKeys = 0;
  let stringLength = 0;
  let isInItems = false;
  let isInLiteral = false;
  for (let index = 0; index < text.length; index++) {
    const start = index;
    const code = text.charCodeAt(index);
    if (code <= SPACE || code === COMMA) isInLiteral = false;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if (code === COLON) {
      if (stringLength > LONG_KEY && ++longKeys > MAX_LONG_KEYS) {
        refuse(`More than ${MAX_LONG_KEYS} keys are longer than ${LONG_KEY} characters`, text, index);
      }
    } else if (code === QUOTE) {
      values++;
      if (depth === 1) isInItems = maxItems > limits.items && text.startsWith('"items"', index);
      index = endOfString(text, start) - 1;
      stringLength = index - start - 1;
    } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      values++;
      if (++depth > limits.depth)
        refuse(`Values are nested more than ${limits.depth} deep (limits.depth)`, text, index);
      if (isInItems && depth === ITEM_DEPTH && code === OPEN_OBJECT && ++items > limits.items) {
        refuse(`The feed has more than ${limits.items} items (limits.items)`, text, index);
      }
    } else if (!isInLiteral) {
      values++;
      isInLiteral = true;
    }
    if (values > maxValues) {
      refuse(
        `There are more than ${maxValues} keys and values (${VALUES_PER_ELEMENT} times limits.elements)`,
        text,
        start,
      );
    }
  }
}

/** The index after the string that starts at `start`. */
export function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(end - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return end + 1;
  }
  return text.length;
}

/** Whether more than `most` characters, in strings or not, could open an object or a list. */
function hasMoreBrackets(text: string, most: number): boolean {
  let count = 0;
  for (const bracket of "{[") {
    for (let at = text.indexOf(bracket); at >= 0; at = text.indexOf(bracket, at + 1)) if (++count > most) return true;
  }
  return false;
}

function refuse(message: string, text: string, index: number): never {
  throw new FeedError("LimitExceeded", message, locate(text, index));
}
