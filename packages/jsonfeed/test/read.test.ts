import { expect, test } from "vitest";
import { fixtures, json } from "../../../testing/feeds.ts";
import { parseJsonFeed } from "../src/index.ts";

test.each(fixtures.filter(({ name }) => name.startsWith("json/")))("reads $name", ({ bytes, options, expected }) => {
  expect(parseJsonFeed(bytes, options)).toMatchObject({ format: "json", ...expected });
});

const ITEM = { id: "1", content_text: "a" };
const itemOf = (keys) => parseJsonFeed(json([{ ...ITEM, ...keys }])).items[0];

test("an id that is a number is read as a string, as the spec asks", () => {
  expect(itemOf({ id: 42 }).id).toBe("42");
});

test("authors comes before version 1's author", () => {
  expect(itemOf({ author: { name: "Old" } }).authors).toMatchObject([{ name: "Old" }]);
  expect(itemOf({ author: { name: "Old" }, authors: [{ name: "New" }] }).authors).toMatchObject([{ name: "New" }]);
});

test("content_html is sanitized, and content_text is left as it is", () => {
  const body = "<p>a</p><script>b</script>";
  expect(itemOf({ content_html: body, content_text: body })).toMatchObject({
    contentHtml: "<p>a</p>",
    contentText: body,
  });
});

test.each([
  ["MissingField", json([{ content_text: "a" }])],
  ["MissingField", json([{ ...ITEM, attachments: [{ url: "https://example.org/a.mp3" }] }])],
  ["InvalidValue", json([{ id: "1" }])],
  ["InvalidValue", json([ITEM, ITEM])],
  ["InvalidType", json([null])],
  ["UnsupportedVersion", json([], { version: "https://jsonfeed.org/version/2" })],
])("reports %s for %s", (code, text) => {
  expect(parseJsonFeed(text).diagnostics).toMatchObject([{ code }]);
});

test.each(["<img", "<IMG", "<\0img", "<i\x01mg", "<im\0g"])(
  "raw HTML gives the picture of %j, as safe HTML does",
  (tag) => {
    const feed = json([{ id: "1", content_html: `<p>${tag} src="https://example.org/a.jpg"></p>` }]);
    const images = ["safe", "raw"].map((html) => parseJsonFeed(feed, { html }).items[0].image);
    expect(images).toEqual(["https://example.org/a.jpg", "https://example.org/a.jpg"]);
  },
);
