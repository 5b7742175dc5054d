import { parse } from "@moonfeed/detect";
import { editFeed } from "@moonfeed/edit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fixtures, thrownBy } from "../../../testing/feeds.ts";

const RUNS = Number(process.env.EDIT_RUNS ?? 25);
const REPAIRS = ["InvalidXml", "InvalidEncoding", "InvalidJson", "InvalidType"];
/** The faults that leave the end of one of the feed's own elements in doubt. */
const IN_DOUBT = /^<(?!br|p>|b>|i>|img|li)[\w:]+> is not closed|cut off/;
const repairsOf = ({ diagnostics }) => diagnostics.filter(({ code }) => REPAIRS.includes(code));

const words = fc.array(fc.constantFrom("moon", "é", "😀", "&", "<b>", "]]>", "&amp;", '"', "'", "$&", "-->", "1"), {
  minLength: 1,
  maxLength: 4,
});
const text = words.map((list) => list.join(" "));
const url = fc.nat().map((number) => `https://example.org/random/${number}?a=1&b=2`);
const date = fc.integer({ min: 0, max: 2e9 }).map((unixSeconds) => ({ unixSeconds }));
const names = fc.uniqueArray(fc.constantFrom("Ann", "Bo", "Cé", "D & E"), { maxLength: 3 });
const orNull = (value) => fc.option(value, { freq: 4 });

const COMMON = {
  title: orNull(text),
  rights: orNull(text),
  image: orNull(url),
  language: fc.constantFrom("nl", "sv"),
  categories: names,
  authors: names.map((list) => list.map((name) => ({ name }))),
  publishedAt: orNull(date),
  updatedAt: date,
};
const feedValues = {
  ...COMMON,
  description: text,
  homePageUrl: url,
  feedUrl: orNull(url),
  generator: orNull(text),
  "podcast.explicit": fc.boolean(),
  "podcast.owner.name": text,
  "rss.webMaster": fc.constant("w@example.org"),
};
const itemValues = {
  ...COMMON,
  // An item with none has its feed's.
  authors: COMMON.authors.filter((list) => list.length > 0),
  guid: url,
  url: orNull(url),
  externalUrl: orNull(url),
  summary: orNull(text),
  contentHtml: text.map((words) => `<p>${words}</p>`),
  attachments: fc
    .uniqueArray(url, { maxLength: 2 })
    .map((list) => list.map((url) => ({ url, mimeType: "audio/mpeg" }))),
  "podcast.episode": fc.integer({ min: 1, max: 99 }),
  "podcast.subtitle": orNull(text),
};
const settingsFrom = (values) =>
  fc
    .subarray(Object.keys(values), { maxLength: 2 })
    .chain((keys) => fc.record(Object.fromEntries(keys.map((key) => [key, values[key]]))));
const edits = fc.record({
  feed: settingsFrom(feedValues),
  // Where one element is both the summary and the body, a new body gives a summary.
  item: settingsFrom(itemValues).filter(({ summary, contentHtml }) => summary !== null || !contentHtml),
  at: fc.nat(),
  list: fc.constantFrom("stay", "reverse", "remove", "add", "copy"),
});

const valueAt = (values, path) => path.split(".").reduce((value, key) => value?.[key], values) ?? null;
function assign(values, settings) {
  for (const [path, value] of Object.entries(settings)) {
    const keys = path.split(".");
    keys.slice(0, -1).reduce((inner, key) => (inner[key] ??= {}), values)[keys.at(-1)] = value;
  }
}
function expectValues(read, settings) {
  for (const [path, value] of Object.entries(settings))
    expect({ [path]: valueAt(read, path) }).toMatchObject({ [path]: value });
}
/** What no edit of the feed's own fields may change in an item. */
const essence = ({ guid, title, summary, contentHtml, contentText, published, categories }) => ({
  guid,
  title,
  summary,
  contentHtml,
  contentText,
  published,
  categories,
});

describe.each(fixtures)("$name", ({ bytes, options: given }) => {
  const options = { ...given, maxItems: undefined, html: "raw" };
  const repairs = repairsOf(parse(bytes, options));
  const isRefused = repairs.some(({ code, message }) => code !== "InvalidXml" || IN_DOUBT.test(message));

  test.runIf(isRefused)("is refused, since it needs repair", () => {
    expect(REPAIRS).toContain(thrownBy(() => editFeed(bytes, () => {}, options)).code);
  });

  test.skipIf(isRefused)(
    "comes through an empty edit unchanged, and takes random edits or names what it cannot",
    () => {
      expect(editFeed(bytes, () => {}, options)).toEqual(bytes);
      let taken = 0;
      const property = fc.property(edits, (edit) => {
        let items: object[] = [];
        let changed: object | undefined;
        let edited: Uint8Array;
        function change(feed) {
          assign(feed, edit.feed);
          const at = edit.at % Math.max(feed.items.length, 1);
          if (edit.list === "add") feed.items.splice(at, 0, { title: "Added", url: "https://example.org/added" });
          else if (edit.list === "copy") feed.items = feed.items.map((item) => ({ ...item }));
          changed = feed.items[at];
          if (changed) assign(changed, edit.item);
          if (edit.list === "reverse") feed.items.reverse();
          else if (edit.list === "remove") feed.items.splice(at + 1, 1);
          items = feed.items;
        }
        try {
          edited = editFeed(bytes, change, options);
        } catch (error) {
          const codes = ["EditFailed", "UnsupportedVersion", "MissingField", ...repairs.map(({ code }) => code)];
          expect(codes, error.stack).toContain(error.code);
          return;
        }
        taken++;
        const read = parse(edited, options);
        expect(repairsOf(read).length).toBeLessThanOrEqual(repairs.length);
        expectValues(read, edit.feed);
        expect(read.items).toHaveLength(items.length);
        for (const [index, item] of items.entries()) {
          if (item === changed) expectValues(read.items[index], edit.item);
          else expect(essence(read.items[index])).toEqual(essence(item));
        }
      });
      fc.assert(property, { seed: 1, numRuns: RUNS });
      expect(taken).toBeGreaterThan(0);
    },
  );
});
