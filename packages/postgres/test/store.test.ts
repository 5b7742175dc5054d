import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../testing/folder.ts";
import { startReceiver } from "../../watch/test/chat/services.ts";
import { run, start } from "../../watch/test/command.ts";
import { execute, select } from "../../watch/test/database.ts";
import { configWith, item, range, rss, startOrigin, watch } from "../../watch/test/origin.ts";
import { HERE, ownServer, posted, soon, startWorker } from "./workers.ts";

/** Takes the test's database out of the environment, and gives it. */
function withoutDatabase() {
  const url = process.env.MOONFEED_DATABASE;
  process.env.MOONFEED_DATABASE = "";
  return url;
}

describe("naming the database", () => {
  test("every command takes --database, and makes no file", async () => {
    const url = withoutDatabase();
    const origin = await startOrigin({ "/feed": rss([1]) });
    const home = folderWith();
    const args = (...given) => [...given, ...HERE, "--database", url];
    const moonfeed = async (...given) => (await run(home, args(...given))).stdout;
    expect(await moonfeed("subscribe", origin.url(), "--label", "a")).toMatch(/^Subscribed/);
    expect(await moonfeed("watch", "--once", "--backfill")).toContain("Item 1");
    origin.routes["/feed"] = rss([2]);
    expect(await moonfeed("refresh")).toContain("Item 2");
    expect(await moonfeed("status")).toMatch(/\na +feed +ok +2 /);
    expect(await moonfeed("retry")).toBe("Queued 0 changes again\n");
    const { output } = start(home, args("serve", "--port", "0"));
    await soon(() => expect(output.stderr).toContain("Serving 1 source"));
    expect(await moonfeed("unsubscribe", "a")).toBe("Unsubscribed from a\n");
    expect(["moonfeed.db", "feeds.json"].filter((name) => existsSync(join(home, name)))).toEqual([]);
  });

  test("the flag wins over the environment, and that over moonfeed.json", async () => {
    const url = withoutDatabase();
    const folder = configWith([], { database: `${url}_file` });
    const schemas = (suffix) => {
      process.env.MOONFEED_DATABASE = url + suffix;
      return select("", "select count(*) from pg_namespace where nspname = current_setting('search_path')")[0];
    };
    await run(folder, ["status", ...HERE]);
    expect([schemas("_file"), schemas("_env")]).toEqual([1, 0]);
    await run(folder, ["status", ...HERE, "--database", `${url}_flag`]);
    expect([schemas("_flag"), schemas("_env")]).toEqual([1, 0]);
    await run(folder, ["status", ...HERE]);
    expect(schemas("_env")).toBe(1);
  });

  test.each([
    ["a wrong password", (url) => url.replace(/:[^:@]+@/, ":s3cret@"), "password authentication failed"],
    ["one in the query", (url) => `${url}&password=s3cret`, "password authentication failed"],
    ["a bare / in it", (url) => url.replace(/:[^:@]+@/, ":1/s3cret@"), "write / as %2F"],
    ["a bare # in it", (url) => url.replace(/:[^:@]+@/, ":s3cret#@"), "write / as %2F"],
    ["another kind of URL", (url) => url.replace(/^.*@/, "mysql://u:s3cret@"), "must be a URL such as"],
    ["a schema that is no name", (url) => `${url};s3cret`, "its schema must be"],
    ["no such database", (url) => url.replace("/postgres?", "/nothing?"), '"nothing" does not exist'],
  ])("%s ends even a watch with a message that has no password", async (_, spoil, message) => {
    const url = withoutDatabase();
    const { status, stderr } = await run(folderWith(), ["watch", "--database", spoil(url)]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(stderr).not.toMatch(new RegExp(`s3cret|${new URL(url).password}`));
  });
});

describe("the schema", () => {
  test("leaves an application's tables of the same names alone", async () => {
    execute("", "create table if not exists public.sources (mine text)");
    const origin = await startOrigin({ "/feed": rss([1]) });
    const { news } = await watch(configWith([{ label: "a", origin: origin.url() }]), { backfill: true });
    expect(await news()).toEqual(["added 1"]);
    expect(select("", "select count(*) from pg_tables where schemaname = 'public'")).toEqual([1]);
    const { stderr } = await run(folderWith(), [
      "status",
      "--database",
      process.env.MOONFEED_DATABASE.replace(/=.*/, "=public"),
    ]);
    expect(stderr).toContain("another program's tables");
  });

  test("of a newer version is refused", async () => {
    await run(folderWith(), ["status"]);
    execute("", "update store_format set format = 99");
    expect(await run(folderWith(), ["watch"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("StoreTooNew"),
    });
    expect(select("", "select format, to_regclass('job') from store_format")).toEqual([99, null]);
  });

  test("numbers sources and deliveries past 2^31", async () => {
    const origin = await startOrigin({ "/feed": rss([2, 1]) });
    const { watcher, news } = await watch(configWith([{ label: "a", origin: origin.url() }]), { backfill: true });
    execute("", ["sources", "deliveries"].map((name) => `alter table ${name} alter id restart 9000000000`).join(";"));
    expect(await news()).toEqual(["added 1", "added 2"]);
    const { older } = await watcher.listItems({ maxItems: 1 });
    expect((await watcher.listItems({ before: older })).items).toMatchObject([{ item: { id: "1" } }]);
  });
});

test("text that PostgreSQL cannot hold loses no item, and is found", async () => {
  const odd = ["a\0b", "\ud800", "\\u0000", "x".repeat(9000)];
  const items = odd.map((text) => ({
    id: text.slice(0, 99),
    title: `zebra ${text}`,
    content_text: text,
    _mine: { [text]: text },
  }));
  const feed = JSON.stringify({ version: "https://jsonfeed.org/version/1.1", title: "T\0", items });
  const origin = await startOrigin({ "/feed": feed });
  const { watcher, news } = await watch(configWith([{ label: "a", origin: origin.url() }]), { backfill: true });
  expect([(await news()).length, await news()]).toEqual([4, []]);
  await watcher.updateIndex();
  expect((await watcher.listItems({ query: "zebra\0" })).items).toHaveLength(4);
});

test("a database that goes away is waited for, at the start and later, and nothing is lost or repeated", async () => {
  const server = await ownServer();
  const origin = await startOrigin({ "/feed": rss([1]), "/hook": "" });
  await server.stop();
  expect(await run(folderWith(), ["status"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cannot be reached"),
  });
  const sources = [{ label: "a", origin: origin.url(), interval: 0.2 }];
  const workers = range(1, 2).map(() => startWorker(sources, { targets: { hook: { url: origin.url("/hook") } } }));
  const expectWaits = (count) =>
    soon(() => {
      for (const { output } of workers) expect(output.stderr.match(/Waiting for it/g)).toHaveLength(count);
    });
  await expectWaits(1);
  await server.start();
  await soon(() => expect(posted(origin)).toEqual(["a 1"]));
  await soon(() =>
    expect(select("", "select count(*) from pg_locks where locktype = 'advisory' and mode = 'ShareLock'")).toEqual([2]),
  );

  // The target takes a change while there is nowhere to note that.
  origin.routes["/hook"] = async (_, response) => {
    origin.routes["/hook"] = "";
    await server.stop();
    response.end();
  };
  origin.routes["/feed"] = rss([3, 2, 1]);
  await expectWaits(2);
  await soon(() => server.start());
  await soon(() => expect(posted(origin)).toContain("a 3"));
  expect(posted(origin)).toEqual(["a 1", "a 2", "a 3"]);

  await server.stop();
  await sleep(300);
  for (const { child } of workers) child.kill("SIGTERM");
  for (const { status, stderr } of await Promise.all(workers.map(({ result }) => result))) {
    expect([status, stderr]).toEqual([0, expect.not.stringContaining(new URL(server.url).password)]);
  }
});

describe("copy-store", () => {
  test("moves sources, items and what is owed, and nothing is announced again", async () => {
    const url = withoutDatabase();
    const [origin, hook] = [await startOrigin({ "*": rss([2, 1]) }), await startReceiver()];
    const sources = range(1, 250).map((n) => ({ label: `s${n}`, origin: origin.url(`/${n}`), "max-length": 1 }));
    const folder = configWith(sources, { targets: { hook: { url: hook.url } } });
    const moonfeed = (...args) => run(folder, [...args, ...HERE]);
    await moonfeed("subscribe", origin.url("/mine"), "--label", "mine");
    await moonfeed("refresh");
    origin.routes["/mine"] = rss([3, 2, 1]);
    hook.answers.push({ status: 500 });
    await moonfeed("refresh", "mine");

    process.env.MOONFEED_DATABASE = url;
    expect((await moonfeed("copy-store")).stdout).toBe("Copied 251 sources, 503 items and 1 waiting change\n");
    expect(await moonfeed("copy-store")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("in use already"),
    });
    origin.routes["/mine"] = rss([item(4, "Zebra"), 3, 2, 1]);
    expect(await moonfeed("refresh", "--backfill")).toMatchObject({ status: 0, ids: ["4"] });
    expect(hook.messages.map(({ item }) => item.id)).toEqual(["3", "4"]);
    expect((await moonfeed("subscribe", origin.url("/new"))).status).toBe(0);
    const { watcher } = await watch(folder);
    await watcher.updateIndex();
    expect((await watcher.listItems({ query: "item", label: "mine" })).items).toHaveLength(3);
  });

  test("takes a store of format 1", async () => {
    const url = withoutDatabase();
    const folder = folderWith();
    const script = readFileSync(new URL("../../watch/test/stores/format-1.sql", import.meta.url), "utf8");
    execute(folder, script);
    expect((await run(folder, ["copy-store", ...HERE, "--database", url])).stdout).toMatch(
      /^Copied [1-9]\d* sources?, [1-9]/,
    );
  });

  test("says so if there is no store", async () => {
    expect((await run(folderWith(), ["copy-store", ...HERE])).stderr).toContain("There is no store to copy");
  });
});
