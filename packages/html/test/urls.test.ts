import fc from "fast-check";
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

test("a path from the root is resolved as URL does it", () => {
  const joined = (parts) => fc.array(fc.constantFrom(...parts), { maxLength: 6 }).map((list) => list.join(""));
  const path = joined([..."/.aZ?#'\"\\^`{|[<%&:@~ é", "..", "%2e", "%2E", "x/y"]).map((rest) => `/${rest}`);
  const host = joined([..."aB1-.é", "0x", "xn--", "example", ".org", ":443", ":81", "u@"]);
  fc.assert(
    fc.property(path, host, fc.constantFrom("", "/", "/a/b?c", "?q", "\\x"), (url, name, rest) => {
      const from = `https://${name}${rest}`;
      expect(resolveUrl(url, from)).toBe(URL.parse(url, from)?.href ?? url.trim());
    }),
    { seed: 3, numRuns: 20_000 },
  );
}, 60_000);
