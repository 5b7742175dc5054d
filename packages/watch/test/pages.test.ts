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
  return { ...watching, origin, site, publish, reconfigure };
}

describe.each([
  ["one page", {}],
  ["pages", { perPage: 2 }],
  ["a script that prints its archive", { script: "items" }],
  ["a script that prints each page", { script: "items", perPage: 2 }],
  ["a script that leaves out what it knows", { script: "unknown", perPage: 2 }],
  ["a script that stops at lengthLeft", { script: "unknown.slice(0, lengthLeft)", isDated: true }],
])("the past of %s", (_, kind) => {
  test("fills the feed by fetch-length, and is never announced", async () => {
    const { news, publish, ids, reconfigure } = await watchList(down(20, 1), {}, kind);
    for (const kept of ["20 19", "20 19 18 17", "20 19 18 17 16", "20 19 18 17 16"]) {
      expect([await news(), await ids()]).toEqual([[], kept]);
    }
    expect([await publish(down(21, 1)), await ids()]).toEqual([added(21), "21 20 19 18 17"]);
    const longer = await reconfigure({ "max-length": 12, "fetch-length": 12 });
    expect([await longer.news(), await longer.ids()]).toEqual([[], down(21, 10).join(" ")]);
  });

  test("does not hide news that takes several scrapes", async () => {
    // Where a script leaves known items out, only dates show where the news ends.
    const isDated = kind.script?.startsWith("unknown");
    const { news, publish } = await watchList(down(20, 1), { "max-length": 12 }, { ...kind, isDated });
    await news();
    const rounds = [await publish(down(25, 1)), await news(), await news(), await news()];
    expect(rounds).toEqual([added(24, 25), added(22, 23), added(21), []]);
  });
});

test("backfill announces the past as it is taken", async () => {
  const { news } = await watchList(down(9, 1), {}, { options: { backfill: true } });
  expect([await news(), await news(), await news(), await news()]).toEqual([added(8, 9), added(6, 7), added(5), []]);
});

test("a long list that grows at its end gives its newest items, and its news", async () => {
  const { news, publish, ids } = await watchList(range(1, 20), {}, { isDated: true });
  expect([await news(), await ids()]).toEqual([[], "20 19"]);
  expect(await publish(range(1, 21))).toEqual(added(21));
});

test("an old item that moves up when another is deleted is no news", async () => {
  const { news, publish } = await watchList(down(20, 1), { "fetch-length": 5 }, { perPage: 5 });
  await news();
  expect(await publish([20, ...down(18, 1)])).toEqual([]);
});

test("a pinned item does not hide the news below it", async () => {
  const { news, publish } = await watchList([1, ...down(20, 2)], { "fetch-length": 5 }, { perPage: 5 });
  await news();
  expect(await publish([1, ...down(24, 2)])).toEqual(added(21, 22, 23, 24));
});

test("selectors that give other ids start afresh and silently, and others carry on", async () => {
  const { news, site, reconfigure } = await watchList([2, 1]);
  await news();
  site.list = [3, 2, 1];
  expect(await (await reconfigure({ selectors: { ...SELECTORS, author: "u" } })).news()).toEqual(added(3));
  const other = await reconfigure({ selectors: { item: "li", guid: "b" } });
  expect([await other.news(), await other.ids()]).toEqual([[], "Item 3 Item 2"]);
});

async function watchPage(body, path, keys) {
  const origin = await startOrigin({ "*": body });
  const selectors = { item: "p", title: "a", link: "a@href", pubDate: "i" };
  const folder = configWith([{ label: "a", origin: origin.url(path), selectors, ...keys?.(origin) }]);
  return { ...(await watch(folder)), origin };
}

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
    const feed = await watch(configWith([{ label: "a", origin: origin.url(path) }]));
    expect((await feed.watcher.getFeed("a")).items).toMatchObject([{ url }, { url: `${origin.url(path)}#post2` }]);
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
