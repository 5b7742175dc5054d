import { expect, test } from "vitest";
import { file, item, items, jsonFeed, moonfeed, rss } from "./process.ts";

const good = file("good.xml", rss(item(1)));
const warned = file("warned.xml", rss(item(1, "<pubDate>soon</pubDate>")));
const bad = file("bad.xml", rss(item(1, "\n<title>Q & A</title>\n<category>R & D</category>")));
const notes = file("notes.txt", "Just some notes.");

test("a valid feed prints nothing and exits 0", () => {
  expect(moonfeed(["validate", good])).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(moonfeed(["validate", "--json", good]).stdout).toBe("[]\n");
});

test("a warning is listed and exits 0", () => {
  const { status, stdout } = moonfeed(["validate", warned]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^warned.xml:1:\d+ warning UnreadableDate \S.*\n$/);
});

test("errors are listed with their place and exit 1", () => {
  const { status, stdout, stderr } = moonfeed(["validate", bad, good]);
  expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
  expect(stdout).toMatch(/^bad.xml:2:10 error InvalidXml \S.*\nbad.xml:3:13 error InvalidXml \S.*\n$/);
});

test("--strict lists only a file's first error", () => {
  const [first] = moonfeed(["validate", bad]).stdout.split("\n");
  expect(moonfeed(["validate", "--strict", bad])).toEqual({ status: 1, stdout: `${first}\n`, stderr: "" });
});

test("--json is one array for all files", () => {
  const { status, stdout } = moonfeed(["validate", "--json", warned, bad]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject([
    { file: warned, code: "UnreadableDate", severity: "warning" },
    { file: bad, code: "InvalidXml", severity: "error", line: 2, column: 10 },
    { file: bad, code: "InvalidXml", severity: "error", line: 3, column: 13 },
  ]);
});

test("it carries on past a missing file and one that is no feed, and exits 2", () => {
  const { status, stdout, stderr } = moonfeed(["validate", "missing.xml", notes, bad]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^moonfeed: missing.xml: ENOENT: .*\nmoonfeed: notes.txt: UnknownFormat: .*\n$/);
  expect(stdout).toContain("bad.xml:2:10 error");
});

test("a fault in a JSON Feed is placed by its path", () => {
  const { status, stdout } = moonfeed(["validate", "-"], jsonFeed({ items: [{ id: "1" }] }));
  expect(status).toBe(1);
  expect(stdout).toMatch(/^<stdin>:0:0 error InvalidValue .*\(at items\[0\]\)\n$/);
});

test("a feed too broken to read is an error in the list", () => {
  const { status, stdout } = moonfeed(["validate", "-"], jsonFeed({}).slice(0, -2));
  expect(status).toBe(1);
  expect(stdout).toMatch(/^<stdin>:\d+:\d+ error InvalidJson /);
});

test("an error behind a hundred warnings still exits 1", () => {
  const feed = rss(items(120, "<pubDate>soon</pubDate>") + item("last", "<title>Q & A</title>"));
  const { status, stdout, stderr } = moonfeed(["validate", "-"], feed);
  expect(status).toBe(1);
  expect(stdout).toContain(" error InvalidXml ");
  expect(stderr).toContain("stops at 100");
});

test("a feed with podcast tags is warned of what Apple requires, and still exits 0", () => {
  const tag = '<i:explicit xmlns:i="http://www.itunes.com/dtds/podcast-1.0.dtd">false</i:explicit>';
  const { status, stdout } = moonfeed(["validate", file("show.xml", rss(tag + item(1)))]);
  expect(status).toBe(0);
  expect(stdout).toContain("show.xml:0:0 warning PodcastRequirement The show has no <language> (at language)");
  expect(stdout).toContain("The episode has no <enclosure> (at items[0].attachments)");
  expect(stdout).not.toContain("explicit");
});
