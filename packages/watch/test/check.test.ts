import { expect, onTestFinished, test, vi } from "vitest";
import { writeFiles } from "../../../testing/folder.ts";
import { checkSource, loadConfig, openStore } from "../src/index.ts";
import { answer, configWith, item, range, rss, startOrigin, watch } from "./origin.ts";

async function watchFeed(items, keys = {}, options = {}) {
  const origin = await startOrigin({ "/feed": rss(items) });
  const source = { origin: origin.url(), label: "a", ...keys };
  const folder = configWith([source]);
  const watching = await watch(folder, options);
  const publish = (next) => {
    origin.routes["/feed"] = Array.isArray(next) ? rss(next) : next;
    return watching.news();
  };
  const reconfigure = (changed) => watch(writeFiles(folder, { "feeds.json": [{ ...source, ...changed }] }));
  return { ...watching, origin, folder, publish, reconfigure };
}

test("the first check is silent, and later ones announce what is added or updated, oldest first", async () => {
  const { news, publish, ids } = await watchFeed([5]);
  expect(await news()).toEqual([]);
  expect(await publish([7, 6, item(5, "Edited"), 1])).toEqual(["added 1", "updated 5", "added 6", "added 7"]);
  expect(await news()).toEqual([]);
  expect(await ids()).toBe("7 6 5 1");
});

test("backfill announces the first check", async () => {
  const { news } = await watchFeed([2, 1], {}, { backfill: true });
  expect(await news()).toEqual(["added 1", "added 2"]);
});

test("the first check that succeeds is the silent one, even if the feed is empty", async () => {
  const { publish, status } = await watchFeed([]);
  expect(await publish(answer(500))).toEqual([]);
  expect(await status()).toMatchObject({ health: "failing", error: { code: "HttpStatus" }, lastSuccessAt: null });
  expect(await publish([1])).toEqual([]);
  expect(await status()).toMatchObject({ health: "ok", error: null, failures: 0, itemCount: 1 });

  const empty = await watchFeed([]);
  await empty.news();
  expect(await empty.publish([1])).toEqual(["added 1"]);
});

test("every new item counts, however short the feed is kept, and none that was cut comes again", async () => {
  const { news, publish, ids } = await watchFeed(range(1, 5), { "max-length": 2, "fetch-length": 1 });
  await news();
  expect(await publish(range(1, 9))).toEqual(["added 6", "added 7", "added 8", "added 9"]);
  expect(await publish([10])).toEqual(["added 10"]);
  expect(await ids()).toBe("10 9");
  expect(await publish([])).toEqual([]);
  expect(await publish(range(1, 10))).toEqual([]);
  expect(await ids()).toBe("10 9");
});

test("what has left the feed is forgotten only after thousands more, and what is listed never", async () => {
  const { watcher, origin } = await watchFeed([], { "max-length": 1 }, { deliver: {} });
  const added = async (items) => {
    origin.routes["/feed"] = rss(items);
    return (await watcher.refresh()).checks[0].added;
  };
  await added([1, 2, 3]);
  await added([1, ...range(1001, 2000)]);
  await added([1, ...range(2001, 3000)]);
  expect(await added([1, 2])).toBe(0);
  for (const from of range(3, 9)) await added([1, ...range(from * 1000 + 1, from * 1000 + 1000)]);
  expect(await added([1])).toBe(0);
  expect(await added([3])).toBe(1);

  await added(range(20_001, 28_000));
  await added([]);
  await added([1]);
  expect(await added(range(20_001, 28_000))).toBe(0);
});

test("an item with no date, or one in the future, stands where it was first seen; without sort all do", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: 3.5 * 86_400_000 });
  onTestFinished(() => vi.useRealTimers());
  const undated = '<item><guid isPermaLink="false">u</guid><title>U</title></item>';
  const sorted = await watchFeed([1, 3]);
  await sorted.news();
  await sorted.publish([1, 3, undated, 900]);
  expect(await sorted.ids()).toBe("u 900 3 1");
  vi.setSystemTime(6 * 86_400_000);
  await sorted.publish([2, 5, undated, 900, 1, 3]);
  expect(await sorted.ids()).toBe("5 u 900 3 2 1");
  const unsorted = await watchFeed([undated, 1, 3], { sort: false, label: "b" });
  await unsorted.news();
  await unsorted.publish([undated, 1, 3, 2]);
  expect(await unsorted.ids("b")).toBe("2 u 1 3");
});

test("where all items have one guid, the new one is announced, and each keeps an id of its own", async () => {
  const post = (title) => `<item><guid isPermaLink="false">same</guid><title>${title}</title></item>`;
  const { watcher, origin, changes } = await watchFeed([post("B"), post("A")]);
  const before = (await watcher.getFeed("a")).items;
  origin.routes["/feed"] = rss([post("C"), post("B")]);
  await watcher.refresh();
  expect(changes).toMatchObject([{ change: "added", item: { title: "C" } }]);
  const { items } = await watcher.storedFeed("a");
  expect(items.slice(1)).toEqual(before);
  expect(new Set(items.map(({ id }) => id)).size).toBe(3);
});

test("validators are sent back, and the version changes only with the feed", async () => {
  const { publish, origin, status, reconfigure } = await watchFeed([]);
  const headers = { etag: 'W/"1"', "last-modified": "Mon, 01 Jan 2024 00:00:00 GMT" };
  await publish((_, response) => response.writeHead(200, headers).end(rss([1])));
  const { version } = await status();
  await publish(answer(304));
  await publish([1]);
  expect(origin.requests[2].headers).toMatchObject({
    "if-none-match": 'W/"1"',
    "if-modified-since": headers["last-modified"],
  });
  expect((await status()).version).toBe(version);
  expect((await (await reconfigure({ title: "Mine" })).status()).version).not.toBe(version);
  await publish([2]);
  expect((await status()).version).not.toBe(version);
});

test("a failed check leaves the stored items", async () => {
  const { news, publish, ids, status } = await watchFeed([1]);
  await news();
  await publish("<!doctype html><html><body>Down for maintenance</body></html>");
  expect(await status()).toMatchObject({ health: "failing", error: { code: "UnknownFormat" } });
  expect(await ids()).toBe("1");
});

test("a greater max-length brings cut items back, unannounced", async () => {
  const { news, reconfigure } = await watchFeed([1, 2, 3], { "max-length": 1 });
  await news();
  const longer = await reconfigure({ "max-length": 5 });
  await longer.watcher.checkDue();
  expect([await longer.ids(), longer.changes]).toEqual(["3 2 1", []]);
});

test("another feed under the same label starts afresh and silently", async () => {
  const { publish, origin, reconfigure } = await watchFeed([]);
  await publish((_, response) => response.writeHead(200, { etag: '"1"' }).end(rss([1, 2])));
  origin.routes["/other"] = rss([7, 8]);
  const other = await reconfigure({ origin: origin.url("/other") });
  await other.watcher.checkDue();
  expect(origin.requests[1].headers["if-none-match"]).toBeUndefined();
  expect([await other.ids(), other.changes]).toEqual(["8 7", []]);
});

test("the same feed at a new origin carries on", async () => {
  const { news, origin, reconfigure } = await watchFeed([1, 2]);
  await news();
  origin.routes["/new"] = rss([3, item(2, "Edited")]);
  const moved = await reconfigure({ origin: origin.url("/new") });
  expect(await moved.news()).toEqual(["updated 2", "added 3"]);
  expect(await moved.ids()).toBe("3 2 1");
});

test("a permanent move is remembered, and a temporary one is not", async () => {
  const { publish, news, origin } = await watchFeed([]);
  origin.routes["/new"] = rss([1]);
  await publish(answer(302, { location: "/new" }));
  await publish(answer(301, { location: "/new" }));
  await news();
  expect(origin.requests.map(({ path }) => path)).toEqual(["/feed", "/new", "/feed", "/new", "/new"]);
});

test("credentials and headers go to a remembered move on the origin's own site, and to no other", async () => {
  const elsewhere = await startOrigin({ "/feed": rss([1]) });
  const origin = await startOrigin({ "/feed": answer(301, { location: "/new" }), "/new": rss([1]) });
  const source = { label: "a", origin: origin.url().replace("//", "//me:pw@"), headers: { "X-Key": "k" } };
  const { news } = await watch(configWith([source]));
  await news();
  origin.routes["/new"] = answer(308, { location: elsewhere.url() });
  await news();
  await news();
  const sent = ({ requests }) => requests.map(({ headers }) => `${headers.authorization} ${headers["x-key"]}`);
  expect(sent(origin)).toEqual(Array(3).fill(`Basic ${btoa("me:pw")} k`));
  expect(sent(elsewhere)).toEqual(Array(2).fill("undefined undefined"));
});

test("when a remembered move stops working, the origin is asked again", async () => {
  const { publish, news, origin } = await watchFeed([]);
  origin.routes["/new"] = rss([1]);
  await publish(answer(301, { location: "/new" }));
  origin.routes["/new"] = answer(404);
  await publish([2, 1]);
  expect(await news()).toEqual(["added 2"]);
});

test("a script's lengthLeft is fetch-length for each interval that has passed", async () => {
  const code = `const { lengthLeft } = JSON.parse(fs.readFileSync(process.argv.at(-1), "utf8"));
    console.log(JSON.stringify({ items: [{ guid: lengthLeft }] }))`;
  const extractor = [process.execPath, "-e", code];
  const { publish } = await watchFeed([], { extractor, "fetch-length": 2, "max-length": 7, interval: 100 });
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  expect([await publish([]), await publish([])]).toEqual([[], []]);
  vi.advanceTimersByTime(350_000);
  expect(await publish([])).toEqual(["added 6"]);
  vi.advanceTimersByTime(9_000_000);
  expect(await publish([])).toEqual(["added 7"]);
});

test("one source can be checked with no watcher, and a watcher delivers what it found", async () => {
  const { news, origin, folder, watcher, changes } = await watchFeed([1]);
  await news();
  origin.routes["/feed"] = rss([2, 1]);
  const config = await loadConfig(folder);
  const store = openStore(config);
  expect(await checkSource(store, config.sources[0], config)).toMatchObject({ outcome: "changed", added: 1 });
  await store.close();
  expect((await watcher.checkDue()).checks).toEqual([]);
  expect(changes).toMatchObject([{ source: "a", change: "added", item: { id: "2" } }]);
});
