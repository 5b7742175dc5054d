import { parse, writeFeed, writeItem, writeOpml } from "moonfeed";
import { expect, test } from "vitest";

const site = { title: "T", homePageUrl: "https://example.org/" };
const tooLong = expect.objectContaining({ code: "LimitExceeded" });
// V8's longest string has just under 2^29 characters.
const name = "a".repeat(2 ** 23);
const many = (value) => Array(65).fill(value);

test("refuses a feed that no string can hold", () => {
  const items = many(name).map((contentHtml, id) => ({ id, contentHtml }));
  expect(() => writeFeed({ ...site, items }, "json")).toThrow(tooLong);
});

test("refuses a lone item that no string can hold", () => {
  expect(() => writeItem({ id: "1", categories: many(name) }, "atom", { feed: site })).toThrow(tooLong);
});

test("refuses a list that no string can hold", () => {
  expect(() => writeOpml({ outlines: many({ title: name }) })).toThrow(tooLong);
});

test.each([0, 1, 2, 3])("keeps the entities of a long plain text as text, at offset %i", (offset) => {
  const summary = "a".repeat(offset) + "&lt;".repeat(40_000);
  expect(parse(writeFeed({ ...site, items: [{ id: "1", summary }] }, "rss")).items[0].summary).toBe(summary);
});
