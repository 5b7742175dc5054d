import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "moonfeed";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { median } from "../src/compare.ts";
import { readFolder, takeHalf } from "../src/folder.ts";
import { generateFeed, inChunks } from "../src/generate.ts";

const main = fileURLToPath(new URL("../dist/main.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "moonfeed-bench-"));
afterAll(() => rmSync(folder, { recursive: true }));

const latin1 =
  '<?xml version="1.0" encoding="ISO-8859-1"?><rss version="2.0"><channel><title>Café</title>' +
  "<item><title>One</title></item></channel></rss>";
mkdirSync(join(folder, "deep"));
mkdirSync(join(folder, "empty"));
writeFileSync(join(folder, "LICENSE"), "Not a feed.");
writeFileSync(join(folder, "a.xml"), Buffer.concat([...generateFeed(2, 1000)]));
writeFileSync(join(folder, "b.xml"), latin1, "latin1");
writeFileSync(
  join(folder, "deep", "c.json"),
  '{"version":"https://jsonfeed.org/version/1.1","title":"T","items":[{"id":"1","content_text":"x"}]}',
);

const bench = (...args) =>
  spawnSync(process.execPath, [main, "--rounds", "1", "--seconds", "0.01", ...args], { encoding: "utf8" });

test("each peer is compared on the files that it reads, and the others are named", () => {
  const { stdout, status } = bench(folder);
  expect(status).toBe(0);
  expect(stdout).toContain("skipped 1: LICENSE");
  expect(stdout).toMatch(/\| moonfeed +\| +3 \|/);
  expect(stdout).toMatch(/\| feedsmith +\| +3 \|.*\dx /);
  for (const xmlOnly of ["htmlparser2", "rss-parser"]) {
    expect(stdout).toMatch(new RegExp(`\\| ${xmlOnly} +\\| +2 \\|.*\\dx `));
    expect(stdout).toContain(`${xmlOnly} did not read 1: ${join("deep", "c.json")}`);
  }
});

test("a peer that reads no file gets no ratio", () => {
  expect(bench(join(folder, "deep")).stdout).toMatch(/\| rss-parser +\| +0 \| +0.00 \| +- \| +- \| +- \|/);
});

test("one table of another suite runs on half of the files", () => {
  const { stdout } = bench(folder, "--suite", "stream", "--only", "folder", "--half", "b");
  expect(stdout).toMatch(/\| feedparser +\| +1 \|.*\dx /);
  expect(stdout).not.toContain("500 MB");
});

test("a feed that MoonFeed refuses is named, and the others are written", () => {
  const odd = mkdtempSync(join(tmpdir(), "moonfeed-bench-"));
  onTestFinished(() => rmSync(odd, { recursive: true }));
  writeFileSync(join(odd, "a.xml"), Buffer.concat([...generateFeed(2, 1000)]));
  writeFileSync(join(odd, "b.xml"), `<rss version="2.0"><channel><item/><item>${"<a>".repeat(300)}`);
  const { stdout, status } = bench(odd, "--suite", "write", "--only", "as rss");
  expect(status).toBe(0);
  expect(stdout).toContain("moonfeed did not read 1: b.xml");
});

test("a folder with no feeds and an unknown suite are refused", () => {
  expect(bench(join(folder, "empty"))).toMatchObject({ status: 1, stderr: expect.stringContaining("no feeds") });
  expect(bench(folder, "--suite", "x")).toMatchObject({ status: 1, stderr: expect.stringContaining("parse, ") });
});

test("files are decoded as they declare, and the halves share them out", () => {
  const { feeds } = readFolder(folder);
  expect(feeds[1].text).toBe(latin1);
  expect(takeHalf(feeds, "a").map(({ name }) => name)).toEqual(["a.xml", join("deep", "c.json")]);
  expect(takeHalf(feeds, "b").map(({ name }) => name)).toEqual(["b.xml"]);
});

test("a generated feed is valid, with items of the size asked for, and survives chunking", async () => {
  const pieces = [...generateFeed(3, 4000)];
  expect(pieces.slice(1, -1).map(({ length }) => length)).toEqual([4000, 4000, 4000]);
  const chunks = [];
  for await (const chunk of inChunks(pieces, 1500)) chunks.push(chunk);
  expect(new Set(chunks.slice(0, -1).map(({ length }) => length))).toEqual(new Set([1500]));
  expect(Buffer.concat(chunks)).toEqual(Buffer.concat(pieces));
  const { items } = parse(Buffer.concat(chunks), { strict: true });
  expect(items.map(({ id }) => id)).toEqual(["item-000000000", "item-000000001", "item-000000002"]);
});

test("the median is the middle value, or the mean of the middle two", () => {
  expect(median([10, 2, 9])).toBe(9);
  expect(median([10, 1, 2, 4])).toBe(3);
});
