import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadConfig, openWatcher, sourceFromUrl } from "../src/index.ts";
import { Limiter } from "../src/schedule/limiter.ts";
import { loopTime } from "../src/schedule/next-check.ts";
import { readState } from "../src/store/state.ts";
import { execute } from "./database.ts";
import { answer, configWith, hang, range, rss, startOrigin, watch } from "./origin.ts";

const MONDAY_NOON = Date.UTC(2024, 0, 1, 12);
const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const soon = (check) => vi.waitFor(check, { timeout: 20_000 });

async function watchOn(route, keys = {}, options = {}) {
  const origin = await startOrigin({ "/feed": route });
  return { origin, ...(await watch(configWith([{ label: "a", origin: origin.url(), ...keys }]), options)) };
}

function freezeClock() {
  vi.useFakeTimers({ toFake: ["Date"], now: MONDAY_NOON });
  onTestFinished(() => vi.useRealTimers());
}

test.each([
  ["its interval", rss([]), 10 * MINUTE],
  ["a longer ttl", rss([], "<ttl>90</ttl>"), 90 * MINUTE, null],
  ["the interval that the user wrote, whatever the ttl", rss([], "<ttl>90</ttl>"), 10 * MINUTE],
  ["its interval, if the ttl is shorter", rss([], "<ttl>1</ttl>"), HOUR, null],
  ["a day, if the ttl is absurd", rss([], "<ttl>999999</ttl>"), 24 * HOUR, null],
  ["skipped hours", rss([], "<skipHours><hour>12</hour><hour>13</hour></skipHours>"), 2 * HOUR],
  ["skipped days", rss([], "<skipDays><day>Monday</day></skipDays>"), 12 * HOUR],
  [
    "its interval, if all hours are skipped",
    rss(
      [],
      `<skipHours>${range(0, 23)
        .map((hour) => `<hour>${hour}</hour>`)
        .join("")}</skipHours>`,
    ),
    10 * MINUTE,
  ],
  ["Retry-After", answer(429, { "retry-after": "7200" }), 2 * HOUR],
])("a source is next checked after %s", async (_, route, wait, interval = 600) => {
  freezeClock();
  const { watcher, origin, status } = await watchOn(route, { interval });
  await watcher.checkDue();
  expect((await status()).nextCheckAt).toBe(MONDAY_NOON + wait);
  vi.setSystemTime(MONDAY_NOON + wait * 0.9);
  await watcher.checkDue();
  await watcher.getFeed("a");
  expect(origin.requests).toHaveLength(1);
  vi.setSystemTime(MONDAY_NOON + wait);
  await watcher.checkDue();
  expect(origin.requests).toHaveLength(2);
});

test("a run from cron that is a moment early still checks", async () => {
  freezeClock();
  const { watcher } = await watchOn(rss([]));
  await watcher.checkDue();
  vi.advanceTimersByTime(HOUR - 2000);
  expect((await watcher.checkDue()).checks).toHaveLength(1);
});

test("the loop spreads the next checks of sources over a tenth of their interval", () => {
  const source = sourceFromUrl("https://example.org/", { intervalSeconds: 1000 });
  const seconds = range(0, 49).map((n) => {
    const state = { ...readState(null, source), checkedAt: MONDAY_NOON - n };
    return Math.round((loopTime(source, state, MONDAY_NOON) - MONDAY_NOON) / 1000);
  });
  expect(seconds.filter((second) => second < 1000 || second > 1100)).toEqual([]);
  expect(new Set(seconds).size).toBeGreaterThan(25);
});

test("a clock that is set back stalls neither checks nor deliveries, and new items stay on top", async () => {
  freezeClock();
  const undated = (id) => `<item><guid isPermaLink="false">${id}</guid></item>`;
  const got = [];
  let isDown = true;
  const deliver = { chat: ({ item }) => (isDown ? Promise.reject(new Error("down")) : got.push(item.id)) };
  const { watcher, origin, ids } = await watchOn(rss([undated("a")]), {}, { deliver, backfill: true });
  watcher.start();
  await soon(async () => expect(await watcher.targets()).toMatchObject([{ error: { message: "down" } }]));
  isDown = false;
  origin.routes["/feed"] = rss([undated("a"), undated("b")]);
  vi.setSystemTime(MONDAY_NOON - 20 * MINUTE);
  await soon(() => expect(got).toEqual(["a", "b"]));
  expect(await ids()).toBe("b a");
});

test.each([
  ["lets it rest", { restWhenIdle: true }, {}],
  ["checks it less often", {}, { intervalSeconds: 3600 }],
])("another loop on the store that %s does not slow a source", async (_, options, changed) => {
  const origin = await startOrigin({ "/feed": rss([1]) });
  const folder = configWith([{ label: "a", origin: origin.url(), interval: 0.1, "idle-limit": 0.05 }]);
  const config = await loadConfig(folder);
  const other = await openWatcher({ ...config, sources: [{ ...config.sources[0], ...changed }] }, options);
  onTestFinished(() => other.close());
  other.start();
  (await watch(folder)).watcher.start();
  await soon(() => expect(origin.requests.length).toBeGreaterThan(12));
});

test("a loop that starts with a shorter interval does not wait out the time that another stored", async () => {
  const origin = await startOrigin({ "/feed": rss([1]) });
  const folder = configWith([{ label: "a", origin: origin.url() }]);
  await (await watch(folder)).news();
  const config = await loadConfig(folder);
  const watcher = await openWatcher({ ...config, sources: [{ ...config.sources[0], intervalSeconds: 0.1 }] });
  onTestFinished(() => watcher.close());
  watcher.start();
  await soon(() => expect(origin.requests.length).toBeGreaterThan(2));
});

test("a disabled source is served from the store, and checked only by name", async () => {
  const { watcher, origin, status } = await watchOn(rss([1]), { enabled: false });
  await Promise.all([watcher.checkDue(), watcher.refresh(), watcher.getFeed("a"), watcher.requestAll()]);
  expect(origin.requests).toEqual([]);
  await watcher.refresh(["a"]);
  expect(await status()).toMatchObject({ health: "disabled", nextCheckAt: null, itemCount: 1 });
});

test("a request for all wakes resting subscriptions, though the store failed during the one before", async () => {
  freezeClock();
  const origin = await startOrigin({ "/feed": rss([1]) });
  const folder = configWith([]);
  const { watcher, status } = await watch(folder, { restWhenIdle: true });
  await watcher.add({ label: "a", origin: origin.url(), "idle-limit": 600 });
  await watcher.getFeed("a");
  vi.advanceTimersByTime(HOUR);
  expect((await status()).health).toBe("resting");
  execute(folder, "alter table sources rename to away");
  await expect(watcher.requestAll()).rejects.toMatchObject({ code: "StoreUnusable" });
  execute(folder, "alter table away rename to sources");
  await watcher.requestAll();
  expect((await status()).health).toBe("ok");
});

test("feeds that hang do not starve others on their host", async () => {
  const origin = await startOrigin({ "*": hang, "/ok": rss([1]) });
  const sources = [...range(1, 9), "ok"].map((name) => ({ label: `${name}`, origin: origin.url(`/${name}`) }));
  const { watcher, ids } = await watch(configWith(sources, { "request-timeout": 500 }));
  watcher.start();
  await soon(async () => expect(await ids("ok")).toBe("1"));
});

test("failures double the wait, up to six hours, and a success ends that", async () => {
  freezeClock();
  const { watcher, origin, status } = await watchOn(answer(500));
  const hours = [];
  for (const attempt of range(1, 6)) {
    if (attempt === 6) origin.routes["/feed"] = rss([]);
    await watcher.refresh();
    hours.push(((await status()).nextCheckAt - MONDAY_NOON) / HOUR);
  }
  expect(hours).toEqual([1, 2, 4, 6, 6, 1]);
});

test("410 stops a source until it is refreshed by name", async () => {
  freezeClock();
  const { watcher, origin, status } = await watchOn(answer(410));
  await watcher.checkDue();
  expect(await status()).toMatchObject({ health: "gone", nextCheckAt: null });
  vi.advanceTimersByTime(1000 * HOUR);
  await Promise.all([watcher.checkDue(), watcher.refresh(), watcher.getFeed("a")]);
  expect(origin.requests).toHaveLength(1);
  origin.routes["/feed"] = rss([]);
  await watcher.refresh(["a"]);
  expect((await status()).health).toBe("ok");
});

test("a stale feed is refreshed once for all who wait, and falls back to the stored copy", async () => {
  freezeClock();
  const { watcher, origin } = await watchOn(rss([1]));
  const counts = async () =>
    (await Promise.all(range(1, 5).map(() => watcher.getFeed("a")))).map(({ items }) => items.length);
  expect(await counts()).toEqual([1, 1, 1, 1, 1]);
  expect(await counts()).toEqual([1, 1, 1, 1, 1]);
  expect(origin.requests).toHaveLength(1);
  vi.advanceTimersByTime(HOUR);
  origin.routes["/feed"] = answer(500);
  expect(await counts()).toEqual([1, 1, 1, 1, 1]);
  expect(origin.requests).toHaveLength(2);
  await expect(watcher.getFeed("b")).rejects.toMatchObject({ code: "UnknownSource" });
});

test("the loop polls until it is stopped, and can be started again", async () => {
  const { watcher, origin, changes, ids } = await watchOn(rss([1]), { interval: 0.1 });
  watcher.start();
  await soon(async () => expect(await ids()).toBe("1"));
  await watcher.stop();
  origin.routes["/feed"] = rss([2, 1]);
  await sleep(1300);
  expect(await ids()).toBe("1");
  watcher.start();
  await soon(() => expect(changes).toMatchObject([{ item: { id: "2" } }]));
});

test("a stop ends a hanging check, which is not the source's failure", async () => {
  const { watcher, origin, status } = await watchOn(hang);
  watcher.start();
  await soon(() => expect(origin.requests).toHaveLength(1));
  await watcher.stop();
  expect(await status()).toMatchObject({ health: "new", failures: 0 });
});

test("a source that nobody asks for rests, until somebody does", async () => {
  freezeClock();
  const { watcher, origin, status } = await watchOn(
    rss([1]),
    { interval: 60, "idle-limit": 600 },
    { restWhenIdle: true },
  );
  watcher.start();
  await soon(async () => expect((await status()).health).toBe("ok"));
  vi.advanceTimersByTime(HOUR);
  await sleep(1300);
  expect(await status()).toMatchObject({ health: "resting", nextCheckAt: null });
  expect(origin.requests).toHaveLength(1);
  await watcher.getFeed("a");
  expect(origin.requests).toHaveLength(2);
  vi.advanceTimersByTime(2 * MINUTE);
  await soon(() => expect(origin.requests).toHaveLength(3));
});

test.each([
  [{}, 4],
  [{ concurrency: 3, "host-concurrency": 10 }, 3],
])("with %j, one host has %i requests at a time", async (settings, limit) => {
  let open = 0;
  let most = 0;
  const slowly = async (_, response) => {
    most = Math.max(most, ++open);
    await sleep(150);
    open--;
    response.end(rss([]));
  };
  const origin = await startOrigin({ "*": slowly });
  const { watcher } = await watch(
    configWith(
      range(1, 12).map((n) => ({ label: `s${n}`, origin: origin.url(`/${n}`) })),
      settings,
    ),
  );
  expect((await watcher.checkDue()).checks).toHaveLength(12);
  expect(most).toBe(limit);
});

test("hosts take turns; an urgent check goes first, and one that hung before goes last", async () => {
  const order = [];
  const queue = new Limiter({ running: 1 }, { running: 1 }, async ({ name }) => order.push(name));
  for (const name of ["a1", "a2", "a3", "b1", "b2", "b3"]) {
    queue.add(name[0], { name, isUrgent: name === "b3", hasHung: name === "a2" });
  }
  await sleep(0);
  expect(order).toEqual(["a1", "b3", "b1", "a3", "b2", "a2"]);
});

test.each([
  [true, 32],
  [false, 4],
])("where a limit of 4 is soft (%s), stalled requests make room for %i in all", (isSoft, most) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let started = 0;
  const queue = new Limiter({ running: 16, isSoft }, { running: 4, isSoft }, () => new Promise(() => started++));
  for (const _ of range(1, 100)) queue.add("a", { canStall: true });
  expect(started).toBe(4);
  vi.advanceTimersByTime(HOUR);
  expect(started).toBe(most);
});
