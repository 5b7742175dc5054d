import {
  checkDocumentSize,
  chunkOf,
  Decoder,
  type FeedInput,
  newTextDecoder,
  type Settings,
} from "@moonfeed/core/internal";
import type { Diagnostic, FeedError } from "@moonfeed/model";
import { escapeText, locate } from "@moonfeed/xmlmini/internal";
import { needsRepair } from "../errors.ts";
import { joined, type Piece } from "./pieces.ts";

const BEYOND_ASCII = /[^\0-\x7f]/gu;
const CDATA = /<!\[CDATA\[(.*?)\]\]>/gs;
/** Decoders take these labels for windows-1252, but to other programs they allow no byte over 127. */
const DECLARES_ASCII = /^<\?xml[^>]*(?:ascii|ansi_x3)/i;

/** A document as text, and what it takes to turn it back. */
export interface Source {
  /** Without a byte order mark. */
  text: string;
  mark: string;
  /** `null` if the input was text. */
  bytes: Uint8Array | null;
  encoding: string;
  /** What speaks against the encoding. */
  conflicts: Diagnostic[];
  /** To be thrown once the document is known to be a feed: an image should be called that, not badly encoded. */
  fault: FeedError | null;
}

/** Turns an input into text. */
export function decode(input: FeedInput, settings: Settings): Source {
  const given = chunkOf(input);
  checkDocumentSize(given.length, settings.limits);
  const decoder = new Decoder(settings);
  const whole = typeof given === "string" ? given : decoder.decode(given, true);
  const mark = whole.startsWith("\ufeff") ? "\ufeff" : "";
  const { fault } = decoder;
  const place = { path: null, line: 1, column: 1 };
  return {
    text: whole.slice(mark.length),
    mark,
    bytes: typeof given === "string" ? null : given,
    encoding: decoder.encoding ?? "utf-8",
    conflicts: decoder.conflicts.map((message) => ({
      code: "EncodingConflict",
      severity: "warning",
      message,
      ...place,
    })),
    fault: fault && needsRepair("InvalidEncoding", fault.message, locate(whole, fault.index)),
  };
}

/** Puts pieces together as the input was: as text, or in its encoding, with the old stretches as the bytes that they were. */
export function encode(source: Source, pieces: Piece[]): string | Uint8Array {
  const { text, mark, bytes } = source;
  if (bytes === null) return mark + joined(text, pieces);
  const offsets = byteOffsets(source, bytes, pieces);
  const encodeNew = encoderFor(source);
  const chunks = pieces.map((piece) =>
    typeof piece === "string" ? encodeNew(piece) : bytes.subarray(offsets.get(piece.start), offsets.get(piece.end)),
  );
  const result = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let size = 0;
  for (const chunk of chunks) {
    result.set(chunk, size);
    size += chunk.length;
  }
  return result;
}

/** Whether encoding may have changed the meaning: ISO-2022-JP has modes, and a name cannot hold a reference. */
export function isFragile({ bytes, encoding }: Source, pieces: Piece[]): boolean {
  if (bytes === null || encoding.startsWith("utf-") || pieces.length === 1) return false;
  const hasWideName = (piece: Piece) =>
    typeof piece === "string" && /<[^\s<>]*?[^\0-\x7f]|[^\0-\x7f][\w.:-]{0,64}="/.test(piece.replace(CDATA, ""));
  return encoding === "iso-2022-jp" || pieces.some(hasWideName);
}

/** Where in the bytes each end of an old stretch is. */
function byteOffsets({ text, mark, encoding }: Source, bytes: Uint8Array, pieces: Piece[]): Map<number, number> {
  const offsets = new Map([
    [0, 0],
    [text.length, bytes.length],
  ]);
  const ends = pieces.flatMap((piece) => (typeof piece === "string" ? [] : [piece.start, piece.end]));
  if (text.length === bytes.length) return new Map(ends.map((index) => [index, index]));
  const decoder = newTextDecoder(encoding);
  const encoder = new TextEncoder();
  const indexes = Uint32Array.from(ends).sort();
  // Encoding UTF-8 again is several times quicker than decoding it in pieces.
  const last = indexes.findLast((index) => index < text.length) ?? 0;
  const scratch = encoding === "utf-8" ? new Uint8Array(Math.min(last * 3, bytes.length)) : null;
  let bytesRead = scratch === null ? 0 : encoder.encode(mark).length;
  let decoded = 0;
  for (const index of indexes) {
    if (offsets.has(index)) continue;
    if (scratch !== null) {
      bytesRead += encoder.encodeInto(text.slice(decoded, index), scratch).written;
      decoded = index;
    }
    // Each code unit takes at least a byte, so reading a byte for each missing one never goes too far.
    while (decoded < index && bytesRead < bytes.length) {
      const piece = bytes.subarray(bytesRead, bytesRead + index - decoded);
      decoded += decoder.decode(piece, { stream: true }).length;
      bytesRead += piece.length;
    }
    offsets.set(index, bytesRead);
  }
  return offsets;
}

/** Gives a function that encodes new markup for this document. What its encoding lacks becomes a reference. */
function encoderFor({ text: document, encoding, conflicts }: Source): (markup: string) => Uint8Array {
  if (encoding === "utf-8") return (markup) => new TextEncoder().encode(markup);
  if (encoding.startsWith("utf-16")) return (markup) => toUtf16(markup, encoding === "utf-16le");
  const isJson = /^\s*\{/.test(document);
  // ASCII is right whichever label is.
  const isAsciiOnly = conflicts.length > 0 || DECLARES_ASCII.test(document);
  let table: Map<string, string> | undefined;
  const byteOf = (character: string) => {
    table ??= isAsciiOnly ? new Map() : singleBytes(encoding);
    return table.get(character);
  };
  const reference = isJson ? jsonEscape : (character: string) => `&#${character.codePointAt(0)};`;
  // A reference means nothing inside CDATA.
  const unwrap = (section: string, text: string) =>
    text.match(BEYOND_ASCII)?.some((character) => byteOf(character) === undefined)
      ? text.replace(/[^\r]+/g, (run) => escapeText(run))
      : section;
  return (markup) => {
    const text = isJson ? markup : markup.replace(CDATA, unwrap);
    const narrow = text.replace(BEYOND_ASCII, (character) => byteOf(character) ?? reference(character));
    return Uint8Array.from(narrow, (character) => character.charCodeAt(0));
  };
}

function toUtf16(text: string, isLittleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let index = 0; index < text.length; index++) view.setUint16(index * 2, text.charCodeAt(index), isLittleEndian);
  return new Uint8Array(view.buffer);
}

/** The characters of the bytes from 0xA0 up. Below that, ISO 8859 and Windows differ under one label. */
function singleBytes(encoding: string): Map<string, string> {
  const bytes = new Map<string, string>();
  for (let byte = 0xa0; byte <= 0xff; byte++) {
    bytes.set(newTextDecoder(encoding).decode(Uint8Array.of(byte), { stream: true }), String.fromCharCode(byte));
  }
  bytes.delete("\ufffd");
  return bytes;
}

function jsonEscape(character: string): string {
  return character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
