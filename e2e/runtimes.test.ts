import { json } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { fixtures } from "../testing/feeds.ts";
import { projectWith } from "./project.ts";
import { RUNTIMES, runProcess } from "./runtimes.ts";
import { feedOf, startServer } from "./server.ts";

const FEED = feedOf("first");
const ROUTES = {
  "/page": "<!doctype html><title>Probe</title>",
  "/fixtures": JSON.stringify(fixtures.map(({ name, bytes, options }) => ({ name, options, bytes: [...bytes] }))),
  "/feed": ({ headers }, response) =>
    headers["if-none-match"] === '"1"' ? response.writeHead(304).end() : response.setHeader("etag", '"1"').end(FEED),
  "/moved": (_, response) => response.writeHead(301, { location: "/feed" }).end(),
  "/compressed": (_, response) => response.setHeader("content-encoding", "gzip").end(gzipSync(FEED)),
  "/slow": (_, response) => response.write("<rss>"),
  "/by-address": FEED,
  "/by-name": FEED,
};

let project = "";
let reference = {};

async function reportOf(probe) {
  let report = {};
  const receive = async (request, response) => {
    report = await json(request);
    response.end();
  };
  const server = await startServer({ ...ROUTES, "/report": receive });
  await probe(project, server).finally(server.close);
  return { ...report, ...server };
}

beforeAll(async () => {
  project = await projectWith("moonfeed");
  reference = await reportOf((project, server) => runProcess(process.execPath, [], project, server));
});

describe.each(RUNTIMES)("$name", ({ name: runtime, guard, probe }) => {
  let report = {};
  beforeAll(async () => {
    report = await reportOf(probe);
  });

  test("reads every fixture to its expected values", () => {
    for (const { name, expected } of fixtures) expect.soft(report.fixtures[name].feed, name).toMatchObject(expected);
  });

  test("parses, streams, writes, edits and merges every fixture exactly as the test's own runtime does", () => {
    for (const { name } of fixtures) expect.soft(report.fixtures[name], name).toEqual(reference.fixtures[name]);
    const { feed, streamed, written } = report.fixtures["rss/full.xml"];
    expect(streamed).toEqual(feed.items);
    for (const text of Object.values(written)) expect(text).toContain(feed.items[0].url);
    expect(JSON.stringify(report.fixtures)).not.toMatch(/"Unexpected \w*Error/);
  });

  test.each(["rss/full.xml", "atom/full.xml"])("reads %s with the lean entry", (name) => {
    const { feed, lean } = report.fixtures[name];
    expect(lean.items).toMatchObject(feed.items.map(({ id, title, contentHtml }) => ({ id, title, contentHtml })));
  });

  test("writes and reads OPML", () => {
    expect(report.subscriptions).toMatchObject([{ title: "Q & A", feedUrl: "https://example.org/feed" }]);
  });

  test("reads a line of 70 million characters", () => expect(report.longLine).toBe(7e7 + "<p></p>".length));

  test("fetches feeds", () => {
    const feed = { title: "News", items: [{ id: "first" }] };
    const url = `${report.origin}/feed`;
    expect(report.polled).toMatchObject({
      first: { status: 200, etag: '"1"', feed },
      unchanged: { status: 304, feed: null },
      // A browser hides whether a redirect is permanent.
      moved: { feed, url, movedTo: runtime === "Chromium" ? null : url },
      compressed: { feed },
      missing: "HttpStatus",
      large: "TooLarge",
      slow: "Timeout",
    });
  });

  test("guards private addresses just as far as it says", () => {
    const seesNames = guard !== "url";
    const byName = seesNames ? "BlockedAddress" : "News";
    expect(report.guarded).toEqual({ addressGuard: guard, byAddress: "BlockedAddress", byName });
    expect(report.paths.filter((path) => path.startsWith("/by-"))).toEqual(seesNames ? [] : ["/by-name"]);
  });
});
