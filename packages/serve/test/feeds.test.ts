import { setTimeout } from "node:timers/promises";
import { parse } from "@moonfeed/detect";
import { listFeeds, parseOpml } from "@moonfeed/opml";
import { describe, expect, test, vi } from "vitest";
import { ask, filled, item, PATIENT, rss, served, site } from "./served.ts";

const titles = ({ body }) => parse(body).items.map(({ title }) => title);
const FORMATS = [
  ["rss", "application/rss+xml"],
  ["atom", "application/atom+xml"],
  ["json", "application/feed+json"],
];

async function news(keys = {}, options = {}) {
  const origin = await site({ "/": rss([item("A", 1), item("B", 2)]) });
  return { origin, ...(await served([{ origin: origin.url, label: "news", ...keys }], options)) };
}

describe("a source's feed", () => {
  test.each(FORMATS)("is served as valid %s that names its own address", async (format, type) => {
    const { get, url } = await news({ title: "Mine" });
    const response = await get(`/feeds/news.${format}`);
    expect(response.headers["content-type"]).toBe(`${type}; charset=utf-8`);
    expect(parse(response.body, { strict: true })).toMatchObject({
      format,
      title: "Mine",
      feedUrl: `${url}/feeds/news.${format}`,
      items: [{ title: "B" }, { title: "A" }],
    });
  });

  test.each(FORMATS)("is valid %s even from a page that gives only titles", async (format) => {
    const origin = await site({ "/": "<h2>A</h2>" });
    const { get } = await filled([{ origin: origin.url, label: "page", selectors: { item: "h2", title: "h2" } }]);
    for (const path of ["/feeds/page", "/all"]) {
      expect(parse((await get(`${path}.${format}`)).body, { strict: true }).items).toMatchObject([{ title: "A" }]);
    }
  });

  test("is compressed for those who ask, and HEAD gives its headers", async () => {
    const { get, url } = await news();
    const plain = await get("/feeds/news.rss", { "accept-encoding": "gzip;q=0" });
    const zipped = await fetch(`${url}/feeds/news.rss`);
    expect([plain.headers["content-encoding"], zipped.headers.get("content-encoding")]).toEqual([undefined, "gzip"]);
    expect(await zipped.text()).toBe(plain.body);
    const head = await fetch(`${url}/feeds/news.rss`, { method: "HEAD" });
    expect([head.status, head.headers.get("etag"), await head.text()]).toEqual([200, plain.headers.etag, ""]);
  });

  test("any label has an address that works, in the list and on the pages", async () => {
    const labels = [
      "a b",
      "a/b",
      "../x",
      "100%",
      "%41",
      "A",
      "q?x=1#y",
      "ニュース🌙",
      "v1.rss",
      "all",
      `<i>"'&`,
      "a\u2028b",
      "a\\b",
      "__proto__",
    ];
    const origin = await site({ "*": (response, { url }) => response.end(rss([item(url.slice(1))])) });
    const { get } = await served(labels.map((label, n) => ({ origin: `${origin.url}/n${n}`, label })));
    const list = listFeeds(parseOpml((await get("/feeds.opml")).body));
    expect(list.map(({ title }) => title)).toEqual(labels);
    for (const [n, { feedUrl }] of list.entries()) {
      expect(titles(await ask(feedUrl)), feedUrl).toEqual([`n${n}`]);
      expect((await get(`/read/${encodeURIComponent(labels[n])}`)).body).toContain(`>n${n}</a>`);
    }
  });

  test.each([
    "/feeds/other.rss",
    "/feeds/news.xml",
    "/feeds/news",
    "/feeds/%E0%A4.rss",
    "/read/other",
    "/feeds.json",
    "/feeds/news.constructor",
  ])("%s is not found", async (path) => expect((await (await news()).get(path)).status).toBe(404));

  test("cannot be written to", async () => {
    const response = await fetch(`${(await news()).url}/feeds/news.rss`, { method: "POST" });
    expect([response.status, response.headers.get("allow")]).toEqual([405, "GET, HEAD"]);
  });
});

describe("the merged feed", () => {
  test.each(FORMATS)("in %s has every source's items, newest first and each once", async (format) => {
    const origin = await site({ "/1": rss([item("A", 1), item("C", 3)]), "/2": rss([item("B", 2), item("C", 3)]) });
    const { get } = await filled(["1", "2", "broken"].map((label) => ({ origin: `${origin.url}/${label}`, label })));
    const feed = parse((await get(`/all.${format}`)).body, { strict: true });
    expect(feed.items.map(({ title }) => title)).toEqual(["C", "B", "A"]);
  });

  test.each([
    ["evenly", true, (source, n) => n * 4 + source],
    ["in one source", true, (source, n) => source * 600 + n],
    ["at the end of unsorted sources", false, (source, n) => n * 4 + source],
  ])("has the newest 500, when they lie %s", async (_name, sort, dayOf) => {
    const feedOf = (source) =>
      rss(Array.from({ length: 600 }, (_, n) => item(`d${dayOf(source, n)}`, dayOf(source, n) - 2400)));
    const origin = await site({ "*": (response, { url }) => response.end(feedOf(Number(url.slice(1)))) });
    const { get } = await filled(
      [0, 1, 2, 3].map((n) => ({ origin: `${origin.url}/${n}`, label: `s${n}`, "max-length": 600, sort })),
    );
    expect(titles(await get("/all.json"))).toEqual(Array.from({ length: 500 }, (_, n) => `d${2399 - n}`));
  });
});

describe("conditional requests", () => {
  test.each(["/feeds/news.atom", "/all.rss"])("%s is 304 until it changes, and is read once", async (path) => {
    const { get, origin, watcher } = await news();
    await watcher.refresh();
    const reads = vi.spyOn(watcher, path === "/all.rss" ? "mergedFeed" : "storedFeed");
    const { etag } = (await get(path)).headers;
    await watcher.refresh();
    for (const held of [etag, `"other", ${etag.slice(2)}`, "*"]) {
      expect(await get(path, { "if-none-match": held })).toMatchObject({ status: 304, body: "", headers: { etag } });
    }
    expect((await get(path)).status).toBe(200);
    expect(reads).toHaveBeenCalledTimes(1);

    origin.pages["/"] = rss([item("C", 3)]);
    await watcher.refresh();
    expect(titles(await get(path, { "if-none-match": etag }))).toEqual(["C", "B", "A"]);
  });

  test("each format has its own tag, and so has the list", async () => {
    const { get } = await news();
    const { etag } = (await get("/feeds/news.rss")).headers;
    expect((await get("/feeds/news.json", { "if-none-match": etag })).status).toBe(200);
    expect((await get("/feeds.opml", { "if-none-match": (await get("/feeds.opml")).headers.etag })).status).toBe(304);
  });
});

describe("a stale source", () => {
  test("is refreshed first, once for all who wait", async () => {
    const { get, origin } = await news();
    origin.pages["/"] = (response) => setTimeout(300).then(() => response.end(rss([item("A")])));
    const responses = await Promise.all(
      ["/feeds/news.rss", "/feeds/news.json", "/feeds/news.atom"].map((path) => get(path)),
    );
    expect(responses.map(titles)).toEqual([["A"], ["A"], ["A"]]);
    expect(origin.requests).toHaveLength(1);
  });

  test.each([
    ["fails", (response) => response.writeHead(500).end()],
    ["hangs", () => {}],
  ])("that %s is served as it is stored", async (_name, answer) => {
    const { get, origin, watcher } = await news({ interval: 0.05 }, { maxWaitMs: 1000 });
    await watcher.refresh();
    origin.pages["/"] = answer;
    await setTimeout(200);
    expect(titles(await get("/feeds/news.rss"))).toEqual(["B", "A"]);
    expect(origin.requests).toHaveLength(2);
  });

  test("is refreshed behind the merged feed, each time that it is stale", async () => {
    const { get, origin } = await news({ interval: 0.05 });
    await expect.poll(async () => titles(await get("/all.rss")), PATIENT).toEqual(["B", "A"]);
    origin.pages["/"] = rss([item("C", 3)]);
    await expect.poll(async () => titles(await get("/all.rss")), PATIENT).toEqual(["C", "B", "A"]);
  });

  test.each(["/read", "/read?q=B", "/all.rss", "/search.rss?q=B"])("that hangs does not hold up %s", async (path) => {
    const { get, origin, watcher } = await news({ interval: 0.05 }, { maxWaitMs: 600_000 });
    await watcher.refresh();
    const open = [];
    origin.pages["/"] = (response) => open.push(response);
    await setTimeout(100);
    expect((await get(path)).body).toContain(">B<");
    await expect.poll(() => open.length, PATIENT).toBe(1);
    expect((await get(path)).body).toContain(">B<");
    expect(await watcher.status()).toMatchObject([{ failures: 0 }]);
  });

  test.each(["/read/news", "/feeds/news.rss"])("that hangs holds up %s only once for each check", async (path) => {
    const { get, origin, watcher } = await news({ interval: 0.05 }, { maxWaitMs: 200 });
    await watcher.refresh();
    const [open, waits] = [[], vi.spyOn(watcher, "request")];
    origin.pages["/"] = (response) => open.push(response);
    await setTimeout(100);
    for (const _ of [1, 2, 3]) expect((await get(path)).body).toContain(">B<");
    expect(waits).toHaveBeenCalledTimes(1);
    await expect.poll(() => open.length, PATIENT).toBe(1);
    origin.pages["/"] = rss([item("D", 4)]);
    open[0].end(rss([item("C", 3)]));
    await expect.poll(async () => (await get(path)).body, PATIENT).toContain(">D<");
  });

  test("with nothing stored is an error, not an empty feed", async () => {
    const { get, origin } = await news();
    origin.pages["/"] = undefined;
    expect(await get("/feeds/news.rss")).toMatchObject({ status: 503, body: expect.stringContaining("404") });
  });

  test("is not woken by the status page or the list", async () => {
    const { get, origin } = await news();
    expect([(await get("/")).status, (await get("/feeds.opml")).status]).toEqual([200, 200]);
    expect(origin.requests).toEqual([]);
  });
});

test("no public page or feed shows a known secret, even where the origin repeats it", async () => {
  const origin = await site({});
  const at = (name) => `${origin.url}/k9f8e7d6c5b4a39281706f5e/${name}?auth=querysecret`;
  const head = `<title>Private</title><link>${at("feed")}</link><atom:link rel="self" href="${at("feed")}"/><atom:link rel="next" href="${at("feed")}&amp;page=2"/>`;
  origin.pages[at("feed").slice(origin.url.length)] = rss(
    [item("A", 1, `<source url="${at("feed")}">Private</source>`)],
    head,
  );
  origin.pages[at("page").slice(origin.url.length)] = '<p><a href="#one">One</a><p><a href="two">Two</a>';
  const source = (label, keys) => ({
    origin: at(label).replace("//", "//me:hunter2@"),
    label,
    headers: { "x-key": "headersecret" },
    secrets: ["k9f8e7d6c5b4a39281706f5e"],
    private: false,
    ...keys,
  });
  const { get } = await filled(
    [
      source("feed"),
      source("page", { selectors: { item: "p", title: "a", link: "a", description: ":scope" } }),
      source("missing"),
      source("script", { fetch: false, extractor: ["node", "-e", 'throw fs.readFileSync(process.argv[1], "utf8")'] }),
    ],
    { public: true },
  );
  const feeds = ["/all", "/feeds/feed", "/feeds/page", "/feeds/missing", "/feeds/script"];
  const paths = [
    ...feeds.flatMap((path) => FORMATS.map(([format]) => `${path}.${format}`)),
    "/",
    "/read",
    "/read/feed",
    "/read/script",
    "/read/page",
    "/read?q=one",
    "/search.json?q=a",
    "/items/feed/1",
    "/items/page/1",
    "/items/page/2",
    "/status.json",
    "/metrics",
    "/feeds.opml",
  ];
  for (const path of paths)
    expect((await get(path)).body, path).not.toMatch(/hunter2|k9f8e7d6|querysecret|headersecret/);
  expect(titles(await get("/all.rss"))).toEqual(["One", "Two", "A"]);
});

test("many readers of the merged feed, in any format, share one reading of the store", async () => {
  const { get, watcher } = await news();
  await watcher.refresh();
  const reads = vi.spyOn(watcher, "mergedFeed");
  const paths = Array(5).fill(["/all.rss", "/all.json", "/all.atom"]).flat();
  expect((await Promise.all(paths.map((path) => get(path)))).map(({ status }) => status)).toEqual(paths.map(() => 200));
  expect(reads).toHaveBeenCalledTimes(1);
});

test("a new undated item is on top of the merged feed too", async () => {
  const { get, origin, watcher } = await news();
  await watcher.refresh();
  origin.pages["/"] = rss(["<item><title>Undated</title></item>"]);
  await watcher.refresh();
  expect(titles(await get("/all.json"))).toEqual(["Undated", "B", "A"]);
});
