// What every runtime runs. It takes the fixtures from the test's server, and posts back what it made of them.

import { parseAtom } from "@moonfeed/atom/lean";
import { parseRss } from "@moonfeed/rss/lean";
import {
  diffFeeds,
  editFeed,
  FeedError,
  listFeeds,
  lostFields,
  mergeFeeds,
  parse,
  parseOpml,
  parseStream,
  writeFeed,
  writeOpml,
} from "moonfeed";
import { addressGuard, fetchFeed } from "moonfeed/fetch";

async function outcome(call) {
  try {
    return await call();
  } catch (error) {
    return error instanceof FeedError ? error.code : `Unexpected ${error.stack}`;
  }
}

async function read({ bytes, options }) {
  const feed = parse(new Uint8Array(bytes), options);
  let at = 0;
  const source = new ReadableStream({
    pull(controller) {
      if (at >= bytes.length) return controller.close();
      controller.enqueue(new Uint8Array(bytes.slice(at, at + 61)));
      at += 61;
    },
  });
  const streamed = [];
  for await (const item of parseStream(source, options)) streamed.push(item);
  const now = new Date("2024-03-05T10:00:00Z");
  const written = {};
  for (const format of ["rss", "atom", "json"]) written[format] = await outcome(() => writeFeed(feed, format, { now }));
  const change = (edited) => {
    edited.title = "Édited €";
    edited.items.reverse();
  };
  const edited = await outcome(() => Array.from(editFeed(new Uint8Array(bytes), change, options)));
  const merged = await outcome(() => mergeFeeds([feed, feed], { now }));
  const added = await outcome(() => diffFeeds({ items: feed.items.slice(1) }, feed).added.map(({ id }) => id));
  const lost = await outcome(() => lostFields(feed, "json"));
  const parseLean = { rss: parseRss, atom: parseAtom }[feed.format];
  const lean = await outcome(() => parseLean?.(new Uint8Array(bytes), options));
  return { feed, lean, streamed, written, edited, merged, added, lost };
}

/** Engines differ in how long a text one pattern can match. */
function readLongLine() {
  const body = `<content:encoded><![CDATA[<p>${"a".repeat(7e7)}</p>]]></content:encoded>`;
  return parse(`<rss><channel><item><guid>1</guid>${body}</item></channel></rss>`).items[0].contentHtml.length;
}

async function poll(origin) {
  const get = (path, options) =>
    outcome(() => fetchFeed(origin + path, { allowPrivate: true, retries: 0, ...options }));
  const first = await get("/feed");
  return {
    first,
    unchanged: await get("/feed", { etag: first.etag }),
    moved: await get("/moved"),
    compressed: await get("/compressed"),
    missing: await get("/missing"),
    large: await get("/feed", { maxBytes: 20 }),
    slow: await get("/slow", { timeoutMs: 200 }),
  };
}

async function guard(origin) {
  // To a browser the name is another origin, and the server answers no CORS preflight.
  const options = { retries: 0, lastModified: "Tue, 05 Mar 2024 10:00:00 GMT" };
  const get = (url) => outcome(async () => (await fetchFeed(url, options)).feed.title);
  return {
    addressGuard,
    byAddress: await get(`${origin}/by-address`),
    byName: await get(`${origin.replace("127.0.0.1", "inside.test")}/by-name`),
  };
}

export async function probe(origin) {
  const fixtures = {};
  for (const fixture of await (await fetch(`${origin}/fixtures`)).json()) {
    fixtures[fixture.name] = await outcome(() => read(fixture));
  }
  const body = JSON.stringify({
    fixtures,
    subscriptions: listFeeds(
      parseOpml(writeOpml({ outlines: [{ title: "Q & A", feedUrl: "https://example.org/feed" }] })),
    ),
    longLine: readLongLine(),
    polled: await poll(origin),
    guarded: await guard(origin),
  });
  await (await fetch(`${origin}/report`, { method: "POST", body })).text();
}
