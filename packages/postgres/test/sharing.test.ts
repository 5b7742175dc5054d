import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { folderWith, writeFiles } from "../../../testing/folder.ts";
import { sourceFromUrl } from "../../watch/src/index.ts";
import { run, start } from "../../watch/test/command.ts";
import { execute, select } from "../../watch/test/database.ts";
import { answer, configWith, hang, range, rss, startOrigin, watch } from "../../watch/test/origin.ts";
import { HERE, ownServer, posted, soon, startWorker } from "./workers.ts";

const sourcesAt = (origin, count, keys = {}) =>
  range(1, count).map((n) => ({ label: `s${n}`, origin: origin.url(`/${n}`), ...keys }));

test("workers share the checks, and keep a host's limit between them", async () => {
  let [open, most] = [0, 0];
  const origin = await startOrigin({
    "*": async (_, response) => {
      most = Math.max(most, ++open);
      await sleep(60);
      open--;
      response.end(rss([1]));
    },
  });
  const counts = [0, 0, 0];
  const settings = { concurrency: 2, "host-concurrency": 3 };
  const all = await Promise.all(
    counts.map((_, n) => watch(configWith(sourcesAt(origin, 90), settings), { onCheck: () => counts[n]++ })),
  );
  for (const { watcher } of all) watcher.start();
  await soon(() => expect(counts[0] + counts[1] + counts[2]).toBe(90));
  expect([origin.requests.length, most]).toEqual([90, 3]);
  expect(counts.filter((count) => count > 0).length).toBeGreaterThan(1);
});

test("a host with a long backlog holds up no other", async () => {
  const [slow, quick] = [await startOrigin({ "*": hang }), await startOrigin({ "*": rss([1]) })];
  const other = { label: "z", origin: quick.url().replace("127.0.0.1", "localhost") };
  const { watcher, ids } = await watch(configWith([...sourcesAt(slow, 600), other], { "host-concurrency": 2 }));
  watcher.start();
  await soon(async () => expect(await ids("z")).toBe("1"));
  expect(slow.requests.length).toBeLessThanOrEqual(2);
});

test("a pause that one worker is asked for holds for all", async () => {
  const origin = await startOrigin({ "/1": rss([1]), "*": rss([]), "/hook": answer(429, { "retry-after": "600" }) });
  const folder = () =>
    configWith(sourcesAt(origin, 20, { interval: 0.3 }), { targets: { hook: { url: origin.url("/hook") } } });
  const all = await Promise.all(range(1, 3).map(() => watch(folder(), { backfill: true, deliver: {} })));
  const [{ watcher }] = all;
  for (const one of all) one.watcher.start();
  await soon(async () => expect(await watcher.targets()).toMatchObject([{ pausedUntil: expect.any(Number) }]));
  origin.routes["*"] = rss([1]);
  await soon(async () => expect(await watcher.targets()).toMatchObject([{ pending: 20 }]));
  await sleep(1200);
  expect(posted(origin)).toHaveLength(1);
  origin.routes["/hook"] = "";
  await watcher.retry();
  await soon(() => expect(new Set(posted(origin)).size).toBe(20));
});

test("the check and the delivery that a killed worker had in hand are taken over", async () => {
  const origin = await startOrigin({ "/1": rss([2, 1]), "/2": hang, "/hook": hang });
  const worker = () => startWorker(sourcesAt(origin, 2), { targets: { hook: { url: origin.url("/hook") } } });
  const first = worker();
  await soon(() => expect(origin.requests).toHaveLength(3));
  expect(select("", "select count(*) from job where state = 'active' and name like 'deliveries%'")).toEqual([1]);
  Object.assign(origin.routes, { "/2": rss([1]), "/hook": "" });
  worker();
  first.child.kill("SIGKILL");
  await soon(() => expect(posted(origin).sort()).toEqual(["s1 1", "s1 1", "s1 2", "s2 1"]));
});

test("a worker that is stopped gives its jobs back", async () => {
  const origin = await startOrigin({ "*": hang });
  const { watcher } = await watch(configWith(sourcesAt(origin, 6), { "host-concurrency": 4 }));
  watcher.start();
  await soon(() => expect(origin.requests).toHaveLength(4));
  await watcher.stop();
  expect(select("", "select count(*) filter (where state = 'active'), count(*) from job")).toEqual([0, 6]);
});

test("a refresh on a machine with no targets leaves the workers' targets their changes", async () => {
  const origin = await startOrigin({ "*": rss([1]) });
  startWorker(sourcesAt(origin, 1), { targets: { hook: { url: origin.url("/hook") } } });
  await soon(() => expect(posted(origin)).toEqual(["s1 1"]));
  origin.routes["*"] = rss([2, 1]);
  expect((await run(configWith(sourcesAt(origin, 1)), ["refresh", ...HERE])).ids).toEqual(["2"]);
  await soon(() => expect(posted(origin)).toEqual(["s1 1", "s1 2"]));
});

test("a script runs only on the worker whose configuration has it", async () => {
  const origin = await startOrigin({ "*": rss([1]) });
  const code = `fs.writeFileSync("ran", ""); console.log(JSON.stringify({ items: [{ title: "Mine" }] }))`;
  const script = { label: "script", origin: "x", fetch: false, extractor: [process.execPath, "-e", code] };
  const folders = [configWith(sourcesAt(origin, 3)), configWith([...sourcesAt(origin, 3), script])];
  const workers = folders.map((folder) => start(folder, ["watch", ...HERE, "--backfill"]));
  await soon(() => expect(workers[1].changes().map(({ source }) => source)).toContain("script"));
  await soon(() => expect(origin.requests).toHaveLength(3));
  expect(folders.map((folder) => existsSync(join(folder, "ran")))).toEqual([false, true]);
});

test("workers whose feeds.json differ, under one host name and path, keep each other's sources", async () => {
  const origin = await startOrigin({ "*": rss([1]) });
  const folder = configWith([]);
  const refreshWith = async (...labels) => {
    writeFiles(folder, { "feeds.json": labels.map((label) => ({ label, origin: origin.url(`/${label}`) })) });
    const { news, watcher } = await watch(folder);
    return news().finally(() => watcher.close());
  };
  await refreshWith("a", "both");
  await refreshWith("b", "both");
  await refreshWith("b");
  origin.routes["*"] = rss([2, 1]);
  expect(await refreshWith("a", "both")).toEqual(["added 2", "added 2"]);

  expect((await run(folder, ["unsubscribe", "b", ...HERE])).stdout).toBe("Unsubscribed from b\n");
  expect(await refreshWith("b")).toEqual([]);
});

test("workers whose feeds.json differ check the sources that they share one at a time", async () => {
  const [open, overlaps] = [new Set(), []];
  const origin = await startOrigin({
    "*": async ({ url }, response) => {
      if (open.has(url)) overlaps.push(url);
      open.add(url);
      await sleep(20);
      open.delete(url);
      response.end(rss([1]));
    },
  });
  const folders = [5, 6, 7].map((count) => configWith(sourcesAt(origin, count, { interval: 0.05 })));
  const all = await Promise.all(folders.map((folder) => watch(folder, { backfill: true })));
  for (const { watcher } of all) watcher.start();
  await soon(() => expect(origin.requests.length).toBeGreaterThan(100));
  await soon(() => expect(all.flatMap(({ changes }) => changes)).toHaveLength(7));
  expect(overlaps).toEqual([]);
});

test("a check is dropped if another has been stored while a restart had freed its lock", async () => {
  await ownServer();
  const origin = await startOrigin();
  const folder = configWith(sourcesAt(origin, 1));
  const [slow, quick] = [await watch(folder, { backfill: true }), await watch(folder, { backfill: true })];
  origin.routes["*"] = async (_, response) => {
    origin.routes["*"] = rss([2, 1]);
    execute(
      "",
      `select pg_terminate_backend(pid, 5000) from pg_locks where locktype = 'advisory' and mode = 'ExclusiveLock'`,
    );
    await quick.watcher.refresh();
    response.end(rss([1]));
  };
  expect((await slow.watcher.refresh()).checks).toMatchObject([{ outcome: "skipped" }]);
  expect([await slow.ids("s1"), slow.changes.length + quick.changes.length]).toEqual(["2 1", 2]);
});

test("a worker needs no feeds.json, and follows what others subscribe to", async () => {
  const origin = await startOrigin({ "*": rss([1]) });
  const worker = start(folderWith(), ["watch", "--backfill"]);
  const { watcher } = await watch(configWith([]), { deliver: {} });
  await watcher.add(sourceFromUrl(origin.url("/0"), { allowPrivate: true }));
  await soon(() => expect(worker.changes()).toHaveLength(1));
  await Promise.all(range(1, 20).map((n) => watcher.add(sourceFromUrl(origin.url(`/${n}`), { allowPrivate: true }))));
  await soon(() => expect(worker.changes()).toHaveLength(21));
  expect(JSON.parse((await run(folderWith(), ["status", "--json"])).stdout)).toHaveLength(21);
});

test("the queues of a configuration that nobody runs any more are deleted", async () => {
  const origin = await startOrigin({ "*": hang });
  const startWith = async (count) => {
    const { watcher } = await watch(configWith(sourcesAt(origin, count)), { deliver: {} });
    const before = origin.requests.length;
    watcher.start();
    await soon(() => expect(origin.requests).toHaveLength(before + count));
    await watcher.close();
  };
  await startWith(1);
  execute("", "update queue set updated_on = now() - interval '1 day'; update job set state = 'active'");
  await startWith(2);
  expect(select("", "select count(*) from queue")).toEqual([1]);
});
