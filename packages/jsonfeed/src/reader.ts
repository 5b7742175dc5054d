import {
  checkDocumentSize,
  type Detection,
  finishItem,
  ItemIds,
  inherit,
  quote,
  type Reading,
  readFeedFields,
  type Syntax,
  type SyntaxReader,
  textOfPiece,
} from "@moonfeed/core/internal";
import { type Feed, FeedError, type FeedItem } from "@moonfeed/model";
import { locate, type Position, withAllEntities } from "@moonfeed/xmlmini/internal";
import { readFeedDraft, readItemDraft } from "./fields.ts";
import { mendJson, parseJson, quoteLongIds } from "./json.ts";
import { isObject, JsonObject } from "./json-object.ts";

const VERSION_URL = /jsonfeed\.org\/version\/([^/\s]{1,16})/i;

/** JSON Feed 1 and 1.1, for a reader of several formats. */
export const jsonSyntax: Syntax = /* @__PURE__ */ withAllEntities((reading: Reading) => new JsonReader(reading));

/** Gathers the text, and reads it at the end: JSON's own parser is far quicker than an incremental one could be. */
class JsonReader implements SyntaxReader {
  readonly items: FeedItem[] = [];
  readonly isDone = false;
  fields: Feed | null = null;
  #reading: Reading;
  #text = "";
  #ids = new ItemIds();

  constructor(reading: Reading) {
    this.#reading = reading;
  }

  write(piece: string | Uint8Array, isLast: boolean): void {
    this.#text += textOfPiece(piece);
    checkDocumentSize(this.#text.length, this.#reading.settings.limits);
    if (isLast) this.#read();
  }

  position(): Position {
    return locate(this.#text, this.#text.length);
  }

  detect(): Detection {
    const { format, version } = this.fields as Feed;
    return { format, version };
  }

  finish(): Feed {
    const feed = this.fields as Feed;
    feed.items = this.items;
    return feed;
  }

  #read(): void {
    const reading = this.#reading;
    const root = new JsonObject(this.#parse(), reading);
    const detection = { format: "json", version: versionOf(root) } as const;
    const fields = readFeedFields(detection, reading.settings, (own) => readFeedDraft(new JsonObject(root.data, own)));
    const { feed } = fields;
    reading.base = fields.reading.base;
    reading.diagnostics.take(fields.reading.diagnostics);
    feed.diagnostics = reading.diagnostics.list;
    this.fields = feed;
    const values = root.list("items");
    for (let index = 0; index < values.length && this.items.length < reading.settings.maxItems; index++) {
      const value = values[index];
      reading.itemIndex = index;
      const object = root.object(value, "");
      if (value === null) reading.report("InvalidType", "An item should be an object, not null", "");
      if (object === null) continue;
      const draft = readItemDraft(object);
      const item = finishItem(draft, this.#ids.next(draft, reading, "id"), reading);
      inherit(item, feed);
      this.items.push(item);
    }
  }

  #parse(): Record<string, unknown> {
    // The text starts with "{", so it is an object if it is JSON at all.
    const data = this.#parseOrMend() as Record<string, unknown>;
    const { version, items } = data;
    const hasItems = Array.isArray(items);
    if (!(typeof version === "string" && VERSION_URL.test(version)) && !(hasItems && (version ?? data.title))) {
      throw new FeedError("UnknownFormat", 'The input is JSON, but not a JSON Feed: it has no jsonfeed.org "version"');
    }
    const hasLongId =
      hasItems && items.some((item) => isObject(item) && typeof item.id === "number" && Math.abs(item.id) >= 2 ** 53);
    return hasLongId ? JSON.parse(quoteLongIds(this.#text)) : data;
  }

  #parseOrMend(): unknown {
    const { settings, diagnostics } = this.#reading;
    try {
      return parseJson(this.#text, settings);
    } catch (error) {
      if (!(error instanceof FeedError) || error.code !== "InvalidJson") throw error;
      const mended = mendJson(this.#text);
      let data: unknown;
      try {
        data = JSON.parse(mended);
      } catch {
        // Only the first error has its place in the text as written.
        throw error;
      }
      const { path, line, column } = error;
      const message = "The JSON has a comma after a last value, or a raw line break or tab in a string";
      diagnostics.report("InvalidJson", message, () => ({ path, line, column }));
      this.#text = mended;
      return data;
    }
  }
}

function versionOf(root: JsonObject): string | null {
  const written = root.string("version");
  if (written === null) return null;
  const version = VERSION_URL.exec(written)?.[1] ?? null;
  if (version !== "1" && version !== "1.1") {
    root.reading.report("UnsupportedVersion", `The version ${quote(written)} is not JSON Feed 1 or 1.1`, "version");
  }
  return version ?? /^\d+(\.\d+)?$/.exec(written)?.[0] ?? null;
}
