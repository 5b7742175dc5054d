import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { writeFiles } from "../../../testing/folder.ts";
import { bin, isolated, run, start } from "./command.ts";
import { execute, IS_SQLITE, select } from "./database.ts";
import { configWith, hang, item, range, rss, startOrigin, watch } from "./origin.ts";

const soon = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });
const ofTheFile = test.runIf(IS_SQLITE);
const BACKFILL = ["--config", ".", "--backfill"];

async function manySources(count, items) {
  const origin = await startOrigin({ "*": rss(range(1, items)) });
  const folder = configWith(range(1, count).map((n) => ({ label: `s${n}`, origin: origin.url(`/${n}`) })));
  const expected = range(1, count).flatMap((source) => range(1, items).map((id) => `s${source} ${id}`));
  return { origin, folder, expected: expected.sort() };
}
const keysOf = (results) =>
  results.flatMap(({ changes }) => changes.map(({ source, item }) => `${source} ${item.id}`)).sort();

test("kill -9 at any moment loses nothing, and repeats at most the change in hand", { timeout: 180_000 }, async () => {
  const { origin, folder, expected } = await manySources(200, 15);
  const results = [];
  const kills = range(0, 7);
  for (const round of kills) {
    const before = origin.requests.length;
    const { child, result, changes } = start(folder, ["watch", ...BACKFILL]);
    // The first kill comes as the store is being made, and the rest among checks and deliveries.
    if (round === 0 && IS_SQLITE) await soon(() => expect(existsSync(join(folder, "moonfeed.db"))).toBe(true));
    else if (round < 4) await soon(() => expect(origin.requests.length).toBeGreaterThan(before + 5));
    else await soon(() => expect(changes().length).toBeGreaterThan(5));
    await sleep(round * 3);
    child.kill("SIGKILL");
    results.push(await result);
  }
  expect(keysOf(results).length).toBeGreaterThan(0);
  results.push(await run(folder, ["watch", "--once", ...BACKFILL]));
  expect(results.at(-1)).toMatchObject({ status: 0, stderr: "" });
  expect([...new Set(keysOf(results))]).toEqual(expected);
  expect(keysOf(results).length).toBeLessThanOrEqual(expected.length + kills.length);
});

test("a check's lock holds while its process lives, and not a moment longer", async () => {
  const { origin, folder } = await manySources(1, 1);
  origin.routes["/1"] = hang;
  const first = start(folder, ["watch", ...BACKFILL]);
  await soon(() => expect(origin.requests).toHaveLength(1));
  origin.routes["/1"] = rss([1]);
  expect(await run(folder, ["watch", "--once", ...BACKFILL])).toMatchObject({ status: 0, ids: [] });
  first.child.kill("SIGKILL");
  await first.result;
  expect((await run(folder, ["watch", "--once", ...BACKFILL])).ids).toEqual(["1"]);
});

test("a change whose delivery is killed is delivered by the next run, and by none before", async () => {
  const { origin, folder } = await manySources(1, 2);
  origin.routes["/hook"] = hang;
  const first = start(folder, ["watch", ...BACKFILL, "--webhook", origin.url("/hook")]);
  await soon(() => expect(origin.requests).toHaveLength(2));
  const hook = ["--webhook", origin.url("/right")];
  origin.routes["/right"] = "";
  const posted = () =>
    origin.requests.filter(({ path }) => path === "/right").map(({ body }) => JSON.parse(body).item.id);
  await run(folder, ["refresh", ...BACKFILL, ...hook]);
  expect(posted()).toEqual([]);
  first.child.kill("SIGKILL");
  await first.result;
  await run(folder, ["watch", "--once", ...BACKFILL, ...hook]);
  expect(posted()).toEqual(["1", "2"]);
});

test.each(["refresh", "watch --once"])("three runs of %s on one new store announce each item once", async (command) => {
  const { origin, folder, expected } = await manySources(60, 5);
  const results = await Promise.all(range(1, 3).map(() => run(folder, [...command.split(" "), ...BACKFILL])));
  expect(results).toMatchObject(Array(3).fill({ status: 0, stderr: "" }));
  expect(keysOf(results)).toEqual(expected);
  expect(origin.requests).toHaveLength(command === "refresh" ? 180 : 60);
});

ofTheFile.each([
  [
    "a newer version's store",
    "pragma journal_mode = wal; create table later (x); pragma user_version = 99",
    "StoreTooNew",
  ],
  ["another program's database", "create table other (x)", "StoreUnusable"],
])("%s is refused, untouched", async (_, sql, code) => {
  const { origin, folder } = await manySources(1, 1);
  execute(folder, sql);
  const snapshot = () => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "hex")]);
  const before = snapshot();
  expect(await run(folder, ["refresh", ...BACKFILL])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(code),
  });
  expect(snapshot()).toEqual(before);
  expect(origin.requests).toEqual([]);
});

ofTheFile.each([
  ["sources", "state", "cast(x'7b22ff' as text)"],
  ["sources", "state", "'{\"cut'"],
  ["sources", "followers", "cast(x'ff' as text)"],
  ["items", "print", "cast(x'c328' as text)"],
  ["items", "print", "'null'"],
  ["items", "sort_at", "cast(x'ff' as text)"],
  ["deliveries", "json", "cast(x'ff' as text)"],
  ["deliveries", "target", "cast(x'ff' as text)"],
])("a damaged value in %s.%s is StoreUnusable (%s)", async (table, column, value) => {
  const { folder } = await manySources(1, 1);
  const refresh = () => run(folder, ["refresh", ...BACKFILL, "--exec", "exit 1"]);
  await refresh();
  execute(folder, `update ${table} set ${column} = ${value}`);
  expect(await refresh()).toMatchObject({ status: 2, stderr: expect.stringMatching(/StoreUnusable: .* damaged/) });
});

test("a damaged item is StoreUnusable when it is read", async () => {
  const { folder } = await manySources(1, 1);
  const { watcher, news } = await watch(folder);
  await news();
  execute(folder, `update items set json = ${IS_SQLITE ? "cast(x'ff' as text)" : "'{'"}`);
  await expect(watcher.storedFeed("s1")).rejects.toMatchObject({ code: "StoreUnusable" });
  await expect(watcher.mergedFeed()).rejects.toMatchObject({ code: "StoreUnusable" });
});

ofTheFile("where libsql has no binary, parsing works and watching says what is missing", async () => {
  const { folder } = await manySources(1, 1);
  writeFiles(folder, {
    "feed.xml": rss([1]),
    "bsd.cjs": 'Object.defineProperty(process, "platform", { value: "freebsd" })',
  });
  const moonfeed = (...args) => isolated(folder, process.execPath, ["-r", "./bsd.cjs", bin, ...args]).result;
  expect(await moonfeed("detect", "feed.xml")).toMatchObject({ status: 0, stdout: "RSS 2.0\n" });
  expect(await moonfeed("watch", "--config", ".")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^moonfeed: StoreUnusable: .*libsql.*freebsd[^\n]*\n$/),
  });
});

ofTheFile("processes that write and checkpoint at once leave one whole file, and a log that stays small", async () => {
  const origin = await startOrigin({ "*": rss(range(1, 10).map((n) => item(n, "x".repeat(50_000)))) });
  const folder = configWith([]);
  let largest = 0;
  const logBytes = () => statSync(join(folder, "moonfeed.db-wal"), { throwIfNoEntry: false })?.size ?? 0;
  const timer = setInterval(() => {
    largest = Math.max(largest, logBytes());
  }, 5);
  const urlsOf = (n) => range(1, 80).map((feed) => origin.url(`/${n}/${feed}`));
  const results = await Promise.all(range(1, 3).map((n) => run(folder, ["refresh", "--config", ".", ...urlsOf(n)])));
  clearInterval(timer);
  expect(results).toMatchObject(Array(3).fill({ status: 0, stderr: "" }));
  expect(largest).toBeLessThan(statSync(join(folder, "moonfeed.db")).size * 0.7);
  await run(folder, ["status", "--config", "."]);
  expect(readdirSync(folder).filter((name) => name.startsWith("moonfeed.db"))).toEqual(["moonfeed.db"]);
  expect(select(folder, "select *, (select count(*) from items) from pragma_integrity_check")).toEqual(["ok", 2400]);
});

ofTheFile("a check writes only the items that have changed", async () => {
  const { origin, folder } = await manySources(1, 20);
  const { news } = await watch(folder);
  await news();
  execute(
    folder,
    "create table written (place); create trigger note after update on items begin insert into written values (1); end",
  );
  origin.routes["*"] = rss([21, item(20, "Edited"), ...range(1, 19)]);
  expect(await news()).toEqual(["updated 20", "added 21"]);
  expect(select(folder, "select count(*) from written")).toEqual([1]);
});
