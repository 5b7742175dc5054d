import { type Feed, FeedError, type FeedItem } from "@moonfeed/model";
import { decodeUtf8, endOfSpace, type Position, standsAt } from "@moonfeed/xmlmini/internal";
import { Decoder } from "./decoder.ts";
import type { Detection } from "./finish.ts";
import type { TakenIds } from "./ids.ts";
import { checkDocumentSize, type Settings } from "./options.ts";
import { Reading } from "./reading.ts";

const BYTE_ORDER_MARK = "\xef\xbb\xbf";

/** Reads the text of one document, in XML or in JSON. */
export interface SyntaxReader {
  /** The items that have been read. A stream takes them out as it goes. */
  readonly items: FeedItem[];
  /** The feed's own fields so far; `null` before the first item. */
  readonly fields: Feed | null;
  /** The rest of the document is not needed. */
  readonly isDone: boolean;
  /** Bytes are well-formed UTF-8. */
  write(piece: string | Uint8Array, isLast: boolean): void;
  /** Where the text that has been written ends. */
  position(): Position;
  /** What the document is, once it has ended. Throws if it is no feed. */
  detect(): Detection;
  /** The feed, once the document has ended. */
  finish(): Feed;
}

/** Starts a {@link SyntaxReader}. Only a stream has `streamIds`. */
export type Syntax = (reading: Reading, streamIds: TakenIds | null) => SyntaxReader;

/** The syntaxes that a reader accepts. They are passed in, so that a bundle holds only those that it uses. */
export interface Syntaxes {
  xml?: Syntax;
  json?: Syntax;
}

/** Reads one feed from chunks of text or bytes. Whole documents and streams both go through this. */
export class FeedReader {
  /** `null` until a character other than white space has shown the syntax. */
  syntax: SyntaxReader | null = null;
  #reading: Reading;
  #syntaxes: Syntaxes;
  #streamIds: TakenIds | null;
  #decoder: Decoder | null = null;
  #leadingSpace = "";
  #encodingFault: (Position & { message: string }) | null = null;

  constructor(settings: Settings, syntaxes: Syntaxes, streamIds: TakenIds | null) {
    this.#reading = new Reading(settings);
    this.#syntaxes = syntaxes;
    this.#streamIds = streamIds;
  }

  write(chunk: string | Uint8Array, isLast: boolean): void {
    if (typeof chunk === "string") {
      // Bytes that came before may still be held back.
      if (this.#decoder !== null) this.#writeBytes(new Uint8Array(0), true, false);
      this.#writeText(chunk, isLast);
    } else this.#writeBytes(chunk, isLast, isLast);
  }

  /** The syntax's reader, after the last chunk. */
  ended(): SyntaxReader {
    if (this.syntax === null) throw new FeedError("EmptyInput", "The input is empty");
    this.#reportEncoding();
    this.#reading.diagnostics.reportConflicts(this.#decoder?.conflicts ?? []);
    return this.syntax;
  }

  #writeBytes(bytes: Uint8Array, flushes: boolean, isLast: boolean): void {
    this.#decoder ??= new Decoder(this.#reading.settings);
    let text = this.#decoder.read(bytes, flushes);
    const { fault } = this.#decoder;
    if (fault !== null) {
      text = textOfPiece(text);
      this.#writeText(text.slice(0, fault.index), false);
      text = text.slice(fault.index);
      const position = this.syntax?.position() ?? { line: 1, column: 1 };
      if (!this.syntax?.isDone) this.#encodingFault = { message: fault.message, ...position };
    }
    if (this.syntax?.fields) this.#reportEncoding();
    this.#writeText(text, isLast);
  }

  /** It waits until the document is known to be a feed: an image should be called that, not badly encoded. */
  #reportEncoding(): void {
    if (this.#encodingFault === null) return;
    const { message, ...position } = this.#encodingFault;
    this.#encodingFault = null;
    this.syntax?.detect();
    this.#reading.diagnostics.report("InvalidEncoding", message, () => ({ path: null, ...position }));
  }

  #writeText(piece: string | Uint8Array, isLast: boolean): void {
    if (this.syntax !== null) this.syntax.write(piece, isLast);
    else if (typeof piece === "string" || !this.#startXml(piece, isLast)) this.#start(textOfPiece(piece), isLast);
  }

  /** Starts on bytes that plainly are XML, which then need not become a string. Returns whether they are. */
  #startXml(bytes: Uint8Array, isLast: boolean): boolean {
    const start = standsAt(bytes, BYTE_ORDER_MARK, 0) ? BYTE_ORDER_MARK.length : 0;
    if (!this.#syntaxes.xml || this.#leadingSpace !== "" || bytes[endOfSpace(bytes, start)] !== 60) return false;
    this.syntax = this.#syntaxes.xml(this.#reading, this.#streamIds);
    this.syntax.write(start === 0 ? bytes : bytes.subarray(start), isLast);
    return true;
  }

  #start(text: string, isLast: boolean): void {
    const first = text.trimStart()[0];
    const start = this.#leadingSpace + text;
    if (first === undefined) {
      this.#leadingSpace = start;
      checkDocumentSize(start.length, this.#reading.settings.limits);
      return;
    }
    const open = first === "{" ? this.#syntaxes.json : this.#syntaxes.xml;
    if (open === undefined) {
      const expected = first === "{" ? "The input is JSON, not XML" : "The input is not a JSON object";
      throw new FeedError("UnknownFormat", `${expected}. The function parse reads feeds of every format`);
    }
    this.syntax = open(this.#reading, this.#streamIds);
    this.syntax.write(start.charCodeAt(0) === 0xfeff ? start.slice(1) : start, isLast);
  }
}

/** What a {@link SyntaxReader} is given, as a string. */
export function textOfPiece(piece: string | Uint8Array): string {
  return typeof piece === "string" ? piece : decodeUtf8(piece);
}

/** A chunk as text or bytes. */
export function chunkOf(input: unknown): string | Uint8Array {
  if (typeof input === "string" || input instanceof Uint8Array) return input;
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  // `instanceof` would miss a buffer from another realm, as in a test runner's sandbox.
  const type = Object.prototype.toString.call(input).slice(8, -1);
  if (type.endsWith("ArrayBuffer")) return new Uint8Array(input as ArrayBuffer);
  throw new FeedError("InvalidInput", `A feed must be a string, a Uint8Array or an ArrayBuffer, but this is: ${type}`);
}

/** Part of a chunk, without copying. */
export function partOf(chunk: string | Uint8Array, start: number, end: number): string | Uint8Array {
  return typeof chunk === "string" ? chunk.slice(start, end) : chunk.subarray(start, end);
}
