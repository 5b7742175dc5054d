import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { run, start } from "./command.ts";
import { execute, select } from "./database.ts";
import { configWith, item, rss, startOrigin, watch } from "./origin.ts";
import { feedOf, PAGES, PLAIN, post, SITE, SOURCES } from "./stores/site.ts";

// The site is behind a loopback proxy, and no name is looked up.
vi.mock("node:dns", () => ({ default: { lookup: (_host, _options, done) => done(new Error("No look-ups")) } }));

/** These stores were made by the release of format 1. No later release may rewrite them. */
const restore = (folder, name) => execute(folder, readFileSync(new URL(`stores/${name}.sql`, import.meta.url), "utf8"));

async function storedSite() {
  const site = { pages: { ...PAGES }, etag: '"1"' };
  const proxy = await startOrigin({
    "*": ({ url, headers }, response) =>
      headers["if-none-match"] === site.etag
        ? response.writeHead(304).end()
        : response.writeHead(200, { etag: site.etag }).end(site.pages[new URL(url).pathname]),
  });
  vi.stubEnv("http_proxy", proxy.base);
  onTestFinished(() => vi.unstubAllEnvs());
  const folder = configWith(SOURCES);
  restore(folder, "format-1-site");
  return { site, proxy, folder };
}

test("a store of format 1 keeps its items, its pending change and its memory", async () => {
  const origin = await startOrigin({ "/feed": rss([4, item(3, "Edited"), 2, 1]) });
  const folder = configWith([{ label: "a", origin: origin.url(), "max-length": 2 }]);
  // It was made from a feed of items 1 and 2, then 1 to 3.
  restore(folder, "format-1");
  const { watcher, ids, news, status } = await watch(folder);
  expect(await status()).toMatchObject({ title: "News", itemCount: 2, cutCount: 1, pending: 1 });
  await watcher.updateIndex();
  expect((await watcher.listItems({ query: "item 2" })).items).toMatchObject([{ item: { id: "2" } }]);
  expect(await ids()).toBe("3 2");
  const changes = await news();
  // The edit may take the place of the pending change, if that has not gone yet.
  expect(changes.filter((change) => change !== "updated 3")).toEqual(["added 3", "added 4"]);
  expect(await ids()).toBe("4 3");
});

test("pending changes go to the first targets that run, but for one that had them already", async () => {
  const { folder } = await storedSite();
  const got = { exec: [], webhook: [], later: [] };
  const deliver = (...names) => Object.fromEntries(names.map((name) => [name, ({ item }) => got[name].push(item.id)]));
  await (await watch(folder, { deliver: {} })).news();
  await (await watch(folder, { deliver: deliver("exec", "webhook") })).news();
  await (await watch(folder, { deliver: deliver("later") })).news();
  expect(got).toEqual({ exec: ["4"], webhook: ["3", "4"], later: [] });
});

test("validators and the order of items are kept", async () => {
  const { folder, proxy } = await storedSite();
  const { watcher, ids } = await watch(folder, { deliver: {} });
  expect(await ids("plain")).toBe("4 3 2 9");
  await watcher.refresh();
  expect(proxy.requests.find(({ path }) => path === `${SITE}/feed`).headers["if-none-match"]).toBe('"1"');
});

test("items that lost their links are mended, unannounced, though the feed has not changed", async () => {
  const { folder } = await storedSite();
  const { watcher, changes } = await watch(folder);
  expect((await watcher.storedFeed("camel")).items).toMatchObject([{ url: null }]);
  await watcher.refresh();
  expect((await watcher.storedFeed("camel")).items).toMatchObject([
    { url: `${SITE}/r/ProgrammingLanguages/comments/1` },
  ]);
  expect(changes.filter(({ source }) => source !== "plain")).toEqual([]);
});

test("nothing is announced again, however it is read now, and the next edit is", async () => {
  const { folder, site } = await storedSite();
  const { news, ids } = await watch(folder);
  expect(await news()).toEqual(["added 3", "added 4"]);
  site.etag = '"2"';
  expect(await news()).toEqual([]);
  expect(await ids("plain")).toBe("4 3 2 9");
  site.etag = '"3"';
  site.pages["/feed"] = feedOf([post(5), ...PLAIN.slice(0, -1), post(2, { body: "Edited" })]);
  site.pages["/list"] += '<li><a href="/c">C</a>';
  expect((await news()).sort()).toEqual(["added 5", `added ${SITE}/c`, "updated 2"]);
});

test("a kill during the migration leaves format 1 whole, and the next run migrates it", async () => {
  const COPIES = 3000;
  const folder = configWith([]);
  restore(folder, "format-1-site");
  execute(
    folder,
    `pragma journal_mode = wal;
    with recursive n(id) as (select 10 union all select id + 1 from n where id < ${COPIES + 9})
      insert into sources (id, label, state) select n.id, 's' || n.id, state from n, sources where label = 'plain';
    insert into contents select s.id, channel, seen, items from sources s, contents
      where s.id >= 10 and source_id = (select id from sources where label = 'plain')`,
  );
  const { child, result } = start(folder, ["status", "--config", "."]);
  const logged = () => statSync(join(folder, "moonfeed.db-wal"), { throwIfNoEntry: false })?.size ?? 0;
  await vi.waitFor(() => expect(logged()).toBeGreaterThan(0), { timeout: 30_000, interval: 1 });
  child.kill("SIGKILL");
  await result;
  expect(select(folder, "select user_version, (select count(*) from contents) from pragma_user_version")).toEqual([
    1,
    COPIES + 3,
  ]);

  expect(await run(folder, ["status", "--config", "."])).toMatchObject({ status: 0, stderr: "" });
  // Each copy knows five items and keeps four. The other two sources have three between them, and the page two other ids.
  expect(select(folder, "select count(*), count(json), (select count(*) from deliveries) from items")).toEqual([
    (COPIES + 1) * 5 + 5,
    (COPIES + 1) * 4 + 3,
    2,
  ]);
});
