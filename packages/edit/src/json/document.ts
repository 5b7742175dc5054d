import { type ParseOptions, Reading, settingsOf } from "@moonfeed/core/internal";
import { jsonSyntax } from "@moonfeed/jsonfeed/internal";
import type { Feed } from "@moonfeed/model";
import type { Edit, FeedDocument, Reread, Scope, Slot } from "../document.ts";
import { needsRepair } from "../errors.ts";
import type { Values } from "../model/values.ts";
import { joined, type Splice, spliced } from "../text/pieces.ts";
import { JsonPart } from "./part.ts";
import { JsonSplicer } from "./splicer.ts";

const VERSION = '"version":"https://jsonfeed.org/version/1.1"';

/** Reads a JSON Feed that is to be edited. */
export function openJson(text: string, options: ParseOptions): FeedDocument {
  const settings = { ...settingsOf(options), findsImages: false };

  function read(json: string, baseUrl: string | null): Omit<Reread, "values"> & { feed: Feed } {
    const reading = new Reading({ ...settings, baseUrl });
    const reader = jsonSyntax(reading, null);
    reader.write(json, true);
    const feed = reader.finish();
    return { feed, base: reading.base, faults: () => feed.diagnostics.length };
  }

  function readItem(markup: string, base: string | null): Reread {
    const { feed, faults } = read(`{${VERSION},"items":[${markup}]}`, base);
    return { values: feed.items[0] as unknown as Values, faults, base };
  }

  function readHead(markup: string, base: string | null): Reread {
    const { feed, ...rest } = read(markup, base);
    return { values: { ...feed, items: null, diagnostics: null }, ...rest };
  }

  function asScope(part: JsonPart, kind: "feed" | "item", base: string | null): JsonPart {
    part.read = (markup) =>
      kind === "item"
        ? readItem(markup, base).values
        : readHead(`${markup.slice(0, -1)}${markup === "{}" ? "" : ","}${VERSION}}`, base).values;
    return part;
  }

  const { feed, base } = read(text, settings.baseUrl);
  const repair = feed.diagnostics.find(({ code }) => code === "InvalidJson");
  if (repair) throw needsRepair("InvalidJson", repair.message, repair);
  const root = asScope(new JsonPart(text, text.indexOf("{"), null, text.lastIndexOf("}") + 1), "feed", base);
  const list = root.children.findLast(({ key }) => key === "items");
  const items = list?.children ?? [];
  if (list === undefined || text[list.valueStart] !== "[" || items.length !== feed.items.length) {
    throw needsRepair(list ? "InvalidType" : "MissingField", '"items" must be an array of objects');
  }
  const splicer = new JsonSplicer(root);
  const withoutItems: Splice = { start: list.valueStart + 1, end: list.end - 1, pieces: [] };

  function scopeOf(
    part: JsonPart,
    base: string | null,
    cuts: Splice[],
    reread: (markup: string, base?: string | null) => Reread,
  ): Scope {
    function tryOut(edits: Edit[], at?: string | null) {
      return reread(joined(text, spliced(part, [...splicer.splices(edits), ...cuts])), at);
    }
    let own: Reread | undefined;
    function unedited(): Reread {
      own ??= tryOut([]);
      return own;
    }
    return { part, base, tryOut, values: () => unedited().values, faults: () => unedited().faults() };
  }

  return {
    feed,
    extensions: [],
    base,
    slots: items.map((item) => Object.assign(item, { hasRelativeUrls: true }) as Slot),
    isWellFormed: true,
    hasUniqueKeys: true,
    head: () => scopeOf(root, base, [withoutItems], (markup, at = settings.baseUrl) => readHead(markup, at)),
    item: (slot, at) =>
      scopeOf(asScope(new JsonPart(text, slot.start, list, slot.end), "item", at), at, [], (markup) =>
        readItem(markup, at),
      ),
    written: (markup, kind, at) => asScope(new JsonPart(markup, 0, null, markup.length), kind, at),
    tryNew: (item) => item.alone(),
    list: () => list,
    indexEdits: () => [],
    splices: (edits) => splicer.splices(edits),
  };
}
