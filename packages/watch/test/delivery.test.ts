import { expect, test, vi } from "vitest";
import { configWith, rss, startOrigin, watch } from "./origin.ts";

async function twoSources() {
  const origin = await startOrigin({ "/a": rss([2, 1]), "/b": rss([4, 3]) });
  return { origin, folder: configWith(["a", "b"].map((label) => ({ label, origin: origin.url(`/${label}`) }))) };
}

test("a failed change holds back its source's later ones, no other source's, and is not repeated where it arrived", async () => {
  const { folder } = await twoSources();
  const [first, second, faults] = [[], [], []];
  let isDown = true;
  const deliver = {
    first: ({ item }) => first.push(item.id),
    second: ({ item }) => {
      if (isDown && item.id === "1") throw new Error("down");
      second.push(item.id);
    },
  };
  const { watcher } = await watch(folder, { backfill: true, deliver, onFault: (...fault) => faults.push(fault) });
  expect((await watcher.checkDue()).undelivered).toEqual(["a"]);
  expect(faults).toEqual([[{ code: "DeliveryFailed", message: "down" }, "a"]]);
  expect(await watcher.status()).toMatchObject([{ pending: 2 }, { pending: 0 }]);
  isDown = false;
  watcher.start();
  await vi.waitFor(() => expect(second).toEqual(["3", "4", "1", "2"]), { timeout: 20_000 });
  expect(first.toSorted()).toEqual(["1", "2", "3", "4"]);
});

test("a delivery that never ends holds up neither other sources nor a stop, and stays pending", async () => {
  const { folder } = await twoSources();
  const got = [];
  const deliver = { test: ({ source, item }) => (source === "a" ? new Promise(() => {}) : got.push(item.id)) };
  const { watcher } = await watch(folder, { backfill: true, deliver });
  watcher.start();
  await vi.waitFor(() => expect(got).toEqual(["3", "4"]), { timeout: 20_000 });
  await watcher.stop();
  expect(await (await watch(folder)).news()).toEqual(["added 1", "added 2"]);
});

test("a watcher with no targets queues changes only for one that has some", async () => {
  const { folder, origin } = await twoSources();
  const silent = await watch(folder, { deliver: {} });
  await silent.news();
  origin.routes["/a"] = rss([5]);
  await silent.news();
  const announcing = await watch(folder);
  expect(await announcing.news()).toEqual([]);
  origin.routes["/a"] = rss([6]);
  await silent.news();
  expect(await announcing.news()).toEqual(["added 6"]);
});
