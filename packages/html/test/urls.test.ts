import { expect, test } from "vitest";
import { isAbsoluteUrl, resolveUrl } from "../src/index.ts";

const base = "https://example.org/a/b";

test.each([
  [" https://Example.org/é x\n", base, "https://Example.org/é x"],
  ["../c", base, "https://example.org/c"],
  ["//example.com", base, "https://example.com/"],
  ["c", null, "c"],
  ["c", "/relative", "c"],
  ["c", "urn:x:y", "c"],
  ["c", base + "x".repeat(2048), "c"],
  ["magnet:?xt=a", base, "magnet:?xt=a"],
  ["gemini://example.org/", base, "gemini://example.org/"],
  ["data:image/png;base64,AA==", base, "data:image/png;base64,AA=="],
  ["#a", "javascript:alert(1)", null],
  ["etc/passwd", "file:///", null],
])("resolveUrl(%j) against a base", (url, from, expected) => expect(resolveUrl(url, from)).toBe(expected));

test.each([
  ...["", " \n", "javascript:x", "\x01 JAVA\tscr\nipt:x", "vbscript:x", "feed:javascript:x", "view-source:x"],
  ...["data:text/html,x", "data:image/svg+xml,x", "blob:https://example.org/x", "file:///x", "C:\\x"],
])("%j is refused", (url) => {
  expect(resolveUrl(url, base)).toBeNull();
  expect(resolveUrl(url, null)).toBeNull();
});

test("a URL is absolute if it has a scheme", () => {
  expect(["https://a", "TAG:a", "//a", "a/b:c", ""].map(isAbsoluteUrl)).toEqual([true, true, false, false, false]);
});
