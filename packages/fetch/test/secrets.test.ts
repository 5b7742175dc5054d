import { inspect } from "node:util";
import { parse } from "@moonfeed/detect";
import { expect, test } from "vitest";
import { fetchFeed, redactUrl, withoutAddress } from "../src/index.ts";
import { answer, failureOf, LOCAL, redirect, rss, serve } from "./servers.ts";

const TOKEN = "Zx81kQ0vB7mT3pLw9sYd";
const secretUrl = ({ port }) => `http://reader:hunter2@127.0.0.1:${port}/${TOKEN}/feed.xml?key=opensesame`;
const SECRETS = /hunter2|Zx8|opensesame|cmVhZGVy/;

test.each([
  ["https://example.org/blog/2024/world-news.xml", "https://example.org/blog/2024/world-news.xml"],
  ["https://me:pw@example.org:8443/feed?page=2&abc123#x", "https://***@example.org:8443/feed?page=***&***"],
  [`https://example.org/u/${TOKEN}.rss`, "https://example.org/u/***.rss"],
  ["https://example.org/123e4567-e89b-12d3-a456-426614174000/rss", "https://example.org/***/rss"],
  ["https://example.org/a1b2c3/12345678/qwertyuiopasdfgh", "https://example.org/***/***/***"],
  ["https://example.org/token/swordfish/my-secret-feed", "https://example.org/token/***/***"],
  ["https://example.org/?c2VjcmV0cw==", "https://example.org/?***"],
  ["me:pw@example.org/feed", "(an invalid URL)"],
])("%s is shown as %s", (url, shown) => {
  expect(redactUrl(url)).toBe(shown);
});

const echo = (wrap) => (request, response) => response.end(wrap(request.url, request.headers.authorization));

test.each([
  ["HttpStatus", (request, response) => response.writeHead(403, request.url).end(request.url), {}],
  ["Timeout", () => {}, { timeoutMs: 50 }],
  ["TooLarge", answer(200, {}, rss()), { maxBytes: 1 }],
  ["TooManyRedirects", redirect(302, "?key=opensesame"), {}],
  ["InvalidUrl", redirect(302, `http://[${TOKEN}`), {}],
  ["BlockedAddress", () => {}, { allowPrivate: false }],
  ["Network", ({ socket, url }) => socket.end(`Bad ${url}\r\n\r\n`), {}],
  ["Network", () => {}, { fetch: (url, init) => Promise.reject(new Error(`No ${url}`, { cause: init })) }],
  ["UnknownFormat", echo((url) => `No feed at ${url}`), {}],
  ["UnknownFormat", echo((url) => `${"Sorry. ".repeat(7)}${url}`), {}],
  ["UnknownFormat", echo((_, authorization) => `Refused ${authorization}`), {}],
  ["InvalidJson", echo(() => `{"error": ${TOKEN}}`), {}],
])("a %s error shows no secret (%#)", async (code, route, options) => {
  const error = await failureOf(fetchFeed(secretUrl(await serve(route)), { ...LOCAL, ...options }));
  expect(error.code).toBe(code);
  expect(inspect(error, { depth: 9, showHidden: true })).not.toMatch(SECRETS);
});

test("diagnostics show no secret", async () => {
  const site = await serve(echo((url) => rss(`<item><guid isPermaLink="false">${url}</guid></item>`.repeat(2))));
  const { diagnostics } = (await fetchFeed(secretUrl(site), LOCAL)).feed;
  expect(diagnostics).toMatchObject([
    { code: "DuplicateId", message: expect.stringContaining("/***/feed.xml?key=***") },
  ]);
});

test("references to the document itself do not bring its address into the feed", async () => {
  const body = '<![CDATA[<a href="">a</a><a href="#note">b</a><img src="/c.png">]]>';
  const site = await serve(
    answer(
      200,
      {},
      rss(
        `<atom:link rel="self" href=""/><item xml:base="#"><comments>#talk</comments><description>${body}</description></item>`,
      ),
    ),
  );
  const { url, ...rest } = await fetchFeed(secretUrl(site), LOCAL);
  expect(url).toBe(`${site.url}/${TOKEN}/feed.xml?key=opensesame`);
  expect(inspect(rest, { depth: 9, showHidden: true })).not.toMatch(SECRETS);
  expect(rest.feed.items[0].commentsUrl).toBe("#talk");
  expect(rest.feed.items[0].contentHtml).toContain(`<a href="#note">b</a><img src="${site.url}/c.png">`);
});

const publish = (inner, url) => withoutAddress(parse(rss(inner), { baseUrl: url }), [url]);

test.each([
  `https://example.net/${TOKEN}/feed.xml`,
  `https://me:hunter2@example.net/feed?auth=${TOKEN}&format=rss`,
  "https://www.example.net/plain/feed/",
])("a feed from %s is published without it, wherever it is named", (url) => {
  const xml = url.replaceAll("&", "&amp;");
  const inner = `<atom:link rel="self" href="https://alias.example/x"/><atom:link rel="next" href="?page=2"/>
    <atom:link rel="hub" href="https://hub.example/"/><atom:id>${xml}</atom:id><docs>${xml.replace("https", "http")}</docs>
    <item><guid>${xml}#1</guid><title>Add ${xml} to your app</title><source url="${xml}">News</source>
    <atom:link rel="via" href="https://app.example/?add=${encodeURIComponent(url)}"/><atom:author><atom:name>A</atom:name><atom:uri>${xml}</atom:uri></atom:author>
    <description><![CDATA[<a href="${xml}">Subscribe</a> at ${xml.replace("https", "feed")}. <a href="https://example.org/a">More</a>]]></description></item>
    <item><guid>${xml}#2</guid></item><item><guid>https://example.org/3</guid></item>`;
  const feed = publish(inner, url);
  expect(JSON.stringify(feed)).not.toMatch(/example\.net|alias|Zx8|hunter2/);
  expect(feed.links.filter(({ rel }) => rel !== "alternate")).toMatchObject([{ rel: "hub" }]);
  expect(feed.items[0]).toMatchObject({
    title: "Add [removed] to your app",
    source: { title: "News", url: null },
    authors: [{ name: "A", url: null }],
    contentHtml: '<a>Subscribe</a> at [removed] <a href="https://example.org/a">More</a>',
  });
  const ids = feed.items.map(({ id }) => id);
  expect(new Set(ids).size).toBe(3);
  expect(ids[2]).toBe("https://example.org/3");
  expect(publish(inner, url).items.map(({ id }) => id)).toEqual(ids);
});

test("a token goes from other URLs too, and so do links below it", () => {
  const enclosure = (url) => `<item><enclosure url="${url}" type="audio/mpeg" length="1"/></item>`;
  const byQuery = publish(
    enclosure(`https://cdn.example/1.mp3?t=${TOKEN}&amp;v=2`),
    `https://example.net/rss?key=${TOKEN}`,
  );
  expect(byQuery.items[0].attachments[0].url).toBe("https://cdn.example/1.mp3?v=2");
  expect(publish(enclosure("1.mp3"), `https://example.net/${TOKEN}/rss`).items[0].attachments).toEqual([]);
});

test.each([
  ["https://example.net/?feed=rss2", "https://example.net/?p=1"],
  ["https://example.net/", "https://example.net/?p=1"],
  ["https://example.net/blog?format=rss", "https://example.net/blog"],
  ["https://example.net/feed", "https://example.net/feed-the-birds"],
  ["https://me:news@example.net/feed", "https://example.net/news"],
  ["https://example.net/world-cup-2022-news/feed", "https://example.net/world-cup-2022-news/final"],
  [`https://example.net/videos.xml?channel_id=${TOKEN}`, `https://example.net/channel/${TOKEN}`],
  [`https://feeds.example.net/shows/${TOKEN}`, `https://audio.example.net/${TOKEN}/1.mp3`],
])("a feed from %s keeps a link to %s", (url, link) => {
  const feed = parse(
    rss(`<item><guid isPermaLink="false">1</guid><link>${link}</link><title>Good news</title></item>`),
  );
  expect(withoutAddress(feed, [url]).items).toEqual(feed.items);
});

test("a path with a token is not published under another host's name", () => {
  const path = `/private/${TOKEN}/feed.xml`;
  const item = `<item><title>Use https://mirror.example${path} or ${path}</title></item>`;
  const feed = publish(`<docs>https://mirror.example${path}</docs>${item}`, `https://example.net${path}`);
  expect(JSON.stringify(feed)).not.toContain(TOKEN);
  expect(feed.items[0].title).toBe("Use [removed] or [removed]");
});
