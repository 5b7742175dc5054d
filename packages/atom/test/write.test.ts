import { parse, writeFeed } from "@moonfeed/detect";
import { expect, test } from "vitest";
import { DATE, HOME, itemBack, site, written } from "../../../testing/writing.ts";

test.each([
  ["tag:example.org,2024:1", /^tag:example.org,2024:1$/],
  [`${HOME}a b%`, /^https:\/\/example.org\/a%20b%25$/],
  ["0b7e5f0c-1111-4222-8333-444455556666", /^urn:uuid:0b7e5f0c-1111-4222-8333-444455556666$/],
  [42, /^urn:moonfeed:[\da-f]{16}:42$/],
  ["javascript:a", /^urn:moonfeed:[\da-f]{16}:javascript%3Aa$/],
])("makes the id %j an IRI", (id, expected) => {
  expect(itemBack("atom", { id })?.id).toMatch(expected);
});

test("a made IRI depends on the site alone", () => {
  const idAt = (homePageUrl, title) => itemBack("atom", { id: "1", title }, { homePageUrl })?.id;
  expect(idAt(HOME, "A")).toBe(idAt("http://example.org", "B"));
  expect(idAt(HOME, "A")).not.toBe(idAt("https://example.net/", "A"));
});

test("an entry with no title and no link has an empty title and empty content", () => {
  expect(written("atom", { id: "a:b" })).toMatch(/<title><\/title>.*<content><\/content>/s);
});

test("uses now only if the feed has no date", () => {
  const now = "2030-01-01T00:00:00Z";
  expect(writeFeed(site({ items: [{ id: "1" }, { id: "2", publishedAt: DATE }] }), "atom", { now })).not.toContain(
    "2030",
  );
  expect(parse(writeFeed(site({ items: [{ id: "1" }] }), "atom", { now })).items[0]?.updated).toBe(now);
});
