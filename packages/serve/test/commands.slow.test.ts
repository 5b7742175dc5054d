import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parse } from "@moonfeed/detect";
import { listFeeds, parseOpml } from "@moonfeed/opml";
import { describe, expect, test } from "vitest";
import { bin, isolated, run } from "../../watch/test/command.ts";
import { ask, configure, item, PATIENT, rss, site } from "./served.ts";

const titles = ({ body }) => parse(body, { strict: true }).items.map(({ title }) => title);
const blocks = (file, language) =>
  Array.from(readFileSync(new URL(`../../../docs/${file}`, import.meta.url), "utf8").matchAll(/```(\w+)\n(.*?)```/gs))
    .filter((match) => match[1] === language)
    .map((match) => match[2]);

async function serve(home, args = [], nodeFlags = []) {
  const running = isolated(home, process.execPath, [
    ...nodeFlags,
    bin,
    "serve",
    "--config",
    home,
    "--port",
    "0",
    ...args,
  ]);
  let log = "";
  running.child.stderr.on("data", (text) => {
    log += text;
  });
  await expect.poll(() => log, PATIENT).toMatch(/Serving .* at http\S+\n/);
  const url = /at (http\S+)\/\n/.exec(log)[1];
  return { ...running, url, log: () => log, get: (path, headers) => ask(url + path, headers) };
}

test("the manual's examples lead from a web page to a served feed", async () => {
  const posts = (name, created, nextPage) => JSON.stringify({ posts: [{ name, url: `/${name}`, created }], nextPage });
  const origin = await site({
    "/news/": blocks("scraping.md", "html")[0],
    "/news/?page=2": "<p>No more</p>",
    "/api/issues": JSON.stringify({ data: { issues: [{ id: 1, fields: { summary: "An issue" } }] } }),
    "/feed.xml": rss([]),
    "/api/posts": posts("Second", 1700000000, "?page=2"),
    "/api/posts?page=2": posts("First", 1600000000, null),
  });
  const sources = blocks("scraping.md", "json").flatMap((text) =>
    JSON.parse(text.replaceAll("https://example.org", origin.url)),
  );
  const home = configure(sources, { "extract.mjs": blocks("scraping.md", "js")[0] });

  const files = readdirSync(home);
  const dry = await run(home, ["scrape", "news", "--config", home]);
  expect(dry).toMatchObject({ status: 0, stderr: expect.stringContaining("link: 1 of 1\n") });
  expect(JSON.parse(dry.stdout)).toMatchObject({ title: "The bridge opens", url: `${origin.url}/news/bridge` });
  expect(readdirSync(home)).toEqual(files);

  const { get, child, result } = await serve(home);
  expect(titles(await get("/feeds/news.rss"))).toEqual(["The bridge opens"]);
  await expect
    .poll(async () => titles(await get("/all.atom")), PATIENT)
    .toEqual(["An issue", "The bridge opens", "Second", "First"]);
  for (const format of ["rss", "atom", "json"])
    expect((await get(`/feeds/posts.${format}`)).body).not.toContain("extractor");
  child.kill("SIGTERM");
  expect((await result).status).toBe(0);
});

describe("scrape", () => {
  test("takes max-length items or --limit, and tries a plain feed too", async () => {
    const origin = await site({ "/page": "<p>A<p>B<p>C", "/feed": rss([item("A")]) });
    const home = configure([
      { origin: `${origin.url}/page`, label: "page", "max-length": "2", selectors: { item: "p", title: "p" } },
      { origin: `${origin.url}/feed`, label: "feed" },
    ]);
    const found = async (...args) =>
      (await run(home, ["scrape", "--config", home, ...args])).stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).title);
    expect(await Promise.all([found("page"), found("page", "--limit", "3"), found("feed")])).toEqual([
      ["A", "B"],
      ["A", "B", "C"],
      ["A"],
    ]);
  });

  test("exits 1 if the source fails, and 2 for a label that is not there", async () => {
    const home = configure([
      { origin: "x", label: "bad", fetch: false, extractor: ["node", "-e", "console.error('why'); process.exit(4)"] },
    ]);
    expect(await run(home, ["scrape", "bad", "--config", home])).toMatchObject({
      status: 1,
      stderr: "moonfeed: bad: ScriptFailed: The extractor (node) exited with status 4. Its stderr: why\n",
    });
    expect(await run(home, ["scrape", "good", "--config", home])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('has: "bad"'),
    });
  });

  test("Ctrl-C leaves neither the script nor its file", async () => {
    const script = 'fs.writeFileSync("pid", String(process.pid)); setTimeout(() => {}, 30000)';
    const home = configure([{ origin: "x", label: "slow", fetch: false, extractor: ["node", "-e", script] }]);
    const temporary = join(home, "tmp");
    mkdirSync(temporary);
    const { child, result } = isolated(home, "env", [
      `TMPDIR=${temporary}`,
      process.execPath,
      bin,
      "scrape",
      "slow",
      "--config",
      home,
    ]);
    const pid = () => Number(readFileSync(join(home, "pid"), "utf8"));
    await expect.poll(pid, PATIENT).toBeGreaterThan(0);
    expect(readdirSync(temporary)).toHaveLength(1);
    child.kill("SIGINT");
    expect((await result).status).toBe(130);
    expect(readdirSync(temporary)).toEqual([]);
    expect(() => process.kill(pid(), 0)).toThrow("ESRCH");
  });
});

describe("serve", () => {
  test("polls until a source is idle, and a request wakes it", async () => {
    const origin = await site({ "/": rss([item("A")]) });
    const { get } = await serve(configure([{ origin: origin.url, label: "news", interval: 0.3, "idle-limit": 3 }]));
    await expect.poll(() => origin.requests.length, PATIENT).toBeGreaterThan(1);
    await expect.poll(async () => (await get("/")).body, PATIENT).toContain("Resting");
    await setTimeout(500);
    const atRest = origin.requests.length;
    await setTimeout(1500);
    expect(origin.requests).toHaveLength(atRest);

    origin.pages["/"] = rss([item("B", 2)]);
    expect(titles(await get("/feeds/news.rss"))).toEqual(["B", "A"]);
    await expect.poll(() => origin.requests.length, PATIENT).toBeGreaterThan(atRest + 1);
  });

  test("after kill -9 it has the same feed under the same tag, though the origin is down", async () => {
    const origin = await site({ "/": rss([item("A")]) });
    const home = configure([{ origin: origin.url, label: "news", interval: 0.1 }]);
    const host = "localhost:8080";
    const first = await serve(home);
    const { etag } = (await first.get("/feeds/news.atom", { host })).headers;
    first.child.kill("SIGKILL");
    await first.result;
    origin.pages["/"] = undefined;
    const { get } = await serve(home);
    expect(titles(await get("/feeds/news.atom"))).toEqual(["A"]);
    expect((await get("/feeds/news.atom", { host, "if-none-match": etag })).status).toBe(304);
  });

  test("announces to a webhook as it serves", async () => {
    const origin = await site({ "/": rss([item("A")]), "/hook": "" });
    await serve(configure([{ origin: origin.url, label: "news" }]), ["--backfill", "--webhook", `${origin.url}/hook`]);
    await expect.poll(() => origin.requests.map(({ url }) => url), PATIENT).toEqual(["/", "/hook"]);
  });

  test("logs a failure, and neither the token nor an origin's secret", async () => {
    const origin = await site({});
    const home = configure([{ origin: `${origin.url}/?key=querysecret`, label: "news" }]);
    const { get, log } = await serve(home, ["--token", "t0ken-value"]);
    expect([(await get("/")).status, (await get("/feeds/news.rss?token=t0ken-value")).status]).toEqual([401, 503]);
    await expect.poll(log).toContain("news: HttpStatus");
    expect(log()).not.toMatch(/t0ken-value|querysecret/);
  });

  test("--max-length counts for the sources that do not set their own, subscriptions too", async () => {
    const origin = await site({ "*": rss(Array.from({ length: 70 }, (_, n) => item(`N${n}`, n))) });
    const home = configure([
      { origin: `${origin.url}/1`, label: "plain" },
      { origin: `${origin.url}/2`, label: "own", "max-length": 50 },
    ]);
    await run(home, ["subscribe", `${origin.url}/3`, "--config", home, "--label", "added"]);
    await run(home, ["subscribe", `${origin.url}/4`, "--config", home, "--label", "short", "--max-length", "5"]);
    const { get } = await serve(home, ["--max-length", "60"]);
    const lengthOf = async (label) => titles(await get(`/feeds/${label}.rss`)).length;
    expect(await Promise.all(["plain", "own", "added", "short"].map(lengthOf))).toEqual([60, 50, 60, 5]);
  });

  test("a command without --max-length loses nothing of what it kept, and only a lower number cuts", async () => {
    const items = (from, count) => rss(Array.from({ length: count }, (_, n) => item(`N${from + n}`, from + n)));
    const origin = await site({ "/": items(0, 70) });
    const home = configure([{ origin: origin.url, label: "news" }]);
    const lengthOf = async ({ get }) => titles(await get("/feeds/news.rss")).length;
    const server = await serve(home, ["--max-length", "100"]);
    expect(await lengthOf(server)).toBe(70);

    origin.pages["/"] = items(70, 40);
    await run(home, ["refresh", "--config", home]);
    expect([await lengthOf(server), origin.requests.length]).toEqual([100, 2]);
    server.child.kill();
    const plain = await serve(home);
    expect(await lengthOf(plain)).toBe(100);
    expect((await plain.get("/read/news")).body).toContain("newest 100 of its 110 items");

    await run(home, ["refresh", "--config", home, "--max-length", "60"]);
    expect(await lengthOf(plain)).toBe(60);
  });

  test("a failing entry of a list has the list's name and folder, and a cause that names the flag", async () => {
    const { url } = await site({});
    const outline = `<outline text="Town"><outline text="Harbour news" xmlUrl="${url}/feed"/></outline>`;
    const { get } = await serve(configure([], { "list.opml": `<opml><body>${outline}</body></opml>` }), ["list.opml"]);
    await expect
      .poll(async () => (await get("/?folder=Town")).body, PATIENT)
      .toMatch(/>Harbour news<.*>Town<.*private network.*--allow-private/s);
    expect((await get("/")).body).not.toContain("allowPrivate");
    expect(listFeeds(parseOpml((await get("/feeds.opml")).body))).toMatchObject([
      { title: "Harbour news", folders: ["Town"] },
    ]);
  });

  test("newsboat imports the list, and reads its feeds with the token as their password", async ({ skip }) => {
    skip(spawnSync("newsboat", ["-v"]).error !== undefined, "newsboat is not installed");
    const origin = await site({ "/1": rss([item("A"), item("B")]), "/2": rss([item("C")]) });
    const home = configure(
      [1, 2].map((n) => ({ origin: `${origin.url}/${n}`, label: `Town news ${n}`, folders: ["Town"] })),
    );
    const { get } = await serve(home, ["--token", "t0ken"]);
    writeFileSync(join(home, "list.opml"), (await get("/feeds.opml?token=t0ken")).body);
    writeFileSync(join(home, "urls"), "");
    const newsboat = (...args) => isolated(home, "newsboat", ["-u", "urls", "-c", "cache.db", ...args]).result;
    expect((await newsboat("-i", "list.opml")).status).toBe(0);
    const urls = readFileSync(join(home, "urls"), "utf8");
    expect(urls.match(/Town%20news%20\d\.rss.*"Town"/g)).toHaveLength(2);
    writeFileSync(join(home, "urls"), urls.replaceAll("http://", "http://me:t0ken@"));
    expect((await newsboat("-x", "reload", "print-unread")).stdout).toContain("3 unread");
  });

  test("60 readers at once of long items fit a small heap", async () => {
    const body = `<description>apple ${"Some words of a long article. ".repeat(3000)}</description>`;
    const origin = await site({ "/": rss(Array.from({ length: 50 }, (_, n) => item(`N${n}`, n, body))) });
    const home = configure([{ origin: origin.url, label: "news" }]);
    await run(home, ["refresh", "--config", home]);
    const { get } = await serve(home, [], ["--max-old-space-size=128"]);
    const paths = [
      "/read",
      "/read/news",
      "/read?q=apple",
      "/read/news?q=apple",
      "/search.rss?q=apple",
      "/items/news/1",
    ];
    const answers = await Promise.all(
      Array(10)
        .fill(paths)
        .flat()
        .map(async (path) => (await get(path)).status),
    );
    expect(answers).toEqual(Array(60).fill(200));
  });

  test("refuses another host with no token, before it makes a store", async () => {
    const home = configure([], { "moonfeed.json": '{ "store": "store" }' });
    const refused = await run(home, ["serve", "--config", home, "--host", "127.0.0.2"]);
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("needs --token, or --public") });
    expect(existsSync(join(home, "store"))).toBe(false);
  });

  test("says so if its port is taken", async () => {
    const { port } = new URL((await site({})).url);
    const home = configure([]);
    expect(await run(home, ["serve", "--config", home, "--port", port])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`Port ${port} is in use`),
    });
  });
});
