import { expect, test } from "vitest";
import { resolveUrl } from "../src/index.ts";

const BASE = "https://example.org/a/";

test("leaves as written a relative URL that no string could hold once it is encoded", () => {
  const url = `/${"字".repeat(60_000_000)}`;
  expect(resolveUrl(url, BASE)?.length).toBe(url.length);
});

test.each(["//", "\\\\", "///", "//user@"])(
  "does not encode a host that no DNS name is as long as, after %s",
  (start) => {
    const url = `${start}${"é".repeat(300)}/a`;
    expect(resolveUrl(url, BASE)).toBe(url);
    expect(resolveUrl("b", `https:${url}`)).toBe("b");
  },
);

test("resolves a URL with the longest DNS name, a long password or a long path", () => {
  const host = `${"a.".repeat(125)}org`;
  const long = "a".repeat(900);
  expect(resolveUrl(`//${host}:8080/b`, BASE)).toBe(`https://${host}:8080/b`);
  expect(resolveUrl("b", `https://user:${long}@example.org/`)).toBe(`https://user:${long}@example.org/b`);
  expect(resolveUrl(long, BASE)).toBe(BASE + long);
});
