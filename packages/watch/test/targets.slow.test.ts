import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { checkSource, loadConfig, openStore } from "../src/index.ts";
import { CHATS, startDiscord, startReceiver } from "./chat/services.ts";
import { run, start } from "./command.ts";
import { configWith, item, range, rss, startOrigin, watch } from "./origin.ts";

const DAY = 86_400_000;
const HERE = ["--config", "."];
const soon = (check) => vi.waitFor(check, { timeout: 20_000 });
const titles = ({ messages }) => messages.map(({ title }) => title);
const ids = ({ messages }) => messages.map(({ item }) => item.id);

async function site(items, settings = {}, keys = {}) {
  const origin = await startOrigin({ "*": rss(items) });
  const folder = configWith([{ label: "a", origin: origin.url(), ...keys }], settings);
  const publish = (next) => {
    origin.routes["*"] = rss(next);
  };
  return { origin, folder, publish, moonfeed: (...args) => run(folder, [...args, ...HERE]) };
}

describe("who is owed a change", () => {
  test("a refresh by hand leaves a running watch its webhook's changes and its output", async () => {
    const hook = await startReceiver();
    const { folder, publish, moonfeed } = await site([1]);
    const watching = start(folder, ["watch", ...HERE, "--backfill", "--webhook", hook.url]);
    await soon(() => expect(watching.changes()).toHaveLength(1));
    publish([3, 2, 1]);
    expect((await moonfeed("refresh")).ids).toEqual(["2", "3"]);
    await soon(() => expect(watching.changes().map(({ item }) => item.id)).toEqual(["1", "2", "3"]));
    await soon(() => expect(ids(hook)).toEqual(["1", "2", "3"]));
    watching.child.kill("SIGTERM");
    await watching.result;

    // The webhook is owed what is found while it is not running. An output is not.
    publish([4]);
    expect((await moonfeed("refresh")).ids).toEqual(["4"]);
    expect((await moonfeed("watch", "--once", "--webhook", hook.url)).ids).toEqual([]);
    expect(ids(hook)).toEqual(["1", "2", "3", "4"]);
  });

  test("two watches of one source print each change once between them", async () => {
    const { folder, publish, origin } = await site([1], {}, { interval: 0.1 });
    const both = range(1, 2).map(() => start(folder, ["watch", ...HERE]));
    await soon(() => expect(origin.requests.length).toBeGreaterThan(10));
    publish([3, 2, 1]);
    const printed = () => both.flatMap(({ changes }) => changes().map(({ item }) => item.id));
    await soon(() => expect(printed()).toHaveLength(2));
    await sleep(1500);
    expect(printed().sort()).toEqual(["2", "3"]);
  });

  test("a watch of another feed in the same store neither takes nor is given them", async () => {
    const [mine, theirs] = [await startReceiver(), await startReceiver()];
    const { origin, moonfeed } = await site([1]);
    mine.answers.push({ status: 500 });
    await moonfeed("refresh", "--backfill", origin.url("/mine"), "--webhook", mine.url);
    await moonfeed("refresh", origin.url("/theirs"), "--webhook", theirs.url);
    await moonfeed("refresh", origin.url("/mine"), "--webhook", mine.url);
    expect([ids(mine), ids(theirs)]).toEqual([["1"], []]);
  });

  test("what checkSource finds before any watcher has run goes to the first that does", async () => {
    const { folder } = await site([2, 1]);
    const config = await loadConfig(folder);
    const store = openStore(config);
    await checkSource(store, config.sources[0], config, { backfill: true });
    await store.close();
    expect(await (await watch(folder)).news()).toEqual(["added 1", "added 2"]);
  });

  test("what a process with no targets finds is printed by the next command, beside its other targets", async () => {
    const { folder, publish, moonfeed } = await site([1]);
    await moonfeed("refresh", "--exec", "true");
    publish([2]);
    await (await watch(folder, { deliver: {} })).news();
    expect((await moonfeed("watch", "--once")).ids).toEqual(["2"]);
    expect((await moonfeed("status")).stdout).toMatch(/--exec +1 /);
  });

  test("a command of the configuration runs in its folder", async () => {
    const { folder } = await site([1], { targets: { log: { exec: "cat > log" } } });
    await (await watch(folder, { backfill: true })).news();
    expect(JSON.parse(readFileSync(join(folder, "log"), "utf8")).item.id).toBe("1");
  });

  test("a source goes to all targets, or to those that it names", async () => {
    const [one, two, origin] = [await startReceiver(), await startReceiver(), await startOrigin({ "*": rss([1]) })];
    const sources = [{ label: "all" }, { label: "some", to: ["two", "log"] }, { label: "none", to: [] }];
    const targets = { one: { url: one.url }, two: { url: two.url }, log: { exec: "cat >> log" } };
    const folder = configWith(
      sources.map((source) => ({ ...source, origin: origin.url() })),
      { targets },
    );
    const { changes, status } = await run(folder, ["refresh", ...HERE, "--backfill"]);
    const logged = readFileSync(join(folder, "log"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const labels = [one.messages, two.messages, logged, changes].map((got) =>
      got
        .map(({ source }) => source)
        .sort()
        .join(),
    );
    expect([status, ...labels]).toEqual([0, "all", "all,some", "all,some", "all,none,some"]);
  });

  test("serve delivers to the configuration's targets, with their headers and signature", async () => {
    const secret = `whsec_${btoa("k".repeat(32))}`;
    const hook = await startReceiver(secret);
    const { folder } = await site([1], { targets: { hook: { url: hook.url, secret, headers: { "X-Team": "a" } } } });
    start(folder, ["serve", ...HERE, "--port", "0", "--backfill"]);
    await soon(() => expect(hook.messages).toMatchObject([{ source: "a", feedTitle: "News", item: { id: "1" } }]));
    expect(hook.requests[0].headers["x-team"]).toBe("a");
  });
});

describe("chats", () => {
  test.each(Object.keys(CHATS))("%s gets added items, and updates only if it asks", async (format) => {
    const [plain, eager] = [await CHATS[format](), await CHATS[format]()];
    const { publish, moonfeed } = await site([1], { targets: { eager: { url: eager.url, format, updates: true } } });
    const refresh = () => moonfeed("refresh", "--backfill", "--webhook", plain.url, "--format", format);
    await refresh();
    publish([item(2, "@everyone"), item(1, "Edited")]);
    expect(await refresh()).toMatchObject({ status: 0, stderr: "" });
    expect(titles(plain)).toEqual(["Item 1", "@everyone"]);
    expect(titles(eager)).toEqual(["Item 1", "Updated: Edited", "@everyone"]);
  });

  test("each webhook may have its own --format, and a count that fits neither way is refused", async () => {
    const [chat, hook] = [await startDiscord(), await startReceiver()];
    const { moonfeed } = await site([1]);
    const flags = ["--webhook", chat.url, "--format", "discord", "--webhook", hook.url, "--format", "json"];
    expect((await moonfeed("refresh", ...flags, "--webhook", hook.url)).status).toBe(2);
    await moonfeed("refresh", "--backfill", ...flags);
    expect([titles(chat), ids(hook)]).toEqual([["Item 1"], ["1"]]);
  });
});

describe("a target that refuses", () => {
  test("has one change set aside for a 400, which status shows and retry queues again, under the same id", async () => {
    const hook = await startReceiver();
    const { moonfeed } = await site([3, 2, 1], { targets: { hook: { url: hook.url } } });
    hook.answers.push({ status: 400, body: "title_too_rude" });
    expect(await moonfeed("refresh", "--backfill")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("set aside"),
    });
    expect(await moonfeed("refresh")).toMatchObject({ status: 0, stderr: "" });
    expect(ids(hook)).toEqual(["2", "3"]);
    const status = await moonfeed("status", "--check");
    expect(status).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/\nhook +0 +1 .*hook: HttpStatus: .*400: title_too_rude/s),
    });
    expect(status.stdout).not.toContain(new URL(hook.url).pathname);
    expect(JSON.parse((await moonfeed("status", "--json")).stdout)).toMatchObject([
      { targets: [{ name: "hook", setAside: 1 }] },
    ]);

    expect((await moonfeed("retry")).stdout).toBe("Queued 1 change again\n");
    await moonfeed("refresh");
    expect(hook.messages[2].id).toBe(JSON.parse(hook.requests[0].body).id);
    expect((await moonfeed("status", "--check")).status).toBe(0);
  });

  test.each([401, 403, 404, 410, 500])(
    "keeps its changes in order for a %i, and holds up no other target",
    async (status) => {
      const [bad, good] = [await startReceiver(), await startReceiver()];
      const { folder } = await site([2, 1], { targets: { bad: { url: bad.url }, good: { url: good.url } } });
      const { watcher } = await watch(folder, { backfill: true, deliver: {} });
      bad.answers.push(...Array(6).fill({ status }));
      for (const _ of range(1, 6)) expect((await watcher.refresh()).undelivered).toEqual(["a"]);
      expect([ids(bad), ids(good)]).toEqual([[], ["1", "2"]]);
      await watcher.refresh();
      expect(ids(bad)).toEqual(["1", "2"]);
    },
  );

  test("a command that fails five times has that change set aside, and gets the rest", async () => {
    const { folder } = await site([2, 1]);
    const deliver = { command: { exec: "grep -q 'Item 2'" } };
    const { watcher } = await watch(folder, { backfill: true, deliver });
    for (const _ of range(1, 4)) await watcher.refresh();
    expect(await watcher.targets()).toMatchObject([{ pending: 2, setAside: 0 }]);
    await watcher.refresh();
    expect(await watcher.targets()).toMatchObject([
      { pending: 0, setAside: 1, error: { message: expect.stringContaining("status 1") } },
    ]);
    expect(await watcher.drop()).toBe(1);
  });

  test("Retry-After pauses all of its sources, and later runs too", async () => {
    const [hook, origin] = [await startReceiver(), await startOrigin({ "*": rss([1]) })];
    const folder = configWith(
      range(1, 5).map((n) => ({ label: `s${n}`, origin: origin.url() })),
      { targets: { hook: { url: hook.url } } },
    );
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    hook.answers.push({ status: 429, headers: { "retry-after": "600" } });
    for (const _ of range(1, 2)) {
      const { watcher } = await watch(folder, { backfill: true, deliver: {} });
      expect((await watcher.refresh()).undelivered).toHaveLength(5);
      expect(await watcher.targets()).toMatchObject([{ pending: 5, pausedUntil: Date.now() + 600_000 }]);
    }
    expect(hook.requests).toHaveLength(1);
    vi.advanceTimersByTime(600_000);
    await (await watch(folder, { deliver: {} })).news();
    expect(hook.messages).toHaveLength(5);
  });

  test("a pause holds neither for a corrected URL nor after retry", async () => {
    const [wrong, right] = [await startReceiver(), await startReceiver()];
    const { moonfeed, publish } = await site([1]);
    for (const hook of [wrong, right]) hook.answers.push({ status: 429, headers: { "retry-after": "80000" } });
    for (const hook of [wrong, right, right]) await moonfeed("refresh", "--backfill", "--webhook", hook.url);
    expect(right.requests).toHaveLength(1);
    await moonfeed("retry", "webhook");
    await moonfeed("refresh", "--webhook", right.url);
    expect(ids(right)).toEqual(["1"]);

    // Once it is dropped, it is owed no more.
    publish([2]);
    await moonfeed("refresh");
    expect((await moonfeed("retry", "--drop", "webhook")).stdout).toBe("Dropped 1 change\n");
    publish([3]);
    await moonfeed("refresh");
    expect((await moonfeed("status")).stdout).not.toContain("webhook");
  });

  test("a round waits out a short pause", async () => {
    const chat = await startDiscord();
    const { moonfeed } = await site([2, 1], { targets: { chat: { url: chat.url, format: "discord" } } });
    chat.answers.push({ status: 429, body: '{"retry_after": 0.2}' });
    expect((await moonfeed("refresh", "--backfill")).status).toBe(0);
    expect(titles(chat)).toEqual(["Item 1", "Item 2"]);
  });

  test("is not sent every source's change while it is down", async () => {
    const origin = await startOrigin({ "*": rss([1]) });
    const folder = configWith(range(1, 40).map((n) => ({ label: `s${n}`, origin: origin.url() })));
    const down = vi.fn(() => Promise.reject(new Error("down")));
    const { watcher } = await watch(folder, { backfill: true, deliver: { down } });
    expect((await watcher.refresh()).undelivered).toHaveLength(40);
    expect(down.mock.calls.length).toBeLessThan(20);
  });

  test("gets an item that was edited while it waited once, in its last version", async () => {
    const hook = await startReceiver();
    const { folder, publish } = await site([1], { targets: { hook: { url: hook.url } } });
    const { watcher } = await watch(folder, { backfill: true, deliver: {} });
    hook.answers.push({ status: 503 });
    await watcher.refresh();
    const config = await loadConfig(folder);
    const store = openStore(config);
    for (const title of ["Second", "Third"]) {
      publish([2, item(1, title)]);
      await checkSource(store, config.sources[0], config);
    }
    await store.close();
    await watcher.refresh();
    expect(hook.messages.map(({ change, item }) => `${change} ${item.title}`)).toEqual(["added Third", "added Item 2"]);
  });

  test.each([
    ["keeps failing", { gone: () => Promise.reject(new Error("down")) }],
    ["never runs again", {}],
  ])("that %s loses its backlog after 35 days, which is said", async (_, later) => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    const { folder } = await site([2, 1]);
    await (await watch(folder, { backfill: true, deliver: { gone: () => Promise.reject(new Error("down")) } })).news();
    const faults = [];
    const { news, status } = await watch(folder, { deliver: later, onFault: ({ message }) => faults.push(message) });
    vi.advanceTimersByTime(34 * DAY);
    await news();
    expect((await status()).pending).toBe(2);
    vi.advanceTimersByTime(2 * DAY);
    await news();
    expect((await status()).pending).toBe(0);
    expect(faults.at(-1)).toBe("gone: dropped 2 of its changes, which had waited for over 35 days");
  });
});

test("--quiet prints only failures", async () => {
  const hook = await startReceiver();
  const { origin, moonfeed } = await site([1], {}, { note: "mine" });
  const refresh = () => moonfeed("refresh", "--backfill", "--quiet", "--webhook", hook.url);
  expect(await refresh()).toMatchObject({ status: 0, stdout: "", stderr: "" });
  expect(ids(hook)).toEqual(["1"]);
  origin.routes["*"] = "";
  expect(await refresh()).toMatchObject({ status: 1, stderr: expect.stringContaining("EmptyInput") });
  expect((await moonfeed("status", "--check")).status).toBe(1);
  expect((await moonfeed("status")).status).toBe(0);
});

test.each([
  [{ a: {} }, {}, 'target "a": needs either "url" or "exec"'],
  [{ a: { url: "s3cret" } }, {}, "must be an http or https URL"],
  [{ a: { url: "https://example.org/s3cret", format: "teams" } }, {}, "one of json, slack, discord, ntfy"],
  [{ a: { url: "https://example.org/s3cret", fromat: "slack" } }, {}, "can have only the keys"],
  [{ a: { exec: "s3cret", format: "slack" } }, {}, '"exec" takes no other keys'],
  [{ a: { exec: "true" } }, { to: ["s3cret"] }, '"to" names a target that does not exist. The targets are: a'],
])("the targets %j and a source with %j are refused", async (targets, keys, message) => {
  const error = await loadConfig((await site([], { targets }, keys)).folder).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "InvalidConfig", message: expect.stringContaining(message) });
  expect(error.message).not.toContain("s3cret");
});
