import { parse, writeFeed } from "@moonfeed/detect";
import { describe, expect, test } from "vitest";
import { mergeFeeds } from "../src/index.ts";

const FORMATS = ["rss", "atom", "json"];
const day = (n) => new Date(Date.UTC(2024, 0, n));
const site = (name, items, fields = {}, format = "rss") =>
  parse(writeFeed({ title: name, homePageUrl: `https://${name}.example.org/`, items, ...fields }, format));
const post = (id, title, n?, more = {}) => ({ id, title, publishedAt: n && day(n), ...more });
const titles = (feed) => feed.items.map(({ title }) => title);
const idOf = (feed, title) => feed.items.find((item) => item.title === title).id;

function freeze(value) {
  if (typeof value === "object" && value) Object.values(value).forEach(freeze);
  return Object.freeze(value);
}

describe("mergeFeeds", () => {
  const a = freeze(
    site("a", [post(3, "a-undated"), post(2, "a5", 5), post(1, "a1", 1)], { feedUrl: "https://a.example.org/f" }),
  );
  const b = freeze(site("b", [post(1, "b3", 3), post(2, "b5", 5), post(3, "b-undated")]));

  test("puts the newest first and the undated last, and keeps the given order among equals", () => {
    expect(titles(mergeFeeds([a, b]))).toEqual(["a5", "b5", "b3", "a1", "a-undated", "b-undated"]);
    expect(titles(mergeFeeds([b, a], { maxItems: 3 }))).toEqual(["b5", "a5", "b3"]);
  });

  test("names each item's source, and keeps one that it has", () => {
    const origin = { title: "Origin", url: "https://origin.example.org/f" };
    const { items } = mergeFeeds([a, b, site("c", [post(1, "c", 9, { source: origin })])]);
    expect(items.slice(0, 3).map(({ source }) => source)).toEqual([
      origin,
      { title: "a", url: "https://a.example.org/f" },
      { title: "b", url: "https://b.example.org/" },
    ]);
  });

  test.each(["1", "post:1", "/posts/1", "http://localhost/?p=1"])(
    "keeps two sites' %s apart under lasting ids",
    (id) => {
      const [one, two] = [site("a", [post(id, "A")]), site("b", [post(id, "B")])];
      const ids = (feed) => [idOf(feed, "A"), idOf(feed, "B")];
      const expected = [idOf(mergeFeeds([one]), "A"), idOf(mergeFeeds([two]), "B")];
      expect(expected[0]).not.toBe(expected[1]);
      expect(ids(mergeFeeds([two, one]))).toEqual(expected);
      for (const format of FORMATS) {
        const read = parse(writeFeed(mergeFeeds([one, two]), format), { strict: true });
        expect(ids(read)).toEqual(expected);
        expect(mergeFeeds([read, one, two]).items).toHaveLength(2);
      }
    },
  );

  test("takes the latest version from two copies of a feed, in either order", () => {
    const before = site("a", [post(1, "draft", 1), post(2, "typo", 2)]);
    const moved = { homePageUrl: "http://www.a.example.org" };
    const after = site(
      "a",
      [post(3, "new", 4), post(1, "final", 1, { updatedAt: day(3) }), post(2, "fixed", 2)],
      moved,
    );
    for (const feeds of [
      [before, after],
      [after, before],
    ])
      expect(titles(mergeFeeds(feeds))).toEqual(["new", "fixed", "final"]);
  });

  test("joins copies through a third, and takes the first of those that are equally late", () => {
    const copy = (feedTitle, path, day, title) =>
      site("a", [post("https://a.example.org/?p=1", title, day, { url: `https://a.example.org/${path}` })], {
        title: feedTitle,
      });
    // The last shares its feed's title with the first, and its link with the second.
    const [old, second, last] = [
      copy("All", "x", 1, "old"),
      copy("News", "y", 2, "second"),
      copy("All", "y", 2, "last"),
    ];
    expect(titles(mergeFeeds([old, second]))).toEqual(["second", "old"]);
    expect(titles(mergeFeeds([old, second, last]))).toEqual(["second"]);
  });

  test("finds one item in all formats of a feed", () => {
    const items = [post(1, "one", 1), post("0f8fad5b-d9cb-469f-a165-70867728950e", "two", 2)];
    expect(titles(mergeFeeds(FORMATS.map((format) => site("a", items, {}, format))))).toEqual(["two", "one"]);
  });

  test("tells feeds with no home page apart by their own addresses, in every format", () => {
    const feeds = ["a", "b"].flatMap((name) =>
      ["atom", "json"].map((format) =>
        site(name, [post("p/1", name)], { homePageUrl: null, feedUrl: `https://example.org/${name}` }, format),
      ),
    );
    expect(titles(mergeFeeds(feeds))).toEqual(["a", "b"]);
  });

  test("finds one item in all formats of a feed whose URLs are all relative", () => {
    const feeds = FORMATS.map((format) => site("a", [post("/1", "one")], { homePageUrl: "/" }, format));
    expect(titles(mergeFeeds([...feeds, site("b", [post("/1", "other")], { homePageUrl: "/" }, "atom")]))).toEqual([
      "one",
      "other",
    ]);
  });

  test("joins formats that give a post different ids, but not posts that share a URL", () => {
    const url = "https://a.example.org/p";
    const rss = site("a", [post(1, "old title", 1, { url })]);
    const atom = site("a", [post("tag:a.example.org,2024:1", "new title", 1, { url, updatedAt: day(2) })], {}, "atom");
    expect(titles(mergeFeeds([rss, atom]))).toEqual(["new title"]);
    expect(mergeFeeds([rss, atom]).items[0].id).toBe(mergeFeeds([atom, rss]).items[0].id);
    const twins = site("a", [post(1, "same", 1, { url }), post(2, "same", 1, { url })]);
    expect(mergeFeeds([twins, site("b", [], {}, "atom")]).items).toHaveLength(2);
  });

  test.each(["https://a.example.org/1", "tag:a.example.org,2024:1"])(
    "prefers the original of a syndicated %s",
    (id) => {
      const planet = site("planet", [post(id, "A: post", 1, { source: { title: "a" } })], {}, "atom");
      expect(mergeFeeds([planet, site("a", [post(id, "post", 1)])]).items).toMatchObject([{ id, title: "post" }]);
    },
  );

  test("keeps the items of two feeds of one site that both count from 1", () => {
    const [news, show] = ["news", "show"].map((title, n) => site("a", [post(1, title, n + 1)], { title }));
    const merged = mergeFeeds([news, show]);
    expect(new Set(merged.items.map(({ id }) => id)).size).toBe(2);
    expect(mergeFeeds([show, news]).items).toEqual(merged.items);
  });

  test("takes the caller's fields, and derives the rest", () => {
    expect(mergeFeeds([a, b])).toMatchObject({
      title: "a, b",
      feedUrl: null,
      updatedAt: { unixSeconds: day(5) / 1000 },
    });
    const merged = mergeFeeds([a, b], { title: "All", feedUrl: "https://example.org/all", updatedAt: day(9) });
    expect(merged).toMatchObject({ title: "All", homePageUrl: null, updated: "2024-01-09T00:00:00Z" });
    expect(Object.keys(merged).sort()).toEqual(Object.keys(a).sort());
    expect(mergeFeeds([]).items).toEqual([]);
  });

  test("refuses what is no list of feeds, and a wrong limit", () => {
    for (const feeds of [a, [null], ["<rss/>"]]) expect(() => mergeFeeds(feeds)).toThrow(/array of what parse gives/);
    expect(() => mergeFeeds([a], { maxItems: -1 })).toThrow(/maxItems/);
  });
});

test("a merged item stays under its feed's rights", () => {
  const feed = site("a", [post(1, "a"), post(2, "b", null, { rights: "Own" })], { rights: "CC BY 4.0" });
  expect(mergeFeeds([feed]).items.map(({ rights }) => rights)).toEqual(["CC BY 4.0", "Own"]);
});

describe("items with one link and no guid", () => {
  const PAGE = "https://news.example.org/story";
  const linking = (host, title, name = host) =>
    parse(
      `<rss version="2.0"><channel><title>${name}</title><link>https://${host}.example.org/</link>` +
        `<item><title>${title}</title><link>${PAGE}</link></item></channel></rss>`,
    );

  test("are all kept if they are different sites' posts, and the page's own keeps its id", () => {
    const feeds = [linking("a", "For"), linking("b", "Against"), linking("news", "Story")];
    const merged = mergeFeeds(feeds);
    expect(titles(merged)).toEqual(["For", "Against", "Story"]);
    expect(new Set(merged.items.map(({ id }) => id)).size).toBe(3);
    expect(idOf(merged, "Story")).toBe(PAGE);
    expect(idOf(mergeFeeds(feeds.toReversed()), "For")).toBe(idOf(merged, "For"));
  });

  test.each([
    ["title", linking("a", "Story"), linking("b", "Story")],
    ["feed", linking("a", "Draft"), linking("a", "Final")],
    ["page's site", linking("news", "Draft", "World"), linking("news", "Final", "Front page")],
  ])("are one if the %s is the same", (_, ...feeds) => {
    expect(mergeFeeds(feeds).items.map(({ id }) => id)).toEqual([PAGE]);
  });
});

describe("two sites that use one guid", () => {
  const GUID = "https://a.example.org/post";
  const original = site("a", [post(GUID, "Post", 1, { url: GUID, contentHtml: "True" })]);
  const bodies = (...feeds) => mergeFeeds(feeds).items.map(({ contentHtml }) => contentHtml);

  test.each([
    ["nothing else", { title: "Other", url: "https://b.example.org/post" }],
    ["its title and date", { url: "https://b.example.org/post" }],
    ["its link", { title: "Other", publishedAt: day(2) }],
    ["its link, title and date", {}],
  ])("a feed that copies a guid and %s does not replace the item", (_, fields) => {
    const copy = post(GUID, "Post", 1, { url: GUID, contentHtml: "False", updatedAt: day(9), ...fields });
    const other = site("b", [copy], {}, "atom");
    for (const feeds of [
      [original, other],
      [other, original],
    ]) {
      const { items } = mergeFeeds(feeds);
      expect(items.find(({ id }) => id === GUID).contentHtml).toBe("True");
      expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
    }
  });

  test("nor does one that claims the site too, where it is known to come from another", () => {
    const forged = site("a", [post(GUID, "Post", 2, { url: GUID, contentHtml: "False" })]);
    const fetchedFrom = ["https://b.example.org/feed", "https://feeds.a.example.org/feed"];
    expect(mergeFeeds([forged, original], { fetchedFrom }).items).toMatchObject([{ id: GUID, contentHtml: "True" }]);
    expect(bodies({ ...forged, feedUrl: fetchedFrom[0] }, original)).toEqual(["True"]);
  });

  test("a copy gives way to the site that it links to", () => {
    const planet = site("planet", [post(GUID, "A: Post", 1, { url: GUID, contentHtml: "Cut" })]);
    expect(bodies(planet, original)).toEqual(["True"]);
  });

  test("where the link is on neither site, only items that say the same are one", () => {
    const saying = (name, contentHtml) =>
      site(name, [post(GUID, "Post", 1, { url: "https://short.example/1", contentHtml })]);
    expect(bodies(saying("b", "False"), saying("c", "True"))).toEqual(["False", "True"]);
    expect(bodies(saying("b", "True"), saying("c", "True"))).toEqual(["True"]);
  });

  test("keep ids of their own even under one feed title", () => {
    const blog = (name) => site(name, [post("http://dev.example/?p=1", name)], { title: "My blog" });
    expect(new Set(mergeFeeds([blog("b"), blog("c")]).items.map(({ id }) => id)).size).toBe(2);
  });
});

test("a date that is over a day ahead ranks as none", () => {
  const feed = site("a", [post(1, "far", 12), post(2, "tomorrow", 11), post(3, "past", 1)]);
  const merged = mergeFeeds([feed], { now: day(10) });
  expect(titles(merged)).toEqual(["tomorrow", "past", "far"]);
  expect(merged.updatedAt.unixSeconds).toBe(day(11) / 1000);
  expect(merged.items[2].publishedAt.unixSeconds).toBe(day(12) / 1000);
  const edits = [20, 5].map((n) => site("a", [post(1, `edit ${n}`, 1, { updatedAt: day(n) })], {}, "atom"));
  expect(titles(mergeFeeds(edits, { now: day(10) }))).toEqual(["edit 5"]);
  expect(() => mergeFeeds([feed], { now: "soon" })).toThrow(/now/);
});
