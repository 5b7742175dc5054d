import { setTimeout } from "node:timers/promises";
import { loadConfig, openWatcher } from "@moonfeed/watch";
import { expect, onTestFinished, test } from "vitest";
import { writeFiles } from "../../../testing/folder.ts";
import { configure, filled, item, listed, PATIENT, pagesFrom, rss, served, site } from "./served.ts";

const healths = async (get, query = "") =>
  JSON.parse((await get(`/status.json${query}`)).body).sources.map(({ label, health }) => `${label} ${health}`);

test("/read pages through all that is stored, forth and back, though many items share a date", async () => {
  const feedOf = (source) => rss(Array.from({ length: 140 }, (_, n) => item(`s${source}n${n}`, Math.floor(n / 70))));
  const origin = await site({ "*": (response, { url }) => response.end(feedOf(url.slice(1))) });
  const { get } = await filled(
    [0, 1, 2, 3].map((n) => ({ origin: `${origin.url}/${n}`, label: `s${n}`, "max-length": 140 })),
  );
  const pages = await pagesFrom(get, "/read", "next");
  const titles = pages.flatMap(listed);
  expect([titles.length, new Set(titles).size]).toEqual([560, 560]);
  expect(titles.slice(0, 280).every((title) => Number(title.slice(3)) >= 70)).toBe(true);
  expect((await pagesFrom(get, pages.at(-1).path, "prev")).map(listed)).toEqual(pages.map(listed).reverse());
});

test("new items do not shift the next page, and an item keeps its address", async () => {
  const items = (from, to) => rss(Array.from({ length: to - from }, (_, n) => item(`N${from + n}`, from + n)));
  const origin = await site({ "/": items(0, 52) });
  const { get, watcher } = await filled([{ origin: origin.url, label: "news", "max-length": 100 }]);
  const [first, second] = await pagesFrom(get, "/read/news", "next");
  origin.pages["/"] = items(50, 60);
  await watcher.refresh();
  expect(listed(await get(second.path))).toEqual(["N1", "N0"]);
  expect((await get(/href="([^"]+)">N51</.exec(first.body)[1])).body).toContain("<h1>N51</h1>");
});

test("a source that is not sorted is paged in the order of its feed", async () => {
  const names = Array.from({ length: 60 }, (_, n) => `N${n}`);
  const origin = await site({ "/": rss(names.map((name, n) => item(name, n))) });
  const { get } = await filled([{ origin: origin.url, label: "news", "max-length": 60, sort: false }]);
  expect((await pagesFrom(get, "/read/news", "next")).flatMap(listed)).toEqual(names);
});

test.each(["before=x", "after=1_2_3e9", `before=${"9".repeat(400)}`, "after=0", "page=2"])(
  "?%s gives the first page",
  async (query) => {
    const origin = await site({ "/": rss([item("A")]) });
    const { get } = await filled([{ origin: origin.url, label: "news" }]);
    for (const path of ["/read?", "/read?q=a&"]) expect(listed(await get(path + query))).toEqual(["A"]);
  },
);

test("only what max-length has cut counts as cut, and not what a filter has left out", async () => {
  const origin = await site({ "/": rss(["A", "B", "C", "D"].map((name, n) => item(name, n))) });
  const source = (label, keys) => ({ origin: origin.url, label, ...keys });
  const { watcher } = await filled([
    source("whole", { "max-length": 4 }),
    source("cut", { "max-length": 3 }),
    source("filtered", { "max-length": 3, filter: { exclude: ["A"] } }),
  ]);
  const counts = async () => (await watcher.summaries()).map(({ cutCount }) => cutCount);
  expect(await counts()).toEqual([0, 1, 0]);
  origin.pages["/"] = rss([item("E", 5)]);
  await watcher.refresh();
  expect(await counts()).toEqual([1, 2, 1]);
});

test("the list of sources follows another process's checks, and edits of feeds.json", async () => {
  const origin = await site({ "/a": rss([item("A")]) });
  const source = (label) => ({ origin: `${origin.url}/${label}`, label });
  const folder = configure([source("a"), source("b")]);
  const { get } = await served(folder);
  const other = await openWatcher(await loadConfig(folder));
  onTestFinished(() => other.close());
  expect(await healths(get)).toEqual(["a new", "b new"]);
  await other.refresh();
  expect(await healths(get)).toEqual(["b failing", "a ok"]);
  expect(await healths(get, "?health=failing")).toEqual(["b failing"]);
  origin.pages["/b"] = rss([]);
  await other.refresh();
  expect(await healths(get)).toEqual(["a ok", "b ok"]);
  writeFiles(folder, { "feeds.json": [source("cc"), source("b")] });
  expect(await healths(get)).toEqual(["b ok", "cc new"]);
});

test("a failing source that rests stays among those in trouble", async () => {
  const origin = await site({ "/a": rss([item("A")]) });
  const { get } = await served(
    ["a", "b"].map((label) => ({ origin: `${origin.url}/${label}`, label, "idle-limit": 1 })),
  );
  for (const label of ["a", "b"]) await get(`/feeds/${label}.rss`);
  await expect.poll(() => healths(get), PATIENT).toEqual(["b failing", "a resting"]);
  await setTimeout(1100);
  expect(await healths(get)).toEqual(["b failing", "a resting"]);
  expect((await get("/?health=failing")).body).toMatch(/when asked for.*nothing at this address/s);
});

test("a merged view has a source checked that rests at once, with the loop running too", async () => {
  const origin = await site({ "/": rss([item("A")]) });
  const { get, watcher } = await filled([{ origin: origin.url, label: "news", "idle-limit": 0, interval: 0.05 }]);
  await get("/feeds/news.rss");
  watcher.start();
  origin.pages["/"] = rss([item("B", 2)]);
  await expect.poll(async () => listed(await get("/read")), PATIENT).toEqual(["B", "A"]);
});
