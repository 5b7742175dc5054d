import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { writeFiles } from "../../../testing/folder.ts";
import { answer, configWith, hang, range, rss, startOrigin, watch } from "./origin.ts";

const article = (name) =>
  `<html><body><nav>Menu</nav><article>${range(1, 8)
    .map((n) => `<p>Part ${n} of ${name} tells, at some length, how the tide came in.</p>`)
    .join("")}</article></body></html>`;
const entry = (n, title = `Item ${n}`, more = "") =>
  `<item><guid isPermaLink="false">${n}</guid><title>${title}</title><link>/p/${n}</link><description>Teaser</description>${more}</item>`;
const feedOf = (...numbers) => rss(numbers.map((n) => entry(n)));

async function follow(routes, keys = {}, settings = {}, options = {}) {
  const origin = await startOrigin({ "*": (request, response) => response.end(article(request.url)), ...routes });
  const source = { label: "a", origin: origin.url(), "full-text": true, ...keys };
  const folder = configWith([source], settings);
  const watching = await watch(folder, options);
  const bodies = async ({ watcher } = watching) =>
    (await watcher.storedFeed("a")).items.map(
      ({ contentHtml }) => /Part 8 of (\S+)/.exec(contentHtml)?.[1] ?? contentHtml,
    );
  const fetched = () => origin.requests.map(({ path }) => path).filter((path) => path.startsWith("/p/"));
  const reconfigure = (changed) => watch(writeFiles(folder, { "feeds.json": [{ ...source, ...changed }] }));
  return { ...watching, origin, bodies, fetched, reconfigure };
}

test("each new item's page is fetched once, and its article outlasts edits", async () => {
  const { news, origin, bodies, fetched, watcher, changes } = await follow({ "/feed": feedOf(1) });
  expect([await news(), await bodies()]).toEqual([[], ["/p/1"]]);
  origin.routes["/feed"] = rss([entry(2), entry(1, "Edited")]);
  await watcher.refresh();
  expect(changes.splice(0).map(({ change, item }) => [change, item.summary, item.contentHtml])).toEqual([
    ["updated", "Teaser", expect.stringContaining("Part 8 of /p/1")],
    ["added", "Teaser", expect.stringContaining("Part 8 of /p/2")],
  ]);
  origin.routes["/feed"] = rss([entry(2, "Item 2", "<comments>/c</comments>")]);
  expect([await news(), await bodies(), fetched()]).toEqual([[], ["/p/2", "/p/1"], ["/p/1", "/p/2"]]);
});

test("a scraped item gets its article by a selector, and its edits are still seen", async () => {
  const page = (title) => `<li><a href="/p/1">${title}</a><p>Teaser</p>`;
  const selectors = { item: "li", title: "a", link: "a", description: "p" };
  const { news, origin, bodies, fetched } = await follow({ "/feed": page("A") }, { selectors, "full-text": "article" });
  expect([await news(), await news()]).toEqual([[], []]);
  origin.routes["/feed"] = page("B");
  expect([await news(), await bodies(), fetched()]).toEqual([[`updated ${origin.url("/p/1")}`], ["/p/1"], ["/p/1"]]);
});

test("turning it on or off announces nothing", async () => {
  const { news, origin, bodies, reconfigure } = await follow({ "/feed": feedOf(1) }, { "full-text": false });
  await news();
  origin.routes["/feed"] = feedOf(2, 1);
  const on = await reconfigure({ "full-text": true });
  expect([await on.news(), await bodies(on)]).toEqual([["added 2"], ["/p/2", "Teaser"]]);
  expect(await (await reconfigure({})).news()).toEqual([]);
});

test("a page that fails leaves the teaser and a warning, and is no news when it works again", async () => {
  const routes = { "/feed": feedOf(3, 2, 1), "/p/3": hang, "/p/2": answer(500) };
  const { news, origin, bodies, status } = await follow(routes, {}, { "request-timeout": 1.5 }, { backfill: true });
  expect([await news(), await bodies()]).toEqual([
    ["added 1", "added 2", "added 3"],
    ["Teaser", "Teaser", "/p/1"],
  ]);
  expect(await status()).toMatchObject({ error: null, warning: expect.stringContaining("full-text: 2 of 3 pages") });
  origin.routes["/p/2"] = article("/p/2");
  expect(await news()).toEqual([]);
});

test("a host that asks for a pause is left alone", async () => {
  const { news, fetched } = await follow(
    { "/feed": feedOf(...range(1, 9)), "*": answer(429) },
    {},
    { "host-concurrency": 1 },
  );
  await news();
  expect(fetched()).toHaveLength(2);
});

test("the pages of all sources keep to host-concurrency together", async () => {
  const load = { now: 0, most: 0 };
  const origin = await startOrigin({
    "*": async ({ url }, response) => {
      load.most = Math.max(load.most, ++load.now);
      await setTimeout(10);
      load.now--;
      response.end(url.startsWith("/p/") ? article(url) : feedOf(1, 2, 3));
    },
  });
  const sources = range(1, 4).map((n) => ({ label: `s${n}`, origin: origin.url(`/${n}`), "full-text": "article" }));
  await (await watch(configWith(sources, { "host-concurrency": 2, concurrency: 3 }))).news();
  expect(origin.requests).toHaveLength(16);
  expect(load.most).toBeLessThanOrEqual(2);
});

test("headers go to the origin's own site only, and a token in an article stays out of its change", async () => {
  const other = await startOrigin({ "*": article("elsewhere") });
  const feed = rss([entry(1), `<item><link>${other.url("/2")}</link></item>`]);
  const headers = { Authorization: "Bearer Zx81kQ0vB7mT" };
  const routes = { "/feed": feed, "/p/1": article("Zx81kQ0vB7mT") };
  const { watcher, changes, origin } = await follow(routes, { headers }, {}, { backfill: true });
  await watcher.refresh();
  expect([...origin.requests, ...other.requests].map((one) => Boolean(one.headers.authorization))).toEqual([
    true,
    true,
    false,
  ]);
  expect(JSON.stringify(changes)).toMatch(/Part 8 of \[removed\]/);
  expect(JSON.stringify([changes, await watcher.storedFeed("a", { public: true })])).not.toContain("Zx81");
});
