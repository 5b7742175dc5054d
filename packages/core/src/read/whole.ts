import type { Extension, ParsedFeed } from "./extension.ts";
import { chunkOf, FeedReader, partOf, type Syntaxes, type SyntaxReader } from "./feed-reader.ts";
import type { Detection } from "./finish.ts";
import { MANY_ITEMS } from "./ids.ts";
import { checkDocumentSize, type FeedInput, type ParseOptions, type Settings, settingsOf } from "./options.ts";

/** Bytes are decoded in pieces. A short string is quicker to make, and one character past Latin-1 widens only its piece. */
const PIECE = 40 * 1024;
const ITEM_ENDS = ["</item>", "</entry>"];
const LESS_THAN = 60;
const SLASH = 47;

/** Reads a whole document in one of these syntaxes. */
export function readFeed<Extensions extends readonly Extension[]>(
  syntaxes: Syntaxes,
  input: FeedInput,
  options: ParseOptions<Extensions> | undefined,
): ParsedFeed<Extensions> {
  const settings = settingsOf(options);
  const document = chunkOf(input);
  checkDocumentSize(document.length, settings.limits);
  return read(syntaxes, document, settings).finish() as ParsedFeed<Extensions>;
}

/** Tells a document's format, reading no further than it must. */
export function detectFeed(syntaxes: Syntaxes, input: FeedInput, options: ParseOptions | undefined): Detection {
  return read(syntaxes, chunkOf(input), settingsOf({ ...options, strict: false, maxItems: 0 })).detect();
}

function read(syntaxes: Syntaxes, document: string | Uint8Array, settings: Settings): SyntaxReader {
  const reader = new FeedReader(settings, syntaxes, false);
  let start = 0;
  do {
    const end = endOfPiece(document, start, reader.syntax?.items.length ?? 0, settings);
    reader.write(partOf(document, start, end), end >= document.length);
    start = end;
  } while (start < document.length && !reader.syntax?.isDone);
  return reader.ended();
}

function endOfPiece(document: string | Uint8Array, start: number, items: number, { maxItems }: Settings): number {
  // What is not needed is then never even decoded.
  if (Number.isFinite(maxItems)) return Math.max(PIECE, 4 * start);
  // Whether there are too many items is told by a look at all that follows.
  if (items > MANY_ITEMS / 2) return document.length;
  if (typeof document === "string" || start + 1.5 * PIECE > document.length) return document.length;
  // The scanner would read an item that is cut twice.
  // A `Buffer` has an `indexOf` of its own, which is slower to call.
  const next = (from: number) => Uint8Array.prototype.indexOf.call(document, LESS_THAN, from);
  for (let at = next(start + PIECE); at >= 0; at = next(at + 1)) {
    const tag = document[at + 1] === SLASH && ITEM_ENDS.find((end) => standsAt(end, document, at));
    if (tag) return at + tag.length;
  }
  return document.length;
}

function standsAt(ascii: string, bytes: Uint8Array, at: number): boolean {
  for (let index = 0; index < ascii.length; index++) if (bytes[at + index] !== ascii.charCodeAt(index)) return false;
  return true;
}
