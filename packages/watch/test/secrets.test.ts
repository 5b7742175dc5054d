import { describe, expect, test, vi } from "vitest";
import { writeFiles } from "../../../testing/folder.ts";
import { serveFeeds } from "../../serve/src/index.ts";
import { served } from "../../serve/test/served.ts";
import { run, start } from "./command.ts";
import { answer, configWith, rss, startOrigin, watch } from "./origin.ts";

const TOKEN = "Zx81kQ0vB7mT3pLw9sYd";
const episode = (n, file) =>
  `<item><guid isPermaLink="false">${n}</guid><title>Episode ${n}</title><enclosure url="${file}" type="audio/mpeg" length="1"/></item>`;
const fileOf = (item) => item.attachments[0].url;

test.each([
  ["/r/ProgrammingLanguages/.rss", "/r/ProgrammingLanguages/comments/1/"],
  ["/jobs.rss?keywords=machine-learning", "/jobs/machine-learning"],
  ["/feed?author=machine-learning&code=machine-learning", "/machine-learning/1"],
  [`/${TOKEN}/feed.xml`, `/${TOKEN}/1`],
])("a feed at %s is stored and announced as published", async (path, link) => {
  const origin = await startOrigin();
  origin.routes["*"] = rss([`<item><title>A machine-learning job</title><link>${origin.url(link)}</link></item>`]);
  const { watcher, changes } = await watch(configWith([{ label: "a", origin: origin.url(path) }]), { backfill: true });
  await watcher.refresh();
  const item = { id: origin.url(link), url: origin.url(link), title: "A machine-learning job" };
  expect([changes[0].item, ...(await watcher.storedFeed("a")).items]).toMatchObject([item, item]);
});

describe.each([
  ["a named parameter", (url) => ({ origin: `${url}?jwt=${TOKEN}` })],
  ["a password", (url) => ({ origin: url.replace("//", `//me:${TOKEN}@`) })],
  ["a header", (origin) => ({ origin, headers: { "X-Api-Key": TOKEN } })],
  ["the user's list", (origin) => ({ origin, secrets: [TOKEN] })],
])("a secret from %s", (_, keysOf) => {
  const FILE = `https://example.org/1.mp3?t=${TOKEN}`;
  async function source(more) {
    const origin = await startOrigin({ "/feed": rss([episode(1, FILE)]) });
    return { label: "members", ...keysOf(origin.url()), ...more };
  }

  test.each([
    [{}, "https://example.org/1.mp3"],
    [{ "keep-secrets": true }, FILE],
  ])("with %j is announced as %s, and stored whole", async (keys, file) => {
    const { watcher, changes } = await watch(configWith([await source(keys)]), { backfill: true });
    await watcher.refresh();
    expect(changes.map(({ item }) => fileOf(item))).toEqual([file]);
    expect((await watcher.storedFeed("members")).items.map(fileOf)).toEqual([FILE]);
    expect(JSON.stringify(await watcher.status())).not.toContain(TOKEN);
  });

  test.each([{}, { token: "t" }])("is served to the owner under %j", async (access) => {
    const { get } = await served([await source()], access);
    for (const path of ["/feeds/members.rss", "/all.json", "/items/members/1"])
      expect((await get(`${path}?token=t`)).body).toContain(FILE);
  });

  test("keeps its source off a public server, unless that is marked as not private", async () => {
    const held = await served([await source()], { public: true });
    await held.watcher.refresh();
    for (const path of ["/feeds/members.rss", "/read/members"]) expect((await held.get(path)).status).toBe(404);
    for (const path of ["/", "/read", "/all.rss", "/feeds.opml"])
      expect((await held.get(path)).body).not.toMatch(/members|Episode/);

    const { get } = await served([await source({ private: false, "keep-secrets": true })], { public: true });
    for (const path of ["/feeds/members.rss", "/all.json", "/items/members/1"]) {
      const { body } = await get(path);
      expect(body).toContain("https://example.org/1.mp3");
      expect(body).not.toContain(TOKEN);
    }
  });
});

test("a token that has been renewed loses no item, and is not published with the items that still hold it", async () => {
  const origin = await startOrigin({
    "/feed": rss([1, 2].map((n) => episode(n, `https://example.org/${n}.mp3?token=${TOKEN}`))),
  });
  const source = (token) => [{ label: "a", origin: origin.url(`/feed?token=${token}`), private: false }];
  const folder = configWith(source(TOKEN));
  const { watcher, news } = await watch(folder);
  await news();
  origin.routes["/feed"] = rss([2, 3].map((n) => episode(n, `https://example.org/${n}.mp3?token=renewed1`)));
  writeFiles(folder, { "feeds.json": source("renewed1") });
  expect(await news()).toEqual(["added 3"]);
  const server = await serveFeeds(watcher, { port: 0, public: true });
  const body = await (await fetch(`${server.url}feeds/a.rss`)).text();
  await server.close();
  expect(body.match(/\d\.mp3[^"]*/g).sort()).toEqual(["1.mp3", "2.mp3", "3.mp3"]);
});

test("a secret that a redirect hands out stays out of changes", async () => {
  const origin = await startOrigin({
    "/feed": answer(302, { location: `/signed?sig=${TOKEN}` }),
    "/signed": rss([episode(1, `https://example.org/1.mp3?sig=${TOKEN}`)]),
  });
  const { watcher, changes } = await watch(configWith([{ label: "a", origin: origin.url() }]), { backfill: true });
  await watcher.refresh();
  expect(fileOf(changes[0].item)).toBe("https://example.org/1.mp3");
});

test("--secret takes a string out of changes", async () => {
  const origin = await startOrigin({ "*": rss([episode(1, `https://example.org/${TOKEN}/1.mp3`)]) });
  const { changes } = await run(configWith([]), [
    "refresh",
    "--config",
    ".",
    "--backfill",
    "--secret",
    TOKEN,
    origin.url(),
  ]);
  expect(fileOf(changes[0].item)).toBe("https://example.org/[removed]/1.mp3");
});

test("serve --public names each source that it holds back", async () => {
  const origin = await startOrigin({ "*": rss([1]) });
  const folder = configWith([
    { label: "open", origin: origin.url("/r/ProgrammingLanguages/.rss") },
    { label: "lookalike", origin: origin.url(`/${TOKEN}/feed`) },
    { label: "headers", origin: origin.url(), headers: { "Accept-Language": "en" } },
    { label: "marked", origin: origin.url(), private: true },
    { label: "cleared", origin: origin.url(`/${TOKEN}/feed`), private: false },
  ]);
  const { output } = start(folder, ["serve", "--config", ".", "--port", "0", "--public"]);
  await vi.waitFor(() => expect(output.stderr).toContain("Serving 2 sources"), { timeout: 20_000 });
  expect(output.stderr.match(/\w+(?=: not served.*"private": false)/g)).toEqual(["lookalike", "headers", "marked"]);
  expect(output.stderr).not.toContain(TOKEN);
});

test("no status shows a known secret that the feed's own fields repeat", async () => {
  const feed = `<rss><channel><title>For ${TOKEN}</title><link>https://example.org/?t=${TOKEN}</link></channel></rss>`;
  const origin = await startOrigin({ "/feed": answer(302, { location: `/own?token=${TOKEN}` }), "/own": feed });
  const { news, status } = await watch(configWith([{ label: "a", origin: origin.url() }]));
  await news();
  expect(await status()).toMatchObject({ title: "For [removed]", homePageUrl: "https://example.org/" });
});

test("a renewed token loses no item even where all the items are new, and subscribe renews it by label", async () => {
  const origin = await startOrigin({ "/feed": rss([1]) });
  const folder = configWith([]);
  const moonfeed = (...args) => run(folder, [...args, "--config", "."]);
  await moonfeed("subscribe", origin.url(`/feed?token=${TOKEN}`), "--label", "a");
  await moonfeed("refresh");
  origin.routes["/feed"] = rss([2]);
  const renewed = origin.url("/feed?token=renewed1");
  expect(await moonfeed("subscribe", renewed)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"a" has this address'),
  });
  await moonfeed("subscribe", renewed, "--label", "a");
  expect((await moonfeed("refresh")).ids).toEqual(["2"]);
});
