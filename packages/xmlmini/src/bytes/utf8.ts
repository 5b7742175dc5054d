// A string may hold half of a surrogate pair, which UTF-8 cannot. Item ids are made from such text too, so a half is
// written as if it were a character (WTF-8), and comes back as it was.

const LONE_SURROGATE = /\p{Cs}/gu;
const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = /* @__PURE__ */ new TextEncoder();
/** Until a half has been written, no bytes need a look for one. */
const surrogates = { areWritten: false };

/** Well-formed bytes as a string that keeps nothing else in memory. A byte order mark is left in. */
export function decodeUtf8(bytes: Uint8Array): string {
  const text = decoder.decode(bytes);
  return surrogates.areWritten && text.includes("\ufffd\ufffd\ufffd") ? decodeWithSurrogates(bytes) : text;
}

/** As {@link decodeUtf8}, for a part. */
export function textIn(bytes: Uint8Array, start: number, end: number): string {
  return start < end ? decodeUtf8(bytes.subarray(start, end)) : "";
}

/** A text as bytes. */
export function encodeUtf8(text: string): Uint8Array {
  // Most text is nearly all ASCII, and to count its bytes first takes as long as to write them.
  const bytes = new Uint8Array(text.length + (text.length >> 5) + 16);
  const { read, written } = encodeInto(text, bytes);
  if (read === text.length) return bytes.subarray(0, written);
  const rest = text.slice(read);
  const all = new Uint8Array(written + 3 * rest.length);
  all.set(bytes.subarray(0, written));
  return all.subarray(0, written + encodeInto(rest, all.subarray(written)).written);
}

/** Writes as much of a text as fits, as `TextEncoder.encodeInto` does. */
export function encodeInto(text: string, bytes: Uint8Array): { read: number; written: number } {
  const done = encoder.encodeInto(text, bytes);
  if (done.read === done.written || text.isWellFormed()) return done;
  surrogates.areWritten = true;
  // Each half has become U+FFFD, which has its length.
  let at = 0;
  let read = 0;
  for (const { index } of text.slice(0, done.read).matchAll(LONE_SURROGATE)) {
    at = writeCharacter(bytes, skipCharacters(bytes, at, index - read), text.charCodeAt(index));
    read = index + 1;
  }
  return done;
}

/** Writes one code point at `at`, and returns the index after it. */
export function writeCharacter(bytes: Uint8Array, at: number, code: number): number {
  const following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  bytes[at] = following === 0 ? code : (0xff80 >> following) | (code >> (6 * following));
  for (let index = 1; index <= following; index++) {
    bytes[at + index] = 0x80 | ((code >> (6 * (following - index))) & 63);
  }
  return at + following + 1;
}

/** The length that a part has as a string. */
export function countCharacters(bytes: Uint8Array, start: number, end: number): number {
  let count = 0;
  for (let at = start; at < end; at++) count += placesOf(bytes[at] as number);
  return count;
}

/** The index after as many bytes from `from` as make a string of this length, or else the length of the bytes. */
export function skipCharacters(bytes: Uint8Array, from: number, count: number): number {
  let at = from;
  for (let left = count; at < bytes.length; at++) {
    const places = placesOf(bytes[at] as number);
    if (places > 0 && left <= 0) break;
    left -= places;
  }
  return at;
}

/** How much a byte adds to a string's length. 10xxxxxx goes on with a character, and 1111xxxx starts a surrogate pair. */
export function placesOf(byte: number): number {
  return byte < 0x80 ? 1 : byte < 0xc0 ? 0 : byte < 0xf0 ? 1 : 2;
}

/** The length of the character at `at` if `trim` takes it for white space, and else 0. */
export function spaceLength(bytes: Uint8Array, at: number): number {
  const lead = bytes[at] ?? 0;
  if (lead < 0xc2) return lead === 32 || (lead >= 9 && lead <= 13) ? 1 : 0;
  if (lead < 0xe0) return lead === 0xc2 && bytes[at + 1] === 0xa0 ? 2 : 0;
  const code = ((lead & 15) << 12) | (((bytes[at + 1] as number) & 63) << 6) | ((bytes[at + 2] as number) & 63);
  return lead < 0xf0 && String.fromCharCode(code).trim() === "" ? 3 : 0;
}

/** Where a part starts once it is trimmed as a string would be. */
export function trimmedStart(bytes: Uint8Array, start: number, end: number): number {
  let at = start;
  for (let step = 1; step > 0 && at < end; at += step) step = spaceLength(bytes, at);
  return at;
}

/** Where a part ends once it is trimmed as a string would be. */
export function trimmedEnd(bytes: Uint8Array, start: number, end: number): number {
  let at = end;
  while (at > start) {
    let lead = at - 1;
    while (((bytes[lead] as number) & 0xc0) === 0x80) lead--;
    if (spaceLength(bytes, lead) === 0) break;
    at = lead;
  }
  return at;
}

function decodeWithSurrogates(bytes: Uint8Array): string {
  const pieces: string[] = [];
  let start = 0;
  for (let at = bytes.indexOf(0xed); at >= 0; at = bytes.indexOf(0xed, at + 1)) {
    const second = bytes[at + 1] as number;
    if (second < 0xa0) continue;
    const surrogate = 0xd000 | ((second & 63) << 6) | ((bytes[at + 2] as number) & 63);
    pieces.push(decoder.decode(bytes.subarray(start, at)), String.fromCharCode(surrogate));
    start = at + 3;
  }
  return pieces.join("") + decoder.decode(bytes.subarray(start));
}
