import { mkdirSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { dirname, join } from "node:path";
import { fingerprintItems, parse, writeFeed, writeOpml } from "moonfeed";
import { expect, vi } from "vitest";
import { blocksOf, read } from "./pages.ts";

const URL_OF_FEED = "https://example.org/feed.xml";
const XML = read("fixtures/rss/full.xml");

const SITE = {
  "/": ["text/html", '<link rel="alternate" type="application/rss+xml" href="/feed.xml">'],
  "/feed.xml": ["application/rss+xml", XML],
  "/atom.xml": ["application/atom+xml", writeFeed(parse(XML), "atom")],
  "/feed.json": ["application/feed+json", writeFeed(parse(XML), "json")],
  "/hook": ["text/plain", "Taken"],
  "/news/": ["text/html", blocksOf("docs/scraping.md").find(({ language }) => language === "html").code],
};

/** Stands in for example.org. No request leaves the process. */
async function answer(address, init) {
  const { origin, pathname } = new URL(address);
  if (origin !== "https://example.org") throw new Error(`A sample asked for ${address}`);
  const [type, body] = SITE[pathname] ?? [];
  if (!body) return new Response(null, { status: 404 });
  const isFresh = new Headers(init?.headers).get("if-none-match") === '"1"';
  return new Response(isFresh ? null : body, {
    status: isFresh ? 304 : 200,
    headers: { "content-type": type, etag: '"1"' },
  });
}

/** Gives a sample the files, the variables and the web site that the manual speaks of, and moves into `folder`. */
export function surround(folder) {
  const files = {
    "feed.xml": XML,
    "subscriptions.opml": writeOpml({ title: "Mine", outlines: [{ title: "Moon Log", feedUrl: URL_OF_FEED }] }),
    "feeds/feeds.json": JSON.stringify([{ label: "news", origin: URL_OF_FEED }]),
    "public/index.html": "",
    "extractor-input.json": JSON.stringify({ webstr: '{ "posts": [{ "name": "A", "url": "/a", "created": 1 }] }' }),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  process.chdir(folder);
  for (const name of ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"]) vi.stubEnv(name, folder);
  vi.spyOn(process, "argv", "get").mockReturnValue(["node", "sample", "extractor-input.json"]);
  vi.spyOn(Socket.prototype, "connect").mockImplementation(() => {
    throw new Error("A sample opened a connection");
  });

  const feed = parse(XML);
  const globals = {
    bytes: new TextEncoder().encode(XML),
    xml: XML,
    url: URL_OF_FEED,
    feed,
    item: feed.items[0],
    posts: Array.from({ length: 45 }, (_, day) => ({
      title: `Day ${day}`,
      url: `/${day}`,
      publishedAt: new Date(day * 864e5),
    })),
    rows: fingerprintItems(feed.items.slice(1)),
    fetch: answer,
    expectSample: (value, expected) => expect(value).toEqual(expected),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
}
