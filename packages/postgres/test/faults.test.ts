import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { listen } from "../../../testing/loopback.ts";
import { range, rss, startOrigin } from "../../watch/test/origin.ts";
import { ownServer, posted, soon, startWorker } from "./workers.ts";

const FEEDS = 1000;
const WORKERS = 3;
/** Each feed gains an item in each round. `FAULT_ROUNDS=20` makes a long run. */
const ROUNDS = Number(process.env.FAULT_ROUNDS ?? 2);
const KILLS_IN_A_ROUND = 3;
const TIMEOUT_MS = 150_000 * ROUNDS;

async function startFleet() {
  const site = { items: 0, requests: 0, overlaps: 0 };
  const open = new Set();
  const base = await listen(async ({ url }, response) => {
    site.requests++;
    if (open.has(url)) site.overlaps++;
    open.add(url);
    await sleep(10);
    open.delete(url);
    response.end(rss(range(1, site.items)));
  });
  const hook = await startOrigin({ "/hook": "" });
  const sources = range(1, FEEDS).map((n) => ({ label: `s${n}`, origin: `${base}/${n}`, interval: 8 }));
  const settings = { "request-timeout": 5, "host-concurrency": 12, targets: { hook: { url: hook.url("/hook") } } };
  const add = () => startWorker(sources, settings);
  site.items = 1;
  return { site, hook, add, workers: range(1, WORKERS).map(add) };
}

/** Waits until every item so far has come, and expects each source's to have first come in order. */
async function expectAll(hook, items) {
  await soon(() => expect(hook.requests.length).toBeGreaterThanOrEqual(FEEDS * items), 120_000);
  await soon(() => expect(new Set(posted(hook)).size).toBe(FEEDS * items), 120_000);
  const bySource = new Map(range(1, FEEDS).map((n) => [`s${n}`, []]));
  for (const [label, id] of [...new Set(posted(hook))].map((key) => key.split(" "))) bySource.get(label).push(+id);
  expect([...bySource.values()]).toEqual(Array(FEEDS).fill(range(1, items)));
}

test("three workers that start at once announce each item of 1,000 feeds once, in order", {
  timeout: TIMEOUT_MS,
}, async () => {
  const { site, hook, workers } = await startFleet();
  for (const round of range(1, ROUNDS)) {
    site.items = round;
    await soon(() => expect(hook.requests.length).toBeGreaterThan(FEEDS * (round - 0.5)), 120_000);
  }
  await expectAll(hook, ROUNDS);
  for (const { child } of workers) child.kill("SIGTERM");
  expect(await Promise.all(workers.map(({ result }) => result))).toMatchObject(
    Array(WORKERS).fill({ status: 0, stderr: "" }),
  );
  expect([hook.requests.length, site.overlaps]).toEqual([FEEDS * ROUNDS, 0]);
});

test("kill -9 at random, and a crash of the database, lose no item of 1,000 feeds", {
  timeout: TIMEOUT_MS,
}, async () => {
  const server = await ownServer();
  const { site, hook, add, workers } = await startFleet();
  const killed = [];
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  for (const round of range(1, ROUNDS)) {
    site.items = round;
    for (const kill of range(1, KILLS_IN_A_ROUND)) {
      // Each fault comes amid checks and deliveries, however slow the machine is.
      const mark = FEEDS * (round - 1 + (kill - random()) / (KILLS_IN_A_ROUND + 1));
      await soon(() => expect(hook.requests.length).toBeGreaterThan(mark), 120_000);
      if (round === Math.ceil(ROUNDS / 2) && kill === KILLS_IN_A_ROUND) {
        await server.stop("immediate");
        await sleep(1500);
        await server.start();
      }
      const [victim] = workers.splice(Math.floor(random() * WORKERS), 1, add());
      victim.child.kill("SIGKILL");
      killed.push(victim);
    }
  }
  await expectAll(hook, ROUNDS);
  // Only what a killed worker had in hand may come twice, which is at most eight changes.
  expect(hook.requests.length - FEEDS * ROUNDS).toBeLessThanOrEqual(killed.length * 8);
  expect(workers.map(({ child }) => child.exitCode)).toEqual(Array(WORKERS).fill(null));
  const lines = [...workers, ...killed].flatMap(({ output }) => output.stderr.split("\n").filter(Boolean));
  const others = lines.filter((line) => !/cannot be reached: .*Waiting for it\.$/.test(line));
  expect(others.length).toBeLessThan(lines.length);
  // On a busy machine, the origin may be late.
  expect(others.filter((line) => !line.includes(": Timeout: "))).toEqual([]);
});
