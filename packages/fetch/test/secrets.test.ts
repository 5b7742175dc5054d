import { createHash } from "node:crypto";
import { inspect } from "node:util";
import { parse } from "@moonfeed/detect";
import { expect, test } from "vitest";
import { fetchFeed, redactUrl, withoutAddress } from "../src/index.ts";
import { knownSecrets, looksPrivate } from "../src/internal.ts";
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

const publish = (inner, url, options) => withoutAddress(parse(rss(inner), { baseUrl: url }), [url], options);
const linkAfter = (url, link) =>
  publish(`<item><link>${link.replaceAll("&", "&amp;")}</link></item>`, url).items[0].url;

test("a published feed has no self or paging link", () => {
  const rels = ["self", "next", "prev-archive", "hub"];
  const feed = publish(
    rels.map((rel) => `<atom:link rel="${rel}" href="/${rel}"/>`).join(""),
    "https://example.net/feed",
  );
  expect(feed.feedUrl).toBeNull();
  expect(feed.links.filter(({ rel }) => rel !== "alternate")).toMatchObject([{ rel: "hub" }]);
});

test.each(["token", "key", "api_key", "apiKey", "auth", "jwt", "pw", "sig", "access-token", "passkey", "feed_token"])(
  "the value of ?%s= is a known secret",
  (name) => {
    expect(linkAfter(`https://example.net/?${name}=${TOKEN}`, `https://cdn.example/1?t=${TOKEN}&v=2`)).toBe(
      "https://cdn.example/1?v=2",
    );
  },
);

test.each(["author", "keywords", "code", "monkey", "passage", "design", "channel_id"])(
  "that of ?%s= is not",
  (name) => {
    const link = `https://cdn.example/${TOKEN}?${name}=${TOKEN}`;
    expect(linkAfter(`https://example.net/?${name}=${TOKEN}`, link)).toBe(link);
  },
);

test.each([
  ["https://me:hunter2@example.net/", "https://me:hunter2@example.net/1", "https://example.net/1"],
  ["https://me:pw@example.net/", "https://me:pw@example.net/pw", "https://example.net/pw"],
  ["https://example.net/?key=1", "https://example.net/1?key=1&monkey=1&p=1", "https://example.net/1?monkey=1&p=1"],
  ["https://reader@example.net/", "https://example.net/reader", "https://example.net/reader"],
  [`https://${TOKEN}@example.net/`, `https://example.net/?k=${TOKEN}`, "https://example.net/"],
  [
    "https://example.net/?key=ab%2Bcd%2Fef",
    "https://example.net/?k=ab%2bcd/ef&x=ab%252Bcd%252Fef",
    "https://example.net/",
  ],
  ["https://example.net/?key=1", "https://example.net/?key=12", "https://example.net/?key=12"],
  ["https://example.net/?key=a%2Bb%2Fcdef%3D", "https://example.net/?k=a+b/cdef=#x", "https://example.net/#x"],
  [`https://example.net/?key=${TOKEN}`, `https://example.net/${TOKEN}/1`, "https://example.net/[removed]/1"],
  [`https://example.net/?key=${TOKEN}`, `https://app.example/?add=x%3Fkey%3D${TOKEN}`, "https://app.example/"],
])("from %s, the link %s is published as %s", (url, link, published) => {
  expect(linkAfter(url, link)).toBe(published);
});

test("a listed secret goes from every field, and ids stay apart", () => {
  const post = (n) =>
    `<item><guid isPermaLink="false">abc-${n}</guid><title>For abc</title><description><![CDATA[<a href="https://example.org/?a=abc&b=1">abc</a>]]></description></item>`;
  expect(publish(post(1) + post(2), "https://example.net/", { secrets: ["abc"] }).items).toMatchObject(
    [1, 2].map((n) => ({
      id: `[removed]-${n}`,
      title: "For [removed]",
      contentHtml: '<a href="https://example.org/?b=1">[removed]</a>',
    })),
  );
});

test.each(["title=", ' title="', '">Text'])(
  "a server's choice of %j as a secret cannot undo the quoting of safe HTML",
  (secret) => {
    const body =
      '<description><![CDATA[<a href="https://example.org/" title="a onclick=go() b">Text</a>]]></description>';
    const { contentHtml } = publish(`<item>${body}</item>`, `https://example.net/?key=${encodeURIComponent(secret)}`)
      .items[0];
    expect(contentHtml).toMatch(/="a onclick=go\(\) b">Text<\/a>$/);
  },
);

test("headers give their secrets, and a cookie that is a setting gives none", () => {
  const headers = {
    Authorization: `Bearer ${TOKEN}`,
    "X-Api-Key": "k3y-k3y",
    Cookie: "edition=international; sid=abcdefgh; u=3pLw9sYd77Qa",
    Accept: "text/xml",
  };
  expect(knownSecrets([], headers)).toEqual([TOKEN, "k3y-k3y", "abcdefgh", "3pLw9sYd77Qa", headers.Cookie]);
});

test.each([
  "/r/ProgrammingLanguages/.rss",
  "/r/mildlyinteresting/top.rss?t=week",
  "/GoogleCloudPlatform/x/releases.atom",
  "/jobs.rss?keywords=machine-learning&author=some-writer",
  "/blog/2024/01/the-secret-of-good-bread-and-ten-other-things/feed",
  "/wiki/%D0%9D%D0%BE%D0%B2%D0%BE%D1%81%D1%82%D0%B8?feed=rss2",
  "/threads/a-question.1234567/index.rss",
  "/services/xml/rss/nyt/HomePage.xml",
])("%s does not look private", (path) => {
  expect(looksPrivate(`https://example.org${path}`)).toBe(false);
});

test("99 random tokens in 100 look like one, in the path and in the query", () => {
  const [lower, digits] = ["abcdefghijklmnopqrstuvwxyz", "0123456789"];
  const alphabets = [
    `${digits}abcdef`,
    lower + digits,
    `${lower + lower.toUpperCase() + digits}-_`,
    lower.toUpperCase() + digits,
    lower + lower.toUpperCase(),
  ];
  for (const alphabet of alphabets) {
    const tokens = Array.from({ length: 400 }, (_, n) =>
      Array.from(
        createHash("sha256").update(`${n}`).digest().subarray(0, 20),
        (byte) => alphabet[byte % alphabet.length],
      ).join(""),
    );
    const missed = tokens.filter(
      (token) => ![`/${token}/rss`, `/?u=${token}`].every((path) => looksPrivate(`https://example.org${path}`)),
    );
    expect(missed.length, missed.join()).toBeLessThanOrEqual(4);
  }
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
