// The memory that regular markup is scanned in. It is one constant buffer, since V8 then knows its address and length,
// and loops over it run twice as fast. All scanners share it: each loads its own bytes before it scans, and no caller's
// code runs during a scan.
//
//     | a window on the source | short texts | long texts |

import { firstBytes } from "../bytes/words.ts";

/** How much of a document is in the window at a time: little enough to stay in the processor's cache. */
export const USUAL_WINDOW = 128 * 1024;
/** The most that it can hold. A longer text is read the general way. */
export const WINDOW = 512 * 1024;
/** Words are read and written up to this far past an end. */
export const SLACK = 16;
export const SHORT_START = WINDOW + SLACK;
/** The most that one short text keeps in memory. */
export const SHORT_SIZE = 4096;
/** Any text may first be copied behind the short ones, so there must be room for a whole window. */
export const LONG_START = SHORT_START + SHORT_SIZE + WINDOW + SLACK;
export const LONG_END = LONG_START + 2 * WINDOW;

const buffer = /* @__PURE__ */ new ArrayBuffer(LONG_END);
export const memory = /* @__PURE__ */ new Uint8Array(buffer);
export const memoryWords = /* @__PURE__ */ new DataView(buffer);

/** Whose bytes are in the window, and which. */
const loaded = { owner: 0, start: 0, end: 0, owners: 0 };

/** A part of the memory. */
export function memoryPart(start: number, end: number): Uint8Array {
  return new Uint8Array(buffer, start, end - start);
}

/** A number to load one source's bytes under. */
export function newWindowOwner(): number {
  return ++loaded.owners;
}

/**
 * Brings the bytes from `from` into the window, and returns the offset at which it starts. Zeros follow them. Every loop
 * stops at a control character, so none needs another bound.
 */
export function loadWindow(owner: number, bytes: Uint8Array, from: number): number {
  const isLoaded = owner === loaded.owner && from >= loaded.start;
  if (isLoaded && (loaded.end === bytes.length || from + USUAL_WINDOW / 16 < loaded.end)) return loaded.start;
  loaded.owner = owner;
  load(bytes, from, USUAL_WINDOW);
  return from;
}

/** If what starts at `start` in the window was cut at `stop` by its end, loads as much as fits from there. */
export function widenWindow(bytes: Uint8Array, start: number, stop: number): boolean {
  const isCut = loaded.start + stop === loaded.end && loaded.end < bytes.length && stop - start < WINDOW;
  if (isCut) load(bytes, loaded.start + start, stop - start < USUAL_WINDOW / 2 ? USUAL_WINDOW : WINDOW);
  return isCut;
}

function load(bytes: Uint8Array, from: number, size: number): void {
  const end = Math.min(bytes.length, from + size);
  memory.set(end - from === bytes.length ? bytes : bytes.subarray(from, end));
  memoryWords.setFloat64(end - from, 0);
  loaded.start = from;
  loaded.end = end;
}

/** Whether the same bytes stand at two places. */
export function isSame(one: number, other: number, length: number): boolean {
  for (let at = 0; ; at = (at + 4) | 0) {
    const difference = memoryWords.getInt32((one + at) | 0, true) ^ memoryWords.getInt32((other + at) | 0, true);
    if (length - at < 4) return firstBytes(difference, length - at) === 0;
    if (difference !== 0) return false;
  }
}
