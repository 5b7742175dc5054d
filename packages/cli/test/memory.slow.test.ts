import { expect, test } from "vitest";
import { file, item, items, jsonFeed, moonfeed, rss } from "./process.ts";

const inHeap = (megabytes, args, input = "") =>
  moonfeed(args, input, { ...process.env, NODE_OPTIONS: `--max-old-space-size=${megabytes}` });
const refusal = {
  status: 2,
  stdout: "",
  stderr: expect.stringMatching(/^moonfeed: \S+: LimitExceeded: .*size=\d+\n$/),
};
const ADD = ["add", "--title", "New", "--url", "https://example.org/new"];
const CONVERT = ["convert", "--to", "atom"];

const article = `<description><![CDATA[${"<p>It’s a <a href='/a'>paragraph</a> of some words.</p>".repeat(100)}]]></description>`;
const SHAPES = {
  "long articles": () => rss(items(3000, article)),
  "tiny items": () => rss(items(60_000)),
  "unknown elements": () => rss(items(2000, "<a/>".repeat(200))),
  "JSON items": () =>
    jsonFeed({
      home_page_url: "https://example.org/",
      items: Array.from({ length: 60_000 }, (_, id) => ({ id: `${id}`, content_text: "a" })),
    }),
};

test.each(
  Object.keys(SHAPES).flatMap((shape) => [
    [shape, CONVERT],
    [shape, ADD],
  ]),
)("too many %s for %j are refused, and fit in the heap that the message names", (shape, command) => {
  const args = [...command, file("feed", SHAPES[shape]()), "-o", "out"];
  const refused = inHeap(32, args);
  expect(refused).toEqual(refusal);
  expect(inHeap(/size=(\d+)/.exec(refused.stderr)[1], args).status).toBe(0);
});

test("127 MiB under a heap of 512 MB is refused by convert and add, from a file or a pipe", () => {
  const text = rss(items(Math.floor((127 * 2 ** 20) / Buffer.byteLength(item(10_000, article))), article));
  expect(inHeap(512, [...CONVERT, file("large.xml", text)])).toEqual(refusal);
  expect(inHeap(512, [...ADD, "-"], text)).toEqual(refusal);
  expect(inHeap(512, [...CONVERT, "--limit", "2", "large.xml"]).stdout.match(/<entry>/g)).toHaveLength(2);
});

test("inspect counts two million items under a heap of 512 MB", () => {
  const { status, stdout } = inHeap(512, ["inspect", "--limit", "1", file("many.xml", rss(items(2e6)))]);
  expect({ status, stdout }).toEqual({
    status: 0,
    stdout: expect.stringMatching(/Title: T\n.*Items: 2000000\n.*ID: 1\n/s),
  });
});

const MANY = 400_000;

test.each([
  ["in capitals", () => rss("<ITEM/>".repeat(MANY))],
  ["with a prefix", () => `<a:feed xmlns:a="http://www.w3.org/2005/Atom">${"<a:entry/>".repeat(MANY)}</a:feed>`],
  ["in UTF-16LE", () => Buffer.from(`\ufeff${rss("<item/>".repeat(MANY))}`, "utf16le")],
  ["in UTF-16BE", () => Buffer.from(`\ufeff${rss("<item/>".repeat(MANY))}`, "utf16le").swap16()],
])("inspect counts items %s that would not fit in the heap together", (_, feed) => {
  const { status, stdout } = inHeap(128, ["inspect", file("many.xml", feed())]);
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining(`Items: ${MANY}\n`) });
});

test("JSON items count even without an id", () => {
  expect(inHeap(128, ["inspect", file("many.json", jsonFeed({ items: Array(MANY).fill({}) }))])).toEqual(refusal);
});

test("authors, attachments and braces in texts do not count as JSON items", () => {
  const episodes = Array.from({ length: 15_000 }, (_, id) => ({
    id: `${id}`,
    content_text: '[{"',
    authors: [{ name: "A" }],
    attachments: [{ url: "https://example.org/a.mp3", mime_type: "audio/mpeg" }],
  }));
  const feed = file("episodes.json", jsonFeed({ home_page_url: "https://example.org/", items: episodes }));
  expect(inHeap(256, [...CONVERT, feed, "-o", "out"]).status).toBe(0);
});

test("JSON is refused for its whole size even with --limit, and fits in the heap that the message names", () => {
  const many = Array.from({ length: 280_000 }, (_, id) => ({
    id: `id-${id}`,
    content_text: "It’s a word. ".repeat(6),
  }));
  const feed = file("long.json", jsonFeed({ home_page_url: "https://example.org/", items: many }));
  const args = [...CONVERT, "--limit", "2", feed];
  const refused = inHeap(128, args);
  expect(refused).toEqual(refusal);
  expect(inHeap(/size=(\d+)/.exec(refused.stderr)[1], args).status).toBe(0);
});

test("the inputs of a merge count together", () => {
  const feed = file("part.xml", rss(items(8000)));
  expect(inHeap(128, ["merge", feed]).status).toBe(0);
  expect(inHeap(128, ["merge", ...Array(12).fill(feed)])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("LimitExceeded"),
  });
});
