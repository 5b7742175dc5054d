import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeFiles } from "../../../testing/folder.ts";
import { answer, configWith, range, rss, startOrigin, watch } from "./origin.ts";

const SELECTORS = { item: "li", guid: "@id", title: "b", pubDate: "i", next: "a@href" };
const down = (from, to) => range(to, from).reverse();
const added = (...numbers) => numbers.map((n) => `added ${n}`);

/** A site whose list of numbered items is spread over pages. */
async function watchList(list, keys = {}, { perPage = 1000, isDated = false, script, options } = {}) {
  const site = { list };
  const origin = await startOrigin({
    "*": (request, response) => {
      const page = Number(/page=(\d+)/.exec(request.url)?.[1] ?? 0);
      const shown = site.list.slice(page * perPage, (page + 1) * perPage);
      const next = site.list.length > (page + 1) * perPage ? `?page=${page + 1}` : null;
      const items = shown.map((n) => ({ guid: `${n}`, title: `Item ${n}`, timestamp: isDated ? n * 86_400 : null }));
      const date = ({ timestamp }) => (isDated ? new Date(timestamp * 1000).toISOString() : "");
      const html = items.map((item) => `<li id="${item.guid}"><b>${item.title}</b><i>${date(item)}</i></li>`);
      response.end(script ? JSON.stringify({ items, next }) : html.join("") + (next ? `<a href="${next}">` : ""));
    },
  });
  const code = `const { webstr, preexists, lengthLeft } = JSON.parse(fs.readFileSync(process.argv.at(-1), "utf8"));
    const { items, next } = JSON.parse(webstr);
    const unknown = items.filter(({ guid }) => !preexists.some((known) => known.guid.value === guid));
    console.log(JSON.stringify({ items: ${script}, continuation: next }))`;
  const how = script ? { extractor: [process.execPath, "-e", code] } : { selectors: SELECTORS };
  const source = { label: "a", origin: origin.url("/list"), "fetch-length": 2, "max-length": 5, ...how, ...keys };
  const folder = configWith([source]);
  const watching = await watch(folder, options);
  const publish = (next) => {
    site.list = next;
    return watching.news();
  };
  const reconfigure = (changed) => watch(writeFiles(folder, { "feeds.json": [{ ...source, ...changed }] }));
  return { ...watching, folder, origin, site, publish, reconfigure };
}

describe.each([
  ["one page", {}],
  ["pages", { perPage: 2 }],
  ["a script that prints its archive", { script: "items" }],
  ["a script that prints each page", { script: "items", perPage: 2 }],
  ["a script that leaves out what it knows", { script: "unknown", perPage: 2 }],
  ["such a script with dates", { script: "unknown", perPage: 2, isDated: true }],
])("with %s", (_, kind) => {
  test("the first check fills the feed silently, and later ones announce every new item", async () => {
    const { news, publish, ids } = await watchList(down(20, 1), { "max-length": 4 }, kind);
    expect([await news(), await ids(), await news()]).toEqual([[], "20 19 18 17", []]);
    expect([await publish(down(28, 1)), await ids()]).toEqual([added(...range(21, 28)), "28 27 26 25"]);
    expect(await news()).toEqual([]);
  });
});

test("a later check stops at the first page that has a known item", async () => {
  const { news, publish, origin } = await watchList(down(20, 1), {}, { perPage: 2 });
  await news();
  expect(origin.requests.splice(0)).toHaveLength(3);
  await publish(down(23, 1));
  expect(origin.requests).toHaveLength(2);
});

test("a script that stops at lengthLeft gives its news in turns, and its past is no news", async () => {
  const script = "unknown.slice(0, lengthLeft)";
  const { news, publish } = await watchList(down(20, 1), { "max-length": 12 }, { script, isDated: true, perPage: 4 });
  expect([await news(), await news()]).toEqual([[], []]);
  const rounds = [await publish(down(25, 1)), await news(), await news(), await news()];
  expect(rounds).toEqual([added(24, 25), added(22, 23), added(21), []]);
});

test("a script whose first page only leads on still gives its news", async () => {
  const script = "items.filter(({ guid }) => guid !== '0')";
  const { news, publish } = await watchList([0, 2, 1], {}, { script, perPage: 1 });
  await news();
  expect(await publish([0, 3, 2, 1])).toEqual(added(3));
});

test("backfill announces the first max-length items, and the rest never", async () => {
  const { news } = await watchList(down(9, 1), {}, { options: { backfill: true } });
  expect([await news(), await news()]).toEqual([added(5, 6, 7, 8, 9), []]);
});

test("a long list that grows at its end gives its newest items, and its news", async () => {
  const { news, publish, ids } = await watchList(range(1, 20), {}, { isDated: true });
  expect([await news(), await ids()]).toEqual([[], "20 19 18 17 16"]);
  expect(await publish(range(1, 21))).toEqual(added(21));
});

test("an item is old only if it is dated before all known ones, kept or not", async () => {
  const { news, publish } = await watchList([20, 19, 10], { "max-length": 1 }, { isDated: true });
  await news();
  expect(await publish([20, 15, 10, 9])).toEqual(added(15));
});

test("a coming event is new, though it is sooner than all known ones", async () => {
  const { news, publish } = await watchList([90_002, 90_003], {}, { isDated: true });
  await news();
  expect(await publish([90_001, 90_002, 90_003])).toEqual(added(90_001));
});

test("a pinned item does not hide the news below it", async () => {
  const { news, publish } = await watchList([1, ...down(20, 2)], {}, { perPage: 5 });
  await news();
  expect(await publish([1, ...down(24, 2)])).toEqual(added(21, 22, 23, 24));
});

test.each([false, true])("pinned items do not hide the news on later pages (dated: %s)", async (isDated) => {
  const { news, publish } = await watchList([1, 2, ...down(99, 3)], {}, { perPage: 20, isDated });
  await news();
  expect(await publish([1, 2, ...down(144, 3)])).toEqual(added(...range(100, 144)));
  expect(await news()).toEqual([]);
});

test("an old item that moves up into the first page leads to no further page", async () => {
  const { news, publish, origin } = await watchList(down(20, 1), {}, { perPage: 5 });
  await news();
  await publish(down(19, 1));
  expect(origin.requests).toHaveLength(2);
});

test("a later page that fails loses no news, and causes no flood", async () => {
  const { news, publish, origin, status } = await watchList(down(20, 1), {}, { perPage: 2 });
  await news();
  const serve = origin.routes["*"];
  origin.routes["*"] = (request, response) => (request.url.includes("page") ? answer(500) : serve)(request, response);
  expect([await publish(down(23, 1)), (await status()).error.code]).toEqual([[], "HttpStatus"]);
  origin.routes["*"] = serve;
  expect(await news()).toEqual(added(21, 22, 23));
});

test("selectors that give other ids start afresh and silently, and others carry on", async () => {
  const { news, site, reconfigure } = await watchList([2, 1]);
  await news();
  site.list = [3, 2, 1];
  expect(await (await reconfigure({ selectors: { ...SELECTORS, author: "u" } })).news()).toEqual(added(3));
  const other = await reconfigure({ selectors: { item: "li", guid: "b" } });
  expect([await other.news(), await other.ids()]).toEqual([[], "Item 3 Item 2 Item 1"]);
});

async function watchPage(body, path, keys) {
  const origin = await startOrigin({ "*": body });
  const selectors = { item: "p", title: "a", link: "a@href", pubDate: "i" };
  const folder = configWith([{ label: "a", origin: origin.url(path), selectors, ...keys?.(origin) }]);
  return { ...(await watch(folder)), origin };
}

const postsOn = (date, ...numbers) => numbers.map((n) => `<p><a href="/${n}">Post ${n}</a><i>${date}</i>`).join("");

describe("redesigns", () => {
  test("a link that is no longer found fails the check by name, and nothing is announced once it is", async () => {
    const { news, origin, status, watcher } = await watchPage(postsOn("", 2, 1), "/");
    await news();
    origin.routes["*"] = postsOn("", 3, 2, 1).replaceAll("href", "data-href");
    expect(await news()).toEqual([]);
    expect((await status()).error).toEqual({ code: "NoItems", message: expect.stringContaining("selectors.link") });
    expect((await watcher.storedFeed("a")).items).toHaveLength(2);
    origin.routes["*"] = postsOn("", 3, 2, 1);
    expect(await news()).toEqual([`added ${origin.url("/3")}`]);
  });

  test("another field is a warning, which stays while the page is unchanged", async () => {
    const page = { etag: '"1"', date: "" };
    const { news, status, origin } = await watchPage(({ headers }, response) => {
      if (headers["if-none-match"] === page.etag) response.writeHead(304).end();
      else response.writeHead(200, { etag: page.etag }).end(postsOn(page.date, 1));
    }, "/");
    const warning = 'selectors.pubDate, "i", finds nothing in any item';
    for (const etag of [undefined, '"1"', '"1"']) {
      await news();
      expect([origin.requests.at(-1).headers["if-none-match"], await status()]).toMatchObject([
        etag,
        { warning, itemCount: 1 },
      ]);
    }
    Object.assign(page, { etag: '"2"', date: "2024-01-01" });
    expect([await news(), (await status()).warning]).toEqual([[], null]);
  });

  test("selectors that read the same items better announce no edits", async () => {
    const { news, site, reconfigure } = await watchList([2, 1]);
    await news();
    site.list = [3, 2, 1];
    const other = await reconfigure({ selectors: { ...SELECTORS, description: "b" } });
    expect(await other.news()).toEqual(added(3));
    expect((await other.watcher.storedFeed("a")).items.map(({ summary }) => summary)).toEqual([
      "Item 3",
      "Item 2",
      "Item 1",
    ]);
  });
});

test("a relative date is fixed when its item is first seen, kept or not", async () => {
  const page = (age) => postsOn(`${age} hours ago`, 2) + postsOn("9 hours ago", 1);
  const { news, origin, watcher } = await watchPage(page(6), "/", () => ({ "max-length": 1 }));
  await news();
  const before = await watcher.storedFeed("a");
  origin.routes["*"] = page(12);
  expect([await news(), await watcher.storedFeed("a")]).toEqual([[], before]);
});

test.each([
  ["2024-03-05 20:00", "2024-03-05", "2024-03-04"],
  ["5 minutes ago", "yesterday", "3 days ago"],
])("after %s, an item of %s is new, and one of %s is not", async (known, late, early) => {
  const { news, origin } = await watchPage(postsOn(known, 2), "/");
  await news();
  origin.routes["*"] = postsOn(late, 3, 2) + postsOn(early, 1);
  expect(await news()).toEqual([`added ${origin.url("/3")}`]);
});

test("a JSON source is followed like a page", async () => {
  const json = { item: ".", title: "name", link: "/i/{id}" };
  const { news, origin, status } = await watchPage("[]", "/", () => ({ selectors: null, json }));
  await news();
  origin.routes["*"] = '[{ "id": 1, "name": "One" }]';
  expect([await news(), (await status()).kind]).toEqual([[`added ${origin.url("/i/1")}`], "json"]);
});

describe("scrapyard's cache", () => {
  const cached = (n) => ({
    guid: { value: `${n}`, permalink: false },
    title: `Item ${n}`,
    description: "Old",
    comments: null,
  });
  const withCache = async (cache, kind) => {
    const watching = await watchList(down(9, 8), {}, kind);
    mkdirSync(join(watching.folder, "a"));
    writeFiles(watching.folder, { "a/cache.json": cache });
    return watching;
  };

  test.each([{}, { script: "unknown" }])(
    "is the history of a first check with %j, and is not announced",
    async (kind) => {
      const { news, ids, publish, watcher } = await withCache([8, 7, 6].map(cached), {
        ...kind,
        options: { backfill: true },
      });
      expect([await news(), await ids()]).toEqual([added(9), "9 8 7 6"]);
      expect((await watcher.storedFeed("a")).items[1].summary).toBe("Old");
      expect(await publish(down(10, 6))).toEqual(added(10));
    },
  );

  test("is the history of a plain feed too", async () => {
    const origin = await startOrigin({ "/feed": rss([9, 8]) });
    const folder = configWith([{ label: "a", origin: origin.url() }]);
    mkdirSync(join(folder, "a"));
    writeFiles(folder, { "a/cache.json": [8, 7].map((n) => ({ ...cached(n), timestamp: n * 86_400 })) });
    const { news, ids } = await watch(folder, { backfill: true });
    expect([await news(), await ids()]).toEqual([added(9), "9 8 7"]);
    origin.routes["/feed"] = rss([10, 9, 8]);
    expect([await news(), await ids()]).toEqual([added(10), "10 9 8 7"]);
  });

  test("fails the check if it is broken, and says where", async () => {
    const { news, status } = await withCache([{ title: [] }]);
    await news();
    expect((await status()).error.message).toMatch(
      /cache\.json: must be a list of items, but \[0\]\.title must be text/,
    );
  });
});

describe("edits", () => {
  test("an edit is an update, once, and a change of date is none", async () => {
    const post = (title, date) => `<p><a href="/1">${title}</a><i>${date}</i>`;
    const { news, origin, watcher } = await watchPage(post("Frist", "2024-01-01"), "/");
    await news();
    origin.routes["*"] = post("Frist", "2024-01-02");
    expect(await news()).toEqual([]);
    origin.routes["*"] = post("First", "2024-01-03");
    expect([await news(), await news()]).toEqual([[`updated ${origin.url("/1")}`], []]);
    expect((await watcher.storedFeed("a")).items).toMatchObject([{ title: "First", published: "2024-01-01" }]);
  });

  test.each([
    "preexists[0]",
    '{ guid: "1" }',
    "{ ...full, content: null }",
    "{ ...full, author: null }",
    "{ ...full, enclosure: null }",
  ])("a script that repeats a known item as %s takes nothing from it", async (repeat) => {
    const code = `const { preexists } = JSON.parse(fs.readFileSync(process.argv.at(-1), "utf8"));
      const full = { guid: "1", title: "A", description: "Short", content: "<p>Long</p>", author: "Desk", enclosure: "/a.mp3" };
      console.log(JSON.stringify({ items: [preexists.length ? ${repeat} : full] }))`;
    const { news, watcher } = await watchPage("", "/", () => ({ selectors: null, extractor: ["node", "-e", code] }));
    expect([await news(), await news()]).toEqual([[], []]);
    expect((await watcher.storedFeed("a")).items).toMatchObject([{ contentHtml: "<p>Long</p>" }]);
  });

  test("the first of the items under one link is not announced again once it is cut", async () => {
    const log = (...versions) => versions.map((n) => `<p><a href="/log">Version ${n}</a>`).join("");
    const { news, origin } = await watchPage(log(1), "/", () => ({ "max-length": 2 }));
    await news();
    const counts = [];
    for (const body of [log(2, 1), log(3, 2, 1), log(3, 2, 1)]) {
      origin.routes["*"] = body;
      counts.push((await news()).length);
    }
    expect(counts).toEqual([1, 1, 0]);
  });
});

describe("addresses", () => {
  const POST = '<p><a href="#post1">A</a>';

  test.each([
    "/threads/12345/",
    "/threads/a-question.1234567/",
    "/blog/top-10-things-of-the-year/",
    "/blog/the-secret-of-good-bread",
    "/wiki/List_of_Things_in_the_Year_2024",
    "/wiki/%D0%9D%D0%BE%D0%B2%D0%BE%D1%81%D1%82%D0%B8",
    "/viewtopic.php?f=2&t=12345",
    "/?page=news",
  ])("links to %s are kept, from the page itself and from a feed there", async (path) => {
    const { news, origin, watcher } = await watchPage(POST, path);
    await news();
    const url = `${origin.url(path)}#post1`;
    expect(await watcher.storedFeed("a")).toMatchObject({ homePageUrl: origin.url(path), items: [{ id: url, url }] });

    origin.routes["*"] = rss([
      `<item><title>A</title><link>${url.replaceAll("&", "&amp;")}</link></item>`,
      "<item><link>#post2</link></item>",
    ]);
    const feed = await watch(configWith([{ label: "b", origin: origin.url(path) }]));
    expect((await feed.watcher.getFeed("b")).items).toMatchObject([{ url }, { url: `${origin.url(path)}#post2` }]);
  });

  test("a page behind a password is linked to without it", async () => {
    const withPassword = (origin) => ({ origin: origin.url("/list").replace("//", "//me:hunter2@") });
    const { origin, watcher } = await watchPage(POST, "/list", withPassword);
    const feed = await watcher.getFeed("a");
    expect(feed.items).toMatchObject([{ url: origin.url("/list#post1") }]);
    expect(JSON.stringify(feed)).not.toContain("hunter2");
  });

  test.each(["/list?k=opensesame", "/list?page=2&pin=48151623", "/list?sid=5"])(
    "a link on %s inherits no query, so its id stays when that changes",
    async (path) => {
      const { origin, watcher } = await watchPage(POST, path);
      expect((await watcher.getFeed("a")).items).toMatchObject([{ id: origin.url("/list#post1") }]);
    },
  );

  test("a token that was sent in a header stays out of the public feed where the page repeats it", async () => {
    const headers = { Authorization: "Bearer Zx81kQ0vB7mT", Cookie: "lang=english; sid=3pLw9sYd77Qa" };
    const body = '<p><a href="/1?sid=3pLw9sYd77Qa&n=1">In english for Zx81kQ0vB7mT</a>';
    const { origin, watcher } = await watchPage(body, "/", () => ({ headers }));
    expect((await watcher.getFeed("a")).items).toMatchObject([{ title: "In english for Zx81kQ0vB7mT" }]);
    const feed = await watcher.storedFeed("a", { public: true });
    expect(feed.items).toMatchObject([{ title: "In english for [removed]", url: origin.url("/1?n=1") }]);
    expect(JSON.stringify(feed)).not.toMatch(/Zx81|3pLw/);
  });

  test("a permanent move is remembered, takes no headers to another site, and is dropped if it fails", async () => {
    const elsewhere = await startOrigin({ "/new": POST });
    const moved = answer(301, { location: elsewhere.url("/new") });
    const { news, origin } = await watchPage(moved, "/", () => ({ headers: { "x-key": "k" } }));
    await news();
    await news();
    expect(origin.requests).toHaveLength(1);
    expect(elsewhere.requests.map(({ headers }) => headers["x-key"])).toEqual([undefined, undefined]);
    elsewhere.routes["/new"] = answer(404);
    await news();
    await news();
    expect(origin.requests).toHaveLength(2);
  });
});
