// Making a string of bytes takes as long as slicing ten from another. So the short ASCII texts of an item are gathered,
// made into one string when the first is asked for, and sliced from it. Long texts are mostly HTML, which is read as
// bytes, so they stay bytes until the next item is scanned.

import { decodeUtf8, trimmedEnd, trimmedStart } from "../bytes/utf8.ts";
import { afterWebScheme, firstBytes, firstMarked, markMarkup } from "../bytes/words.ts";
import { copied } from "./copy.ts";
import {
  isSame,
  LONG_END,
  LONG_START,
  memory,
  memoryPart,
  memoryWords,
  SHORT_SIZE,
  SHORT_START,
  SLACK,
  WINDOW,
} from "./memory.ts";

/** One or more texts. `text` is `null` while they are bytes in the memory. */
export interface Batch {
  text: string | null;
}

/** What has a text: a part of a batch. */
export interface TextHolder {
  batch: Batch;
  from: number;
  to: number;
  /** What is known of it: {@link TRIMMED}, {@link BARE} and {@link WEB_URL}. Each spares its reader a second look. */
  facts: number;
}

/** It has no white space at its ends. */
export const TRIMMED = 1;
/** It is one line, with no ASCII control, `<` or `&`. */
export const BARE = 2;
/** It is bare, and starts with `http://` or `https://` and a visible ASCII character. */
export const WEB_URL = 4;

const MAX_SHORT = 256;
const { slice, trim } = String.prototype;

/** The batch of an empty text. */
export const NO_TEXT: Batch = { text: "" };

/** The batches that are in the memory, and where each ends. */
export const batches = {
  short: { text: null } as Batch,
  shortEnd: SHORT_START,
  long: { text: null } as Batch,
  longEnd: LONG_START,
};

/** Where to copy a text to. To move one that was expected to be short and is long, or the reverse, takes time. */
export function roomFor(expectsLong: boolean): number {
  return expectsLong && batches.longEnd < LONG_END - WINDOW - SLACK ? batches.longEnd : batches.shortEnd;
}

/** Gives a holder the text that has just been copied to `start`. Returns whether it is long. */
export function keepCopied(holder: TextHolder, start: number, mayStayBytes: boolean): boolean {
  const { end } = copied;
  if (start === end) return false;
  const isBare = copied.isSmooth || isBareText(start, end);
  const facts = isBare ? (startsWithHttp(start, end) ? BARE | WEB_URL : BARE) : 0;
  const isLongText = end - start > MAX_SHORT;
  if (isLongText || !copied.isAscii || start !== batches.shortEnd) {
    keepApart(holder, start, end, isLongText && mayStayBytes);
    holder.facts = facts;
    return isLongText;
  }
  holder.batch = batches.short;
  holder.from = (start - SHORT_START) | 0;
  holder.to = (end - SHORT_START) | 0;
  holder.facts = (memory[start] as number) > 32 && (memory[(end - 1) | 0] as number) > 32 ? facts | TRIMMED : facts;
  batches.shortEnd = end;
  if (end > SHORT_START + SHORT_SIZE) closeShort();
  return false;
}

/** Gives a holder a string of its own. */
export function setText(holder: TextHolder, text: string): void {
  holder.batch = { text };
  holder.from = 0;
  holder.to = text.length;
  holder.facts = 0;
}

/** A holder's text. It must not be {@link isOverwritten}. */
export function textOf({ batch, from, to }: TextHolder): string {
  // V8 has many kinds of string, and looks a method up anew for each unless it is named outright.
  if (batch.text !== null) return slice.call(batch.text, from, to);
  return batch === batches.short ? slice.call(closeShort(), from, to) : decodeUtf8(memoryPart(from, to));
}

/** As {@link textOf}, trimmed; `null` if nothing is left. */
export function trimmedTextOf(holder: TextHolder): string | null {
  return holder.facts & TRIMMED ? textOf(holder) : trim.call(textOf(holder)) || null;
}

/** A short text as numbers, for {@link hasWords}; `null` for any other. */
export function wordsOf({ batch, from, to }: TextHolder): Int32Array | null {
  return batch === batches.short
    ? Int32Array.from({ length: ((to - from) >> 2) + 1 }, (_, index) => wordAt(from + 4 * index, to))
    : null;
}

/** Whether a short text is the one that these words were made of. To compare them is quicker than to make a string. */
export function hasWords({ batch, from, to }: TextHolder, words: Int32Array | null): boolean {
  if (batch !== batches.short || words === null || words.length !== ((to - from) >> 2) + 1) return false;
  for (let index = words.length - 1; index >= 0; index--)
    if (words[index] !== wordAt(from + 4 * index, to)) return false;
  return true;
}

/** Whether a text is in the memory as a long one. Such a text is never blank. */
export function isLong({ batch }: TextHolder): boolean {
  return batch === batches.long;
}

/** Whether a long text is gone, since a later scan has taken its room. */
export function isOverwritten({ batch }: TextHolder): boolean {
  return batch.text === null && batch !== batches.short && batch !== batches.long;
}

/** The bytes of a text that {@link isLong}, trimmed. */
export function trimmedBytesOf({ from, to }: TextHolder): Uint8Array {
  const start = trimmedStart(memory, from, to);
  return memoryPart(start, trimmedEnd(memory, start, to));
}

/** Whether two texts that are both {@link isLong} are the same, once trimmed. */
export function areSame(one: TextHolder, other: TextHolder): boolean {
  const start = trimmedStart(memory, one.from, one.to);
  const otherStart = trimmedStart(memory, other.from, other.to);
  const length = trimmedEnd(memory, start, one.to) - start;
  return length === trimmedEnd(memory, otherStart, other.to) - otherStart && isSame(start, otherStart, length);
}

/** Whether the long texts should be read soon, while they are still in the processor's cache. */
export function hasManyLongTexts(): boolean {
  return batches.longEnd - LONG_START > 48 * 1024;
}

/** Frees the room of the long texts. */
export function dropLongTexts(): void {
  if (batches.longEnd === LONG_START) return;
  batches.long = { text: null };
  batches.longEnd = LONG_START;
}

function keepApart(holder: TextHolder, start: number, end: number, mayStayBytes: boolean): void {
  const length = end - start;
  const fits = mayStayBytes && batches.longEnd + length <= LONG_END;
  if (!fits || trimmedStart(memory, start, end) === end) {
    setText(holder, decodeUtf8(memoryPart(start, end)));
    return;
  }
  if (start !== batches.longEnd) memory.copyWithin(batches.longEnd, start, end);
  holder.batch = batches.long;
  holder.from = batches.longEnd;
  holder.to = batches.longEnd += length;
}

function isBareText(start: number, end: number): boolean {
  for (let at = start | 0; at < end; ) {
    const marks = markMarkup(memoryWords.getInt32(at, true));
    if (marks === 0) at = (at + 4) | 0;
    else {
      at = (at + firstMarked(marks)) | 0;
      const isMarkup = (memory[at] as number) < 0x80 || memoryWords.getUint16(at - 2) === 0xe280;
      if (isMarkup) return at >= end;
      at = (at + 1) | 0;
    }
  }
  return true;
}

function startsWithHttp(start: number, end: number): boolean {
  const host = afterWebScheme(memoryWords, start);
  return host > 0 && host < end && (memory[host] as number) > 32 && (memory[host] as number) < 0x80;
}

function closeShort(): string {
  const text = decodeUtf8(memoryPart(SHORT_START, batches.shortEnd));
  batches.short.text = text;
  batches.short = { text: null };
  batches.shortEnd = SHORT_START;
  return text;
}

/** The word at an index of the short texts, with zeros from `end` on. */
function wordAt(at: number, end: number): number {
  const word = memoryWords.getInt32(SHORT_START + at, true);
  return end - at < 4 ? firstBytes(word, end - at) : word;
}
