import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { writeFiles } from "../../../testing/folder.ts";
import { bin, isolated, run, start } from "./command.ts";
import { execute, IS_SQLITE, select } from "./database.ts";
import { hang, item, manySources, range, rss, watch } from "./origin.ts";

const soon = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });
const ofTheFile = test.runIf(IS_SQLITE);
const BACKFILL = ["--config", ".", "--backfill"];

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
