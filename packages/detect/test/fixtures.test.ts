import { parseAtom } from "@moonfeed/atom";
import { detect, FeedError, parse } from "@moonfeed/detect";
import { parseJsonFeed } from "@moonfeed/jsonfeed";
import { parseRss } from "@moonfeed/rss";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fixtures } from "../../../testing/feeds.ts";

/** The paths at which a value is not plain JSON data, or is an empty string. */
function impurities(value, path = "") {
  if (value === "" || value === undefined || Number.isNaN(value)) return [path];
  if (typeof value !== "object" || value === null) return [];
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return [path];
  // A JSON Feed's own keys are kept as they are.
  return Object.entries(value).flatMap(([key, each]) => (key[0] === "_" ? [] : impurities(each, `${path}.${key}`)));
}

describe.each(fixtures)("$name", ({ bytes, options, expected }) => {
  test("reads as expected", () => {
    const feed = parse(bytes, options);
    expect(feed).toMatchObject(expected);
    expect(impurities(feed)).toEqual([]);
  });

  test("gives the same through its own format's reader and through detect", () => {
    const feed = parse(bytes, options);
    expect({ rss: parseRss, atom: parseAtom, json: parseJsonFeed }[feed.format](bytes, options)).toEqual(feed);
    expect(detect(bytes, options)).toEqual({ format: feed.format, version: feed.version });
  });

  test("is refused in strict mode exactly if it has an error", () => {
    const feed = parse(bytes, options);
    const codes = feed.diagnostics.filter(({ severity }) => severity === "error").map(({ code }) => code);
    const strictly = () => parse(bytes, { ...options, strict: true });
    if (codes.length === 0) expect(strictly()).toEqual(feed);
    else expect(strictly).toThrow(expect.objectContaining({ code: expect.toBeOneOf(codes) }));
  });
});

test("any mutation of a fixture gives a well-shaped feed or a coded error", () => {
  const pieces = [
    "<",
    ">",
    "&",
    '"',
    "'",
    "</",
    "/>",
    "<![CDATA[",
    "]]>",
    "<!--",
    "<?",
    "<item>",
    "</item>",
    "<entry>",
    "\0",
    "{",
    "[",
    "xmlns=",
  ];
  const edit = fc.tuple(fc.nat(), fc.nat(40), fc.oneof(fc.constantFrom("", ...pieces), fc.string({ unit: "binary" })));
  const property = fc.property(fc.constantFrom(...fixtures), fc.array(edit, { maxLength: 5 }), (fixture, edits) => {
    const bytes = [...fixture.bytes];
    for (const [at, removed, added] of edits)
      bytes.splice(at % bytes.length, removed, ...new TextEncoder().encode(added));
    let feed;
    try {
      feed = parse(Uint8Array.from(bytes), fixture.options);
    } catch (error) {
      expect(error).toBeInstanceOf(FeedError);
      expect(error.code).toMatch(/^[A-Z]\w+$/);
      return;
    }
    expect(impurities(feed)).toEqual([]);
    expect(new Set(feed.items.map(({ id }) => id)).size).toBe(feed.items.length);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
