import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "libsql";
import { expect, test, vi } from "vitest";
import { run, start } from "./command.ts";
import { configWith, hang, item, range, rss, startOrigin, watch } from "./origin.ts";

const soon = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });
const BACKFILL = ["--config", ".", "--backfill"];

async function manySources(count, items) {
  const origin = await startOrigin({ "*": rss(range(1, items)) });
  const folder = configWith(range(1, count).map((n) => ({ label: `s${n}`, origin: origin.url(`/${n}`) })));
  const expected = range(1, count).flatMap((source) => range(1, items).map((id) => `s${source} ${id}`));
  return { origin, folder, expected: expected.sort() };
}
const keysOf = (results) =>
  results.flatMap(({ changes }) => changes.map(({ source, item }) => `${source} ${item.id}`)).sort();

function execute(folder, sql) {
  const database = new Sqlite(join(folder, "moonfeed.db"));
  database.exec(sql);
  database.close();
}

test("kill -9 at any moment loses nothing, and repeats at most the change in hand", async () => {
  const { origin, folder, expected } = await manySources(200, 15);
  const results = [];
  const kills = range(0, 7);
  for (const round of kills) {
    const before = origin.requests.length;
    const { child, result, changes } = start(folder, ["watch", ...BACKFILL]);
    // The first kill comes as the store is being made, and the rest among checks and deliveries.
    if (round === 0) await soon(() => expect(existsSync(join(folder, "moonfeed.db"))).toBe(true));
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

test("a check's lease holds while its process lives, and not a moment longer", async () => {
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
  expect((await run(folder, ["refresh", ...BACKFILL])).ids).toEqual([]);
  first.child.kill("SIGKILL");
  await first.result;
  expect((await run(folder, ["watch", "--once", ...BACKFILL])).ids).toEqual(["1", "2"]);
});

test.each(["refresh", "watch --once"])("three runs of %s on one new store announce each item once", async (command) => {
  const { origin, folder, expected } = await manySources(60, 5);
  const results = await Promise.all(range(1, 3).map(() => run(folder, [...command.split(" "), ...BACKFILL])));
  expect(results).toMatchObject(Array(3).fill({ status: 0, stderr: "" }));
  expect(keysOf(results)).toEqual(expected);
  expect(origin.requests).toHaveLength(command === "refresh" ? 180 : 60);
});

test.each([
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

test("a store of format 1 keeps its items, its pending change and its memory", async () => {
  const origin = await startOrigin({ "/feed": rss([4, item(3, "Edited"), 2, 1]) });
  const folder = configWith([{ label: "a", origin: origin.url(), "max-length": 2 }]);
  // It was made from a feed of items 1 and 2, then 1 to 3. No later release may rewrite this file.
  execute(folder, readFileSync(new URL("stores/format-1.sql", import.meta.url), "utf8"));
  const { ids, news, status } = await watch(folder);
  expect(await status()).toMatchObject({ title: "News", itemCount: 2, pending: 1 });
  expect(await ids()).toBe("3 2");
  expect(await news()).toEqual(["added 3", "updated 3", "added 4"]);
});
