import { expect, test } from "vitest";
import { parseJsonFeed } from "../src/index.ts";

const feedOf = (items) => `{"version": "https://jsonfeed.org/version/1.1", "title": "Moon Log",\n"items": [${items}]}`;

test.each([
  ['{"id": "1", "content_text": "a, ]"},\n', "a, ]"],
  ['{"id": "1", "content_text": "a\\"",}', 'a"'],
  ['{"id": "1", "content_text": "a\r\n\tb"}', "a\r\n\tb"],
])("JSON that a template broke is read, and refused in strict mode: %j", (items, contentText) => {
  expect(parseJsonFeed(feedOf(items))).toMatchObject({
    items: [{ contentText }],
    diagnostics: [{ code: "InvalidJson", severity: "error" }],
  });
  expect(() => parseJsonFeed(feedOf(items), { strict: true })).toThrow(
    expect.objectContaining({ code: "InvalidJson" }),
  );
});

test("JSON with other faults is refused", () => {
  expect(() => parseJsonFeed(feedOf('{"id": "1",} {"id": "2"}'))).toThrow(
    expect.objectContaining({ code: "InvalidJson" }),
  );
});

test("a list under the singular author key is read", () => {
  const { items, diagnostics } = parseJsonFeed(
    feedOf('{"id": "1", "content_text": "a", "author": [{"name": "The Editor"}]}'),
  );
  expect(items[0].authors).toMatchObject([{ name: "The Editor" }]);
  expect(diagnostics).toMatchObject([{ code: "InvalidType" }]);
});
