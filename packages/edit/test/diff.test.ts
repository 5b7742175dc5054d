import { parse } from "@moonfeed/detect";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { diffFeeds, fingerprintItems, matchItems } from "../src/index.ts";

const item = (identity, title, day, body = `About ${title}`) =>
  `<item>${identity}<title>${title}</title><pubDate>${day} Mar 2024 12:00 GMT</pubDate><description>${body}</description></item>`;
const guid = (id) => `<guid isPermaLink="false">${id}</guid>`;
const feedOf = (items) => parse(`<rss version="2.0"><channel><title>T</title>${items.join("")}</channel></rss>`);

function changes(before, after) {
  const { added, updated } = diffFeeds(feedOf(before), feedOf(after));
  const label =
    (sign) =>
    ({ title, published }) =>
      `${sign}${title} ${Number.parseInt(published, 10)}`;
  return [...added.map(label("+")), ...updated.map(label("~"))];
}

test("with no earlier feed all items are added, and with no later one none", () => {
  const feed = feedOf([item(guid(1), "A", 1)]);
  expect(diffFeeds(null, feed)).toEqual({ added: feed.items, updated: [] });
  expect(diffFeeds(feed, null)).toEqual({ added: [], updated: [] });
  expect(diffFeeds(null, null)).toEqual({ added: [], updated: [] });
});

test("an item that keeps its guid is updated, whatever else changes", () => {
  expect(changes([item(guid(1), "A", 1)], [item(guid(1), "B", 2), item(guid(2), "A", 1)])).toEqual(["+A 1", "~B 2"]);
});

describe.each([
  ["their own guids", guid],
  ["their own links", (id) => `<link>https://example.org/${id}</link>`],
  ["one guid", () => guid("same")],
  ["one guid and their own links", (id) => `${guid("same")}<link>https://example.org/${id}</link>`],
  ["one link", () => "<link>https://example.org/</link>"],
  ["no guid or link", () => ""],
])("items with %s", (_, identity) => {
  const post = (title, day, body) => item(identity(title), title, day, body);
  const [a, b, c] = [post("A", 1), post("B", 2), post("C", 3)];

  test("the new one on top is the one added", () => {
    expect(changes([b, a], [c, b, a])).toEqual(["+C 3"]);
    expect(changes([b, a], [c, b])).toEqual(["+C 3"]);
    expect(changes([a], [b, a])).toEqual(["+B 2"]);
  });

  test("a back-dated one is found among reordered ones", () => {
    expect(changes([c, b], [b, a, c])).toEqual(["+A 1"]);
  });

  test("dates that change on every request are no update, and hide no edit", () => {
    expect(changes([post("B", 8), post("A", 8)], [post("C", 9), post("B", 9), post("A", 9, "New")])).toEqual([
      "+C 9",
      "~A 9",
    ]);
  });

  test("an edited body or title is an update", () => {
    expect(changes([b, a], [c, post("B", 2, "New"), item(identity("A"), "A!", 1, "About A")])).toEqual([
      "+C 3",
      "~B 2",
      "~A! 1",
    ]);
  });

  test("a repeated title or text under a new date is a new item", () => {
    const status = (day, body) => item(identity(day), "Status", day, body);
    expect(changes([status(2, "b"), status(1, "a")], [status(3, "c"), status(2, "b")])).toEqual(["+Status 3"]);
    expect(changes([status(2, "ok"), status(1, "ok")], [status(3, "ok"), status(2, "ok")])).toEqual(["+Status 3"]);
  });

  test("exactly the unseen ones are added, in any order", () => {
    const days = fc.uniqueArray(fc.integer({ min: 1, max: 12 }), { minLength: 2 });
    const posts = (list) => list.map((day) => post(`P${day}`, day));
    const property = fc.property(days, days, (before, after) => {
      const unseen = after.filter((day) => !before.includes(day));
      expect(changes(posts(before), posts(after))).toEqual(unseen.map((day) => `+P${day} ${day}`));
    });
    fc.assert(property, { seed: 5, numRuns: 60 });
  });

  test("stored prints are enough to match against", () => {
    const rows = fingerprintItems(feedOf([b, a]).items).map((print, row) => ({ ...print, row }));
    const matches = matchItems(
      JSON.parse(JSON.stringify(rows)),
      fingerprintItems(feedOf([c, b, post("A", 1, "New")]).items),
    );
    expect(matches.map(({ change, known }) => [change, known?.row])).toEqual([
      ["added", undefined],
      ["unchanged", 0],
      ["updated", 1],
    ]);
    expect(rows[0].key.length + rows[0].fingerprint.length).toBeLessThan(70);
  });
});

test("a huge list of authors that all items inherit is read once, and a change to it is seen", () => {
  const feedBy = (name) => {
    const items = "<item><guid>1</guid></item><item><guid>2</guid></item><item><guid>3</guid></item>";
    return parse(`<rss><channel><managingEditor>${name.repeat(20_000)}</managingEditor>${items}</channel></rss>`);
  };
  const before = feedBy("a");
  let reads = 0;
  const [author] = before.authors;
  const { name } = author;
  Object.defineProperty(author, "name", { get: () => ++reads && name });
  expect(diffFeeds(before, feedBy("a")).updated).toEqual([]);
  expect(reads).toBe(1);
  expect(diffFeeds(before, feedBy("b")).updated).toHaveLength(3);
});
