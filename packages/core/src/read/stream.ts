import { type Feed, FeedError, type FeedItem } from "@moonfeed/model";
import type { Extension, ParsedFeed, ParsedItem } from "./extension.ts";
import { chunkOf, FeedReader, partOf, type Syntaxes } from "./feed-reader.ts";
import { HashedCounts } from "./hashed-counts.ts";
import { type FeedInput, type ParseOptions, settingsOf } from "./options.ts";

/** Where a stream's text or bytes come from. A Node stream is an async iterable. */
export type FeedSource = Response | ReadableStream<FeedInput> | AsyncIterable<FeedInput> | Iterable<FeedInput>;

/** A feed's items, as they arrive. It can be read once. Leaving the loop early cancels the source. */
export interface FeedStream<Extensions extends readonly Extension[] = []>
  extends AsyncIterable<ParsedItem<Extensions>> {
  /** The feed's own fields: `null` before the first item, and complete after the last. Its `items` stays empty. */
  readonly feed: ParsedFeed<Extensions> | null;
}

type Chunks = AsyncIterable<unknown> | Iterable<unknown>;

/** Larger chunks are read in pieces, so that only a few items are in memory at a time, and die young. */
const PIECE = 64 * 1024;

/** Reads a document in one of these syntaxes as it arrives. */
export function streamFeed<Extensions extends readonly Extension[]>(
  syntaxes: Syntaxes,
  source: FeedSource,
  options: ParseOptions<Extensions> = {},
): FeedStream<Extensions> {
  const response = isResponse(source) ? source : null;
  const settings = settingsOf({
    ...options,
    contentType: options.contentType || response?.headers.get("content-type"),
    fetchedFrom: options.fetchedFrom || (response && URL.parse(response.url)),
  });
  const chunks = chunksOf(isResponse(source) ? (source.body ?? []) : source);
  return new ItemStream(
    new FeedReader(settings, syntaxes, new HashedCounts()),
    chunks,
  ) as FeedStream as FeedStream<Extensions>;
}

/** A class, since a generator function that is made anew for each stream costs more than reading a small feed. */
class ItemStream {
  #reader: FeedReader;
  #items: AsyncGenerator<FeedItem>;
  #finished: Feed | null = null;

  constructor(reader: FeedReader, chunks: Chunks) {
    this.#reader = reader;
    this.#items = this.#read(chunks);
  }

  get feed(): Feed | null {
    return this.#finished ?? this.#reader.syntax?.fields ?? null;
  }

  [Symbol.asyncIterator](): AsyncGenerator<FeedItem> {
    return this.#items;
  }

  async *#read(chunks: Chunks): AsyncGenerator<FeedItem> {
    const reader = this.#reader;
    try {
      reading: for await (const next of chunks) {
        const chunk = chunkOf(next);
        for (let start = 0; start < chunk.length; start += PIECE) {
          reader.write(partOf(chunk, start, start + PIECE), false);
          for (const item of this.#take()) yield item;
          if (reader.syntax?.isDone) break reading;
        }
      }
      if (!reader.syntax?.isDone) reader.write("", true);
    } finally {
      // The items before a fault are delivered too, whether or not they share its chunk.
      for (const item of this.#take()) yield item;
    }
    this.#finished = reader.ended().finish();
  }

  #take(): FeedItem[] {
    return this.#reader.syntax?.items.splice(0) ?? [];
  }
}

function isResponse(source: FeedSource): source is Response {
  return typeof source === "object" && source !== null && "bodyUsed" in source;
}

function chunksOf(source: Exclude<FeedSource, Response>): Chunks {
  // Text and bytes are iterable too, but one unit at a time.
  if (typeof source === "string" || ArrayBuffer.isView(source)) return [source];
  if (typeof source === "object" && source !== null) {
    if ("getReader" in source) return chunksOfWebStream(source);
    if (Symbol.asyncIterator in source || Symbol.iterator in source) return source;
  }
  throw new FeedError("InvalidInput", "A stream's source must be a Response, a ReadableStream or an async iterable");
}

/** Not every browser's streams are async iterable. */
async function* chunksOfWebStream(stream: ReadableStream<unknown>): AsyncGenerator<unknown> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    // A stream that has failed refuses to be cancelled, with the error that is already on its way.
    await reader.cancel().catch(() => {});
  }
}
