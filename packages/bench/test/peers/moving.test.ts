import { readFileSync } from "node:fs";
import { htmlToText, parse } from "moonfeed";
import { describe, expect, test } from "vitest";
import { LIBRARIES } from "./libraries.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const SAMPLES = { RSS: "sample.rss", Atom: "sample.atom", "JSON Feed": "sample.json" };

/** The fields under a heading: those that do not change, then the tables' rows. A note may hold a pair of values. */
function rowsUnder(page, heading) {
  const section = page.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  const [same] = /^These do not change:.*?\n\n/ms.exec(section);
  const rows = [
    ...Array.from(same.matchAll(/`(.+?)`/g), ([row, code]) => [row, code, code, ""]),
    ...section.matchAll(/^\| `(.+?)` +\| `(.+?)` +\|(.*)\|$/gm),
  ];
  return rows.map(([, theirs, ours, note]) => ({
    theirs,
    ours,
    change: /`([^`]+)` becomes `([^`]+)`/.exec(note)?.slice(1),
    // The second item of the RSS sample has only a description, and Dublin Core's author and date.
    index: /no separate body|Dublin Core/.test(note) ? 1 : 0,
  }));
}

const evaluate = (code, feed, item) =>
  new Function("feed", "item", "htmlToText", `return (${code})`)(feed, item, htmlToText);

describe.each([
  ["rss-parser", "RSS"],
  ["rss-parser", "Atom"],
  ["feedsmith", "RSS"],
  ["feedsmith", "Atom"],
  ["feedsmith", "JSON Feed"],
])("moving from %s: %s", async (peer, format) => {
  const rows = rowsUnder(read(`../../../../docs/from-${peer}.md`), format);
  const text = read(SAMPLES[format]);
  const result = await LIBRARIES[peer].read(text);
  const theirFeed = result.feed ?? result;
  const theirItems = LIBRARIES[peer].items(result);
  const ourFeed = parse(text);

  test.each(rows)("$theirs is $ours", ({ theirs, ours, change, index }) => {
    const before = evaluate(theirs, theirFeed, theirItems[index]);
    const after = evaluate(ours, ourFeed, ourFeed.items[index]);
    expect(before ?? undefined).toBeDefined();
    expect([before, after]).toEqual(change ? change.map((value) => evaluate(value)) : [before, before]);
  });

  test("every key that it gives has a row", () => {
    const pathsOf = (name, object) =>
      Object.keys(object).map((key) => (key.includes(":") ? `${name}["${key}"]` : `${name}.${key}`));
    const paths = [...pathsOf("feed", theirFeed), ...theirItems.flatMap((item) => pathsOf("item", item))];
    const listed = rows.map(({ theirs }) => /^\w+(?:\.\w+|\["[^"]+"\])/.exec(theirs)?.[0]);
    expect(paths.filter((path) => !listed.includes(path))).toEqual([]);
  });
});
