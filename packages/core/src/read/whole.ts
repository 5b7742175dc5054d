import type { Extension, ParsedFeed } from "./extension.ts";
import { chunkOf, FeedReader, partOf, type Syntaxes, type SyntaxReader } from "./feed-reader.ts";
import type { Detection } from "./finish.ts";
import { checkDocumentSize, type FeedInput, type ParseOptions, type Settings, settingsOf } from "./options.ts";

/** With `maxItems`, reading starts with this much, and then takes ever larger pieces. */
const FIRST_PIECE = 32 * 1024;

/** Reads a whole document in one of these syntaxes. */
export function readFeed<Extensions extends readonly Extension[]>(
  syntaxes: Syntaxes,
  input: FeedInput,
  options: ParseOptions<Extensions> | undefined,
): ParsedFeed<Extensions> {
  const settings = settingsOf(options);
  const document = chunkOf(input);
  checkDocumentSize(document.length, settings.limits);
  // An extension may keep an element, which reads its text from these bytes. The caller may then use them again.
  const own = typeof document === "string" || settings.extensions.length === 0 ? document : new Uint8Array(document);
  return read(syntaxes, own, settings).finish() as ParsedFeed<Extensions>;
}

/** Tells a document's format, reading no further than it must. */
export function detectFeed(syntaxes: Syntaxes, input: FeedInput, options: ParseOptions | undefined): Detection {
  return read(syntaxes, chunkOf(input), settingsOf({ ...options, strict: false, maxItems: 0 })).detect();
}

function read(syntaxes: Syntaxes, document: string | Uint8Array, settings: Settings): SyntaxReader {
  const reader = new FeedReader(settings, syntaxes, null);
  let start = 0;
  do {
    const end = Number.isFinite(settings.maxItems) ? Math.max(FIRST_PIECE, 4 * start) : document.length;
    reader.write(partOf(document, start, end), end >= document.length);
    start = end;
  } while (start < document.length && !reader.syntax?.isDone);
  return reader.ended();
}
