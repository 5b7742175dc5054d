import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { listFeeds, parseOpml } from "@moonfeed/opml";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { folderWith, writeFiles } from "../../../testing/folder.ts";
import { defineSources, loadConfig, openWatcher, sourceFromUrl } from "../src/index.ts";
import { run, start } from "./command.ts";
import { execute, IS_SQLITE } from "./database.ts";
import { configWith, item, range, rss, startOrigin, watch } from "./origin.ts";

const HERE = ["--config", "."];
const soon = (check) => vi.waitFor(check, { timeout: 20_000 });
const labelsOf = async (watcher) => (await watcher.status()).map(({ label }) => label);

describe("subscriptions", () => {
  test("a running watch picks up a site's feed, and drops it again", async () => {
    const origin = await startOrigin({
      "/": '<html><link rel="alternate" type="application/rss+xml" href="/news">',
      "/news": rss([1]),
    });
    const folder = configWith([]);
    const watching = start(folder, ["watch", ...HERE, "--backfill"]);
    const subscribed = await run(folder, ["subscribe", origin.base, "--label", "site", "--interval", "0.1", ...HERE]);
    expect(subscribed).toMatchObject({ status: 0, stdout: `Subscribed to ${origin.url("/news")} as site\n` });
    await soon(() => expect(watching.changes()).toMatchObject([{ source: "site" }]));

    expect((await run(folder, ["unsubscribe", "site", ...HERE])).status).toBe(0);
    await sleep(1500);
    const asked = origin.requests.length;
    await sleep(1000);
    expect(origin.requests).toHaveLength(asked);
    expect(watching.output.stderr).toBe("");
  });

  test("need no set-up, and coming back is a silent first check", async () => {
    const origin = await startOrigin({ "/feed": rss([1]) });
    const home = folderWith();
    const moonfeed = (...args) => run(home, args);
    await moonfeed("subscribe", origin.url());
    expect((await moonfeed("subscribe", origin.url())).stdout).toMatch(/^Already watching/);
    await moonfeed("refresh");
    origin.routes["/feed"] = rss([2]);
    expect((await moonfeed("refresh")).ids).toEqual(["2"]);
    await moonfeed("unsubscribe", origin.url());
    origin.routes["/feed"] = rss([3]);
    await moonfeed("subscribe", origin.url());
    expect(await moonfeed("refresh")).toMatchObject({ status: 0, ids: [] });
    expect(JSON.parse((await moonfeed("status", "--json")).stdout)).toMatchObject([{ itemCount: 1 }]);
  });

  test("an OPML list's names and folders are kept, and its entries are not trusted", async () => {
    const origin = await startOrigin({ "/feed": rss([1]) });
    const list = `<opml version="2.0"><body><outline text="Tech"><outline text="Web"><outline text="Mine" xmlUrl="${origin.url()}"/></outline></outline></body></opml>`;
    const folder = folderWith({ "list.opml": list });
    expect((await run(folder, ["subscribe", "list.opml", ...HERE])).stdout).toBe("Subscribed to 1 feed\n");
    expect((await run(folder, ["refresh", ...HERE])).stderr).toContain("BlockedAddress");
    await run(folder, ["subscribe", "list.opml", "--allow-private", ...HERE]);
    expect(await run(folder, ["refresh", ...HERE])).toMatchObject({ status: 0, stderr: "" });
    const { output } = start(folder, ["serve", ...HERE, "--port", "0"]);
    await soon(() => expect(output.stderr).toContain("Serving 1 source"));
    const served = await (await fetch(`${/http\S+/.exec(output.stderr)[0]}feeds.opml`)).text();
    expect(listFeeds(parseOpml(served))).toMatchObject([{ title: "Mine", folders: ["Tech", "Web"] }]);
  });

  test("a mistake is refused, and changes nothing", async () => {
    const origin = await startOrigin({ "/feed": rss([1]), "/other": rss([2]), "/page": "<html>" });
    const folder = configWith([{ label: "listed", origin: origin.url("/listed") }]);
    const moonfeed = (...args) => run(folder, [...args, ...HERE]);
    await moonfeed("subscribe", origin.url(), "--label", "a");
    for (const [message, ...args] of [
      ["Another source has the label", "subscribe", origin.url("/other"), "--label", "a"],
      ["Another source has the label", "subscribe", origin.url("/other"), "--label", "listed"],
      ["404", "subscribe", origin.url("/missing")],
      ["feeds.json", "unsubscribe", "a", "listed"],
      ["UnknownSource", "unsubscribe", "a", "b"],
    ]) {
      expect(await moonfeed(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    }
    expect(JSON.parse((await moonfeed("status", "--json")).stdout).map(({ label }) => label)).toEqual(["listed", "a"]);
  });

  test("add and remove reach another watcher of the store", async () => {
    const origin = await startOrigin({ "/feed": rss([1]) });
    const folder = configWith([]);
    const [one, two] = [await watch(folder, { deliver: {} }), await watch(folder, { backfill: true })];
    two.watcher.start();
    await one.watcher.add(sourceFromUrl(origin.url(), { allowPrivate: true, label: "a" }));
    await soon(() => expect(two.changes).toHaveLength(1));
    await one.watcher.remove("a");
    expect([await two.watcher.source("a"), await labelsOf(two.watcher)]).toEqual([undefined, []]);
    await expect(one.watcher.remove("a")).rejects.toMatchObject({ code: "UnknownSource" });
  });

  test("are read from the store as they fall due, and a host with thousands holds up no other", async () => {
    const [slow, quick] = [await startOrigin(), await startOrigin({ "*": rss([1]) })];
    const at = (url, label) => sourceFromUrl(url, { label, allowPrivate: true });
    const checked = [];
    const { watcher } = await watch(configWith([], { "host-concurrency": 8, "request-timeout": 500 }), {
      onCheck: ({ label }) => checked.push(label),
    });
    await watcher.add(range(1, 1300).map((n) => at(slow.url(`/${n}`), `s${n}`)));
    await watcher.add(at(quick.url().replace("127.0.0.1", "localhost"), "other"));
    const held = [];
    slow.routes["*"] = (_, response) => held.push(response);
    watcher.start();
    await soon(() => expect(checked).toEqual(["other"]));
    slow.routes["*"] = rss([]);
    for (const response of held) response.end(rss([]));
    await vi.waitFor(() => expect(new Set(checked).size).toBe(1301), { timeout: 50_000 });
    expect([slow.requests.length, watcher.config.sources]).toEqual([1300, []]);
    const labels = [];
    for await (const { label } of watcher.sources()) labels.push(label);
    expect(labels).toEqual([...range(1, 1300).map((n) => `s${n}`), "other"]);
  });

  test("one that is added later is owed to the targets that have run, and an edit makes it due", async () => {
    const origin = await startOrigin({ "/feed": rss([1]), "/new": rss([2, 1]) });
    const folder = configWith([]);
    const early = await watch(folder);
    await early.news();
    const { watcher } = await watch(folder, { deliver: {}, backfill: true });
    watcher.start();
    for (const [path, pending] of [
      ["/feed", 1],
      ["/new", 2],
    ]) {
      await watcher.add(sourceFromUrl(origin.url(path), { allowPrivate: true, label: "a" }));
      await soon(async () => expect(await watcher.targets()).toMatchObject([{ name: "test", pending }]));
    }
    expect(await early.news()).toEqual(["added 1", "added 2"]);
  });

  test("a label with a NUL is unknown", async () => {
    const { watcher } = await watch(configWith([]));
    await expect(watcher.storedFeed("a\0")).rejects.toMatchObject({ code: "UnknownSource" });
  });

  test("a source that is removed during its check is not stored", async () => {
    const origin = await startOrigin();
    const { watcher, changes } = await watch(configWith([]), { backfill: true });
    origin.routes["/feed"] = (_, response) => watcher.remove("a").then(() => response.end(rss([1])));
    await watcher.add(defineSources([{ label: "a", origin: origin.url() }]));
    expect((await watcher.refresh()).checks).toMatchObject([{ outcome: "skipped" }]);
    expect([changes, await labelsOf(watcher)]).toEqual([[], []]);
  });

  test("a script is neither stored nor run from the store", async () => {
    const folder = configWith([]);
    const extractor = [process.execPath, "-e", "fs.writeFileSync('ran', '')"];
    const [source] = defineSources([{ label: "a", origin: "x", fetch: false, extractor }]);
    const { watcher } = await watch(folder);
    await expect(watcher.add(source)).rejects.toMatchObject({ code: "InvalidConfig" });
    for (const kind of ["extractor", "selectors"]) {
      const definition = JSON.stringify({ ...source, label: kind, kind }).replaceAll("'", "''");
      execute(folder, `insert into sources (label, definition) values ('${kind}', '${definition}')`);
    }
    expect((await (await watch(folder)).watcher.refresh()).checks).toEqual([]);
    expect(existsSync(join(folder, "ran"))).toBe(false);
  });
});

describe("feeds.json", () => {
  async function twoSources() {
    const origin = await startOrigin({ "*": rss([1]) });
    const entries = (...labels) => labels.map((label) => ({ label, origin: origin.url(`/${label}`) }));
    return { origin, entries, folder: configWith(entries("a", "b")) };
  }

  test("edits reach a running watcher; a broken one is reported once, and the last good list stays", async () => {
    const { entries, folder } = await twoSources();
    const faults = [];
    const { watcher, changes } = await watch(folder, {
      backfill: true,
      onFault: ({ message }) => faults.push(message),
    });
    watcher.start();
    await soon(() => expect(changes).toHaveLength(2));
    writeFiles(folder, { "feeds.json": '[{ "label": ' });
    await soon(() => expect(faults).toEqual([expect.stringMatching(/not valid JSON.*last good list/)]));
    rmSync(join(folder, "feeds.json"));
    await soon(() => expect(faults).toHaveLength(2));
    expect(await labelsOf(watcher)).toEqual(["a", "b"]);
    writeFiles(folder, { "feeds.json": entries("b", "c") });
    await soon(() => expect(changes.map(({ source }) => source).sort()).toEqual(["a", "b", "c"]));
    expect([await labelsOf(watcher), faults.length]).toEqual([["b", "c"], 2]);
  });

  test.runIf(IS_SQLITE)("a source that is taken out is forgotten", async () => {
    const { origin, entries, folder } = await twoSources();
    await (await watch(folder)).news();
    await (await watch(writeFiles(folder, { "feeds.json": entries("b") }))).news();
    origin.routes["*"] = rss([2]);
    const { watcher, changes, ids } = await watch(writeFiles(folder, { "feeds.json": entries("a", "b") }));
    await watcher.refresh();
    expect([changes.map(({ source }) => source), await ids("a"), await ids("b")]).toEqual([["b"], "2", "2 1"]);
  });

  test("a program that watches a part of the list, or a command with other feeds, forgets none", async () => {
    const { origin, folder } = await twoSources();
    const { news, ids } = await watch(folder);
    await news();
    const config = await loadConfig(folder);
    const part = await openWatcher({ ...config, sources: config.sources.slice(1) });
    onTestFinished(() => part.close());
    expect((await part.refresh()).checks).toHaveLength(1);
    await run(folder, ["refresh", ...HERE, origin.url("/other")]);
    expect(await ids("a")).toBe("1");
  });

  test("an unknown key is reported, but a script gets every key", async () => {
    const origin = await startOrigin({ "*": rss([1]) });
    const code = `const { note, filter, to } = JSON.parse(fs.readFileSync(process.argv.at(-1), "utf8"));
      console.log(JSON.stringify({ items: [{ title: [note, filter.include, to].join() }] }))`;
    const folder = configWith([
      { label: "feed", origin: origin.url(), note: "mine" },
      {
        label: "script",
        origin: origin.url(),
        note: "mine",
        filter: { include: ["mine"] },
        to: 2024,
        extractor: [process.execPath, "-e", code],
      },
    ]);
    const { status, stderr, changes } = await run(folder, ["refresh", ...HERE, "--backfill"]);
    expect(status).toBe(0);
    expect(stderr).toMatch(/^.*\("feed"\): "note" is not a key.*\n.*\("script"\): "to" .*only the script gets it\n$/);
    expect(changes.find(({ source }) => source === "script").item.title).toBe("mine,mine,2024");
  });
});

describe("a filter", () => {
  const POSTS = {
    title: "<title>Why RUST wins</title>",
    part: "<title>Trust me</title>",
    text: "<title>Notes</title><description>&lt;p>On &lt;b>rust&lt;/b>.</description>",
    markup: '<title>Notes</title><description>&lt;a href="https://example.org/rust">Here&lt;/a></description>',
    category: "<title>Notes</title><category>Rust</category>",
    author: "<title>C++ tips</title><author>Rust Team</author>",
    japanese: "<title>今日のRust入門</title>",
    accent: "<title>Cafe\u0301 ÉTÉ</title>",
  };
  const feed = rss(
    Object.entries(POSTS).map(([id, inside]) => `<item><guid isPermaLink="false">${id}</guid>${inside}</item>`),
  );

  test.each([
    [{ include: ["rust"] }, "title text category author japanese"],
    [{ include: "rust", exclude: ["notes", "c++"] }, "title japanese"],
    [{ exclude: ["/rust/"] }, "markup accent"],
    [{ include: ["/^why\\b/", "入門"] }, "title japanese"],
    [{ include: ["café  été"] }, "accent"],
    [{ include: [] }, Object.keys(POSTS).join(" ")],
  ])("%j announces and serves %s", async (filter, expected) => {
    const origin = await startOrigin({ "/feed": feed });
    const { watcher, news, ids } = await watch(configWith([{ label: "a", origin: origin.url(), filter }]), {
      backfill: true,
    });
    expect((await news()).reverse().join(" ").replaceAll("added ", "")).toBe(expected);
    expect(await ids()).toBe(expected);
    expect((await watcher.mergedFeed()).items.map(({ guid }) => guid).join(" ")).toBe(expected);
  });

  test("keeps max-length of what passes, and an edit of it shows at once and announces nothing", async () => {
    const origin = await startOrigin({ "/feed": rss([item(4, "b"), item(3, "b"), item(2, "a"), item(1, "a")]) });
    const source = (word) => [{ label: "a", origin: origin.url(), "max-length": 2, filter: { include: [word] } }];
    const folder = configWith(source("a"));
    const first = await watch(folder);
    await first.news();
    expect(await first.ids()).toBe("2 1");
    const { watcher, changes, ids } = await watch(writeFiles(folder, { "feeds.json": source("b") }));
    expect([await ids(), (await watcher.mergedFeed()).items]).toEqual(["", []]);
    await watcher.checkDue();
    expect([await ids(), changes]).toEqual(["4 3", []]);
  });

  test("an item that passes only after an edit is announced as added", async () => {
    const origin = await startOrigin({ "/feed": rss([1]) });
    const { news } = await watch(configWith([{ label: "a", origin: origin.url(), filter: { include: ["rust"] } }]));
    await news();
    origin.routes["/feed"] = rss([item(1, "Rust")]);
    expect(await news()).toEqual(["added 1"]);
  });

  test.each([
    [{ include: ["/(/"] }, '"filter.include.0" is not a valid regular expression'],
    [{ includes: ["a"] }, '"filter" can have only the keys include, exclude'],
    [["a"], '"filter" must be an object'],
  ])("%j is refused", (filter, message) => {
    expect(() => defineSources([{ label: "a", origin: "https://example.org/", filter }])).toThrow(message);
  });
});
