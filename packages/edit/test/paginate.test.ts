import { parse, writeFeed } from "@moonfeed/detect";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { paginate } from "../src/index.ts";

const feedUrl = "https://example.org/feed";
const urlFor = (page) => `archive/${page}`;
const hour = (n) => new Date(n * 3_600_000);
/** A blog with a post for each date, the last on top. */
const blog = (hours) => ({
  title: "Blog",
  feedUrl,
  publishedAt: hour(1000 + hours.length),
  updatedAt: hour(2000 + hours.length),
  items: hours.map((at, n) => ({ title: `${n + 1}`, url: `posts/${n + 1}`, publishedAt: at && hour(at) })).reverse(),
});
const titles = ({ items }) => items.map(({ title }) => title).join("");
const links = ({ links }) => Object.fromEntries(links.map(({ rel, url }) => [rel, url]));

describe("paginate", () => {
  test("makes full archives from the oldest item on, linked as RFC 5005 asks", () => {
    const { current, archives } = paginate(blog([1, 2, 3, 4, 5]), { pageSize: 2, urlFor });
    expect([current, ...archives].map(titles)).toEqual(["54", "21", "43"]);
    expect([current, ...archives].map(links)).toEqual([
      { "prev-archive": "https://example.org/archive/2" },
      { current: feedUrl },
      { current: feedUrl, "prev-archive": "https://example.org/archive/1" },
    ]);
    expect(writeFeed(archives[0], "atom")).toContain("<fh:archive/>");
    expect(writeFeed(current, "atom")).not.toContain("fh:archive");
    expect(parse(writeFeed(archives[0], "atom"))).toMatchObject({ id: feedUrl, updated: "1970-01-01T02:00:00Z" });
  });

  test("orders by date, whatever the order given", () => {
    expect(paginate(blog([5, 1, 3, 2, 4]), { pageSize: 2, urlFor }).archives.map(titles)).toEqual(["42", "53"]);
  });

  test.each([[[]], [[1, 2]]])("makes no archive of a feed that fits on one page", (hours) => {
    const pages = paginate(blog(hours), { pageSize: 2, urlFor });
    expect(pages).toMatchObject({ archives: [], current: { links: [], items: { length: hours.length } } });
  });

  // Dates rise or repeat, and some are missing.
  const history = fc
    .array(fc.boolean(), { maxLength: 12 })
    .map((isDated) => isDated.map((has, n) => (has ? 1 + (n >> 1) : null)));

  test.each(["rss", "atom", "json"])("never changes an archive in %s, and links to every item", (format) => {
    const publish = (hours, pageSize) => {
      const { current, archives } = paginate(blog(hours), { pageSize, urlFor });
      return new Map(
        [current, ...archives].map((page) => [page.feedUrl, writeFeed(page, format, { now: hour(hours.length) })]),
      );
    };
    const property = fc.property(history, fc.nat(12), fc.integer({ min: 1, max: 4 }), (hours, earlier, pageSize) => {
      const site = publish(hours, pageSize);
      for (const [url, text] of publish(hours.slice(0, earlier), pageSize)) {
        if (url !== feedUrl) expect(site.get(url)).toBe(text);
      }
      const reached = new Set();
      for (let url = feedUrl; url; ) {
        const page = parse(site.get(url), { strict: true });
        for (const item of page.items) reached.add(item.url);
        url = links(page)[format === "json" ? "next" : "prev-archive"];
      }
      expect(reached).toEqual(new Set(hours.map((_, n) => `https://example.org/posts/${n + 1}`)));
    });
    fc.assert(property, { seed: 1 });
  });

  test("replaces the paging links that a feed had, and leaves the feed as it was", () => {
    const feed = { ...blog([1, 2]), links: ["next", "hub"].map((rel) => ({ rel, url: `https://example.org/${rel}` })) };
    const before = structuredClone(feed);
    const { current, archives } = paginate(feed, { pageSize: 1, urlFor });
    expect([current, ...archives].map((page) => Object.keys(links(page)))).toEqual([
      ["hub", "prev-archive"],
      ["current"],
    ]);
    expect(feed).toEqual(before);
  });

  test.each([
    [{}, { pageSize: 0, urlFor }, /pageSize/],
    [{}, { pageSize: 1 }, /urlFor must be a function/],
    [{}, { pageSize: 1, urlFor: () => "same" }, /address of its own/],
    [{}, { pageSize: 1, urlFor: () => {} }, /no address for page 1/],
    [{ feedUrl: null }, { pageSize: 1, urlFor }, /"feedUrl" is missing/],
  ])("names what is wrong: %#", (fields, options, message) => {
    expect(() => paginate({ ...blog([1, 2, 3]), ...fields }, options)).toThrow(message);
  });
});
