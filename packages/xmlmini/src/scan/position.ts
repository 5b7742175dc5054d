import { encodeUtf8, placesOf, skipCharacters } from "../bytes/utf8.ts";
import { firstMarkedOfTwo, markLineEnd } from "../bytes/words.ts";

/** A line and a column, both counted from 1. A column counts as a string's index does. */
export interface Position {
  line: number;
  column: number;
}

/** Where a document starts. */
export const FIRST_POSITION: Position = { line: 1, column: 1 };

/** Works out where `index` is in a text. */
export function locate(text: string, index: number): Position {
  const bytes = encodeUtf8(text.slice(0, index + 1));
  return advance(FIRST_POSITION, bytes, 0, skipCharacters(bytes, 0, index));
}

/** Works out where `end` is, if `start` is at `from`. */
export function advance(from: Position, bytes: Uint8Array, start: number, end: number): Position {
  if (start === end) return from;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let { line, column } = from;
  for (let at = start | 0; at < end; at = (at + 1) | 0) {
    const before = at;
    for (; at + 8 < end; at = (at + 8) | 0) {
      const first = markLineEnd(view.getInt32(at, true));
      const second = markLineEnd(view.getInt32(at + 4, true));
      if ((first | second) === 0) continue;
      at = (at + firstMarkedOfTwo(first, second)) | 0;
      break;
    }
    const byte = bytes[at] as number;
    const endsLine = byte === 10 || (byte === 13 && (at + 1 === bytes.length || bytes[at + 1] !== 10));
    column = endsLine ? 1 : column + at - before + placesOf(byte);
    if (endsLine) line++;
  }
  return { line, column };
}
