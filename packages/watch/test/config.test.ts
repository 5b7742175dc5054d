import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../testing/folder.ts";
import { defineSources, loadConfig, sourceFromUrl } from "../src/index.ts";
import { writeExample } from "../src/internal.ts";
import { watch } from "./origin.ts";

const origin = "https://example.org/feed";
const load = (sources, others = {}) => loadConfig(folderWith({ "feeds.json": sources, ...others }));

test("scrapyard's empty strings for numbers are absent", () => {
  const [{ channel }] = defineSources([{ label: "a", origin: "https://example.org/", ttl: "", cloud: { port: " " } }]);
  expect([channel.ttlMinutes, channel.rss.cloud.port]).toEqual([undefined, null]);
});

test("an origin and a label are enough", async () => {
  const config = await load([{ origin, label: "a" }]);
  expect(config).toMatchObject({
    store: config.directory,
    maxRetries: 3,
    requestTimeoutSeconds: 20,
    scriptTimeoutSeconds: 20,
  });
  expect(config.sources).toMatchObject([
    { kind: "feed", maxLength: 50, fetchLength: 10, intervalSeconds: 3600, idleLimitSeconds: 172_800, sort: true },
  ]);
});

test("scrapyard's files load, with their strings for numbers and nulls", async () => {
  const entry = {
    origin,
    label: "a",
    "max-length": "20",
    extractor: ["node", "x.js"],
    title: "Title",
    link: "https://example.org/",
    description: "",
    language: null,
    managingEditor: "editor@example.org (Editor)",
    pubDate: "Thu, 01 Jan 1970 00:01:00 GMT",
    category: [{ name: "News", domain: null }],
    cloud: { domain: "example.org", port: "80", path: "/rpc", registerProcedure: "ping", protocol: "soap" },
    ttl: "60",
    image: { url: "https://example.org/a.png", title: "A", link: "https://example.org/", width: "88" },
    skipHours: ["3", 24],
    skipDays: ["sunday"],
    items: null,
    intervals: { own: true },
  };
  const folder = folderWith({ "feeds.json": [entry], "scrapyard.json": { store: "data", "max-retries": "5" } });
  const { watcher } = await watch(folder);
  expect(watcher.config).toMatchObject({ store: join(folder, "data"), maxRetries: 5 });
  expect(watcher.config.sources[0].entry).toMatchObject({
    "max-length": 20,
    interval: 3600,
    ttl: "60",
    intervals: { own: true },
  });
  expect(await watcher.storedFeed("a")).toMatchObject({
    title: "Title",
    homePageUrl: "https://example.org/",
    description: null,
    authors: [{ name: "Editor", email: "editor@example.org" }],
    publishedAt: { unixSeconds: 60 },
    categories: ["News"],
    ttlMinutes: 60,
    image: "https://example.org/a.png",
    rss: {
      cloud: { port: 80 },
      image: { width: 88, height: null },
      skipHours: [3, 0],
      skipDays: ["Sunday"],
      docs: null,
    },
    items: [],
  });
});

test.each([
  [{ origin: undefined }, '"origin" is missing'],
  [{ origin: "ftp://user:hunter2@example.org/" }, '"origin" must be an http or https URL'],
  [{ interval: "soon" }, '"interval" must be a number of seconds above 0'],
  [{ interval: 0 }, '"interval" must be a number of seconds above 0'],
  [{ "max-length": 1.5 }, '"max-length" must be a whole number, 1 or more'],
  [{ "max-length": "" }, '"max-length" must be a whole number, 1 or more'],
  [{ maxLength: 5 }, '"maxLength" is not a key. Did you mean "max-length"?'],
  [{ selector: {} }, '"selector" is not a key. Did you mean "selectors"?'],
  [{ sort: "yes" }, '"sort" must be true or false'],
  [{ extractor: "node x.js" }, '"extractor" must be a list, such as ["node", "extract.js"]'],
  [{ extractor: [] }, '"extractor" must name a program'],
  [{ selectors: { title: "h2" } }, '"selectors.item" is missing'],
  [{ selectors: { item: "li" }, extractor: ["x"] }, '"selectors" and "extractor" cannot both be given'],
  [{ fetch: false }, '"fetch" can be false only with an "extractor"'],
  [{ headers: { Cookie: "hunter2\r\nHost: x" } }, '"headers.Cookie" holds a character that a header cannot'],
  [{ encoding: "morse" }, '"encoding" must be a known encoding, such as "windows-1252"'],
  [{ skipHours: [1, 25] }, '"skipHours.1" must be a whole number from 0 to 24'],
])("%j is reported with its file, source and key", async (keys, message) => {
  const folder = folderWith({
    "feeds.json": [
      { origin, label: "a" },
      { origin, label: "b", ...keys },
    ],
  });
  await expect(loadConfig(folder)).rejects.toMatchObject({
    code: "InvalidConfig",
    message: `${join(folder, "feeds.json")}, source 2 ("b"): ${message}`,
  });
});

test("mistakes in a file as a whole are named", async () => {
  const source = { origin, label: "a" };
  await expect(load([source, source])).rejects.toThrow('source 2 ("a"): "label" is also that of source 1');
  await expect(load(source)).rejects.toThrow("feeds.json: must be a list of sources");
  await expect(load([null])).rejects.toThrow("source 1: must be an object");
  await expect(load('[\n{ "origin": hunter2 }]')).rejects.toThrow(
    /is not valid JSON: invalid symbol at line 2, column 13$/,
  );
  await expect(load(Buffer.from("\ufeff[]", "utf16le"))).rejects.toThrow("is not UTF-8");
  await expect(load([], { "moonfeed.json": { "max-retries": -1 } })).rejects.toThrow(
    'moonfeed.json: "max-retries" must be',
  );
  await expect(loadConfig(folderWith())).rejects.toThrow("moonfeed init");
});

test("a byte order mark, comments and trailing commas are read past", async () => {
  const { sources } = await load(`\ufeff[\r\n// mine\r\n{ "origin": " ${origin} ", "label": "a", },\r\n]`);
  expect(sources).toMatchObject([{ origin, label: "a" }]);
});

test("a URL's label is stable, tells feeds apart and shows only the host", () => {
  const label = (url) => sourceFromUrl(url).label;
  expect(label("https://me:hunter2@www.example.org/s3cret/feed?key=abc")).toMatch(/^example\.org-[\da-f]{12}$/);
  expect(label("https://me:one@example.org/")).toBe(label("HTTPS://me:two@example.org:443/#top"));
  const urls = ["/a", "/b", "/a?x=1", "/a?x=2", ":8080/a"].map((rest) => `https://example.org${rest}`);
  expect(new Set(urls.map(label)).size).toBe(5);
});

test("the example works as it is written", async () => {
  const folder = folderWith();
  await writeExample(folder);
  const { watcher } = await watch(folder);
  expect((await watcher.getFeed("example")).items[0].title).toMatch(/^MoonFeed is watching on \d{4}-/);
});

test("the example neither overwrites nor hides a file", async () => {
  const folder = folderWith({ "feeds.json": "[ ]", "scrapyard.json": { "max-retries": 7 } });
  expect((await writeExample(folder)).map(({ isWritten }) => isWritten)).toEqual([false, false]);
  expect(readFileSync(join(folder, "feeds.json"), "utf8")).toBe("[ ]");
  expect((await loadConfig(folder)).maxRetries).toBe(7);
});
