import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { run, start } from "./command.ts";
import { IS_SQLITE, select } from "./database.ts";
import { configWith, item, manySources, range, rss, startOrigin } from "./origin.ts";

const soon = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });
const ofTheFile = test.runIf(IS_SQLITE);
const BACKFILL = ["--config", ".", "--backfill"];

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

test.each(["refresh", "watch --once"])("three runs of %s on one new store announce each item once", async (command) => {
  const { origin, folder, expected } = await manySources(60, 5);
  const results = await Promise.all(range(1, 3).map(() => run(folder, [...command.split(" "), ...BACKFILL])));
  expect(results).toMatchObject(Array(3).fill({ status: 0, stderr: "" }));
  expect(keysOf(results)).toEqual(expected);
  expect(origin.requests).toHaveLength(command === "refresh" ? 180 : 60);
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
