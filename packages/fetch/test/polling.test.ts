import { getEventListeners } from "node:events";
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { FeedError, fetchFeed, fetchResource, postResource } from "../src/index.ts";
import { answer, failureOf, feed, inTurn, LOCAL, redirect, rss, serve } from "./servers.ts";

const NOON = "Tue, 05 Mar 2024 12:00:00 GMT";
const NOON_SECONDS = Date.UTC(2024, 2, 5, 12) / 1000;
const item = (date) => `<item><guid>${date}</guid><pubDate>${date}</pubDate></item>`;

// The clock stands still, so that no response ages on its way.
beforeEach(() => void vi.spyOn(Date, "now").mockReturnValue(NOON_SECONDS * 1000));

describe.each([
  ["Node's client", LOCAL],
  ["a caller's fetch", { ...LOCAL, fetch }],
])("with %s", (_, options) => {
  const fetchFrom = async (routes, more = {}) => fetchFeed(`${(await serve(routes)).url}/`, { ...options, ...more });

  test("validators go back as received, and a 304 keeps those that it does not replace", async () => {
    const lastModified = "Tuesday, 05-Mar-24 12:00:00 GMT";
    const site = await serve(
      inTurn(
        answer(200, { etag: 'W/"é-gzip"', "last-modified": lastModified }, Buffer.from(rss())),
        answer(304),
        answer(304, { etag: "v2", "content-length": 99, "cache-control": "max-age=5" }),
        feed,
      ),
    );
    const poll = ({ etag, lastModified }) => fetchFeed(site.url, { ...options, etag, lastModified });
    const first = await poll({});
    expect(first).toMatchObject({ status: 200, feed: { title: "News" }, url: `${site.url}/`, movedTo: null });
    const second = await poll(first);
    expect(site.requests[1].headers).toMatchObject({
      "if-none-match": 'W/"é-gzip"',
      "if-modified-since": lastModified,
    });
    expect(second).toMatchObject({
      status: 304,
      feed: null,
      etag: 'W/"é-gzip"',
      lastModified,
      changedAt: { unixSeconds: NOON_SECONDS },
    });
    const third = await poll(second);
    expect(third).toMatchObject({ etag: "v2", lastModified, freshForSeconds: 5 });
    expect(await poll(third)).toMatchObject({ status: 200, etag: null, lastModified: null, changedAt: null });
  });

  test("changedAt is the newest item's date where Last-Modified is no date", async () => {
    const body = rss(item("2020-01-01") + item(NOON) + item("2021-01-01"));
    expect((await fetchFrom(answer(200, { "last-modified": "0" }, body))).changedAt.unixSeconds).toBe(NOON_SECONDS);
  });

  test("changedAt counts an item's edit", async () => {
    const edited = "<item><pubDate>2020-01-01</pubDate><atom:updated>2024-03-05T12:00:00Z</atom:updated></item>";
    expect((await fetchFrom({ "/": rss(item("2021-01-01") + edited) })).changedAt.unixSeconds).toBe(NOON_SECONDS);
  });

  test.each([
    [{}, 1800],
    [{ "cache-control": "public, Max-Age=600, s-maxage=5", expires: NOON }, 600],
    [{ "cache-control": 'no-cache="set-cookie, max-age=1", max-age="600"', age: "100" }, 500],
    [{ "cache-control": "max-age=60", age: "100" }, 0],
    [{ "cache-control": ["max-age=600", "no-store"] }, 0],
    [{ "cache-control": "no-cache" }, 0],
    [{ "cache-control": "max-age=soon" }, 0],
    [{ "cache-control": "max-age=99999999999999999999" }, 2 ** 31],
    [{ expires: "Tue Mar  5 13:00:00 2024" }, 3600],
    [{ date: "Tue, 05 Mar 2024 11:58:00 GMT", "cache-control": "max-age=600" }, 480],
    [{ date: "Tue, 05 Mar 2024 11:58:00 GMT", "cache-control": "max-age=600", age: "100" }, 480],
    [{ date: "Tue, 05 Mar 2024 11:58:00 GMT", "cache-control": "max-age=600", age: "200" }, 400],
    [{ date: "Mon, 04 Mar 2024 12:00:00 GMT", expires: "Mon, 04 Mar 2024 13:00:00 GMT" }, 0],
    [{ date: "Tue, 05 Mar 2024 14:00:00 GMT", expires: "Tue, 05 Mar 2024 15:00:00 GMT" }, 3600],
    [{ date: "today", "cache-control": "max-age=600" }, 600],
    [{ expires: "0" }, 0],
    [{ "cache-control": "max-age=600", age: "100, 200" }, 500],
  ])("%j is fresh for %i seconds beside a ttl of 30 minutes", async (headers, seconds) => {
    expect((await fetchFrom(answer(200, { date: NOON, ...headers }, rss("<ttl>30</ttl>")))).freshForSeconds).toBe(
      seconds,
    );
  });

  test.each([
    [301, 308, "/new/feed"],
    [301, 302, null],
    [307, 301, null],
    [303, 303, null],
  ])("after %i and %i, movedTo is %s and links resolve against the final URL", async (first, second, movedTo) => {
    const site = await serve({
      "/a": redirect(first, "b"),
      "/b": redirect(second, "/new/feed#top"),
      "/new/feed": rss("<item><link>post</link></item>"),
    });
    expect(await fetchFeed(`${site.url}/a`, options)).toMatchObject({
      url: `${site.url}/new/feed`,
      movedTo: movedTo && site.url + movedTo,
      feed: { items: [{ url: `${site.url}/new/post` }] },
    });
  });

  test.each([
    [302, { "cache-control": "no-store" }, 0],
    [307, { "cache-control": "max-age=60" }, 60],
    [302, {}, 86_400],
    [301, { "cache-control": "no-store" }, 86_400],
  ])("behind a %i with %j, a day's freshness counts as %i seconds", async (status, headers, seconds) => {
    const routes = {
      "/": answer(status, { ...headers, location: "/today" }),
      "/today": answer(200, { "cache-control": "max-age=86400" }, rss()),
    };
    expect((await fetchFrom(routes)).freshForSeconds).toBe(seconds);
  });

  test("validators reach the target of a redirect, and its 304 tells of the move", async () => {
    const target = await serve((request, response) =>
      answer(request.headers["if-none-match"] === '"1"' ? 304 : 500)(request, response),
    );
    const result = await fetchFrom(redirect(301, target.url), { etag: '"1"' });
    expect(result).toMatchObject({ status: 304, etag: '"1"', movedTo: `${target.url}/` });
  });

  test("a refusal says so if a redirect left the credentials behind", async () => {
    const target = await serve(answer(401));
    const headers = { authorization: "Bearer abc" };
    await expect(fetchFrom(redirect(301, target.url), { headers })).rejects.toThrow("do not follow a redirect");
    await expect(fetchFrom(answer(401), { headers })).rejects.toThrow("missing or wrong");
  });

  test("a Location in raw UTF-8 is followed", async () => {
    const routes = { "/": redirect(302, Buffer.from("/café").toString("latin1")), "/caf%C3%A9": feed };
    expect((await fetchFrom(routes)).status).toBe(200);
  });

  test("a redirect loop ends, and is not retried", async () => {
    const site = await serve(redirect(302, "/"));
    await expect(fetchFeed(site.url, { ...options, retries: 2 })).rejects.toMatchObject({ code: "TooManyRedirects" });
    expect(site.requests).toHaveLength(11);
  });

  test("parse options and the charset pass through", async () => {
    const body = Buffer.from(rss("<item><link>a</link></item><item><link>b</link></item>", "Café"), "latin1");
    const route = answer(200, { "content-type": "text/xml; charset=iso-8859-1" }, body);
    const result = await fetchFrom(route, { maxItems: 1, baseUrl: "https://example.net/" });
    expect(result.feed).toMatchObject({ title: "Café", items: [{ url: "https://example.net/a" }] });
    await expect(fetchFrom({ "/": rss("&") }, { strict: true })).rejects.toMatchObject({ code: "InvalidXml", line: 1 });
  });

  test.each([
    ["gzip", gzipSync],
    ["X-GZIP", gzipSync],
    ["deflate", deflateSync],
    ["deflate", deflateRawSync],
    ["br", brotliCompressSync],
    ["gzip, br", (text) => brotliCompressSync(gzipSync(text))],
    ["UTF-8", (text) => text],
  ])("Content-Encoding %s is undone, and maxBytes counts the result", async (coding, compress) => {
    const body = rss(" ".repeat(50_000));
    const route = answer(200, { "content-encoding": coding }, compress(body));
    expect((await fetchFrom(route, { maxBytes: body.length })).feed.title).toBe("News");
    await expect(fetchFrom(route, { maxBytes: body.length - 1 })).rejects.toMatchObject({ code: "TooLarge" });
    await expect(fetchFrom(route, { maxBytes: 100 })).rejects.toMatchObject({ code: "TooLarge" });
  });

  test("it says what it is and what it wants, unless headers say otherwise", async () => {
    const site = await serve(feed);
    await fetchFeed(site.url, options);
    await fetchFeed(`http://us%40er:p%C3%A4ss%25@127.0.0.1:${site.port}`, {
      ...options,
      headers: new Headers({ "User-Agent": "Mine" }),
    });
    expect(site.requests[0].headers["user-agent"]).toMatch(/^MoonFeed\/\d+\.\d+\.\d+$/);
    expect(site.requests[0].headers.accept).toContain("application/atom+xml");
    expect(site.requests[1].headers).toMatchObject({
      "user-agent": "Mine",
      authorization: `Basic ${Buffer.from("us@er:päss%").toString("base64")}`,
    });
  });

  test("the timeout covers a trickling body, and the connection is closed", async () => {
    let closed;
    const trickle = (_, response) => {
      const timer = setInterval(() => response.write(" "), 10);
      closed = new Promise((resolve) => response.on("close", () => resolve(clearInterval(timer))));
    };
    await expect(fetchFrom(trickle, { timeoutMs: 500 })).rejects.toMatchObject({ code: "Timeout" });
    await closed;
  });

  test("a signal ends a request, and a wait between attempts, with its reason", async () => {
    for (const route of [() => {}, answer(503, { "retry-after": "9" })]) {
      const signal = AbortSignal.timeout(100);
      expect(await failureOf(fetchFrom(route, { signal, retries: 2 }))).toBe(signal.reason);
    }
    await expect(fetchFrom(feed, { signal: AbortSignal.abort("early") })).rejects.toBe("early");
  });

  const whole = rss(item("2020-01-01") + item("2021-01-01"));
  const zipped = gzipSync(whole);
  test.each([
    ["Content-Length", `Content-Length: ${whole.length}\r\n\r\n${whole.slice(0, -30)}`],
    ["chunks", `Transfer-Encoding: chunked\r\n\r\n${whole.length.toString(16)}\r\n${whole.slice(0, -30)}`],
    ["gzip", `Content-Encoding: gzip\r\n\r\n${zipped.subarray(0, -20).toString("latin1")}`],
    ["a coding other than chunks", `Connection: close\r\nTransfer-Encoding: identity\r\n\r\n${whole.slice(0, -30)}`],
    ["the close, in JSON,", `Connection: close\r\n\r\n{"version":"https://jsonfeed.org/version/1.1","items":[{"id":"1`],
    ["nothing but the close", `Connection: close\r\n\r\n${whole.slice(0, -30)}`],
  ])("a body framed by %s and cut short is an error", async (_, rest) => {
    const cut = ({ socket }) => socket.end(`HTTP/1.1 200 OK\r\n${rest}`, "latin1");
    await expect(fetchFrom(cut)).rejects.toMatchObject({ code: "Network" });
    await expect(fetchFrom(cut, { strict: true })).rejects.toMatchObject({ code: "Network" });
    expect((await fetchFrom(inTurn(cut, feed), { retries: 1 })).status).toBe(200);
  });

  test("a whole body that ends with its connection is read", async () => {
    expect(
      (await fetchFrom(({ socket }) => socket.end(`HTTP/1.0 200 OK\r\n\r\n${whole}\n<!-- 3 ms -->`))).feed.items,
    ).toHaveLength(2);
  });

  test.each([
    [429, 3],
    [500, 3],
    [404, 1],
    [410, 1],
    [304, 1],
    [206, 1],
    [302, 1],
  ])("HTTP %i fails after %i requests", async (status, requests) => {
    const site = await serve(answer(status));
    const error = await failureOf(fetchFeed(site.url, { ...options, retries: undefined }));
    expect(error).toBeInstanceOf(FeedError);
    expect(error).toMatchObject({ code: "HttpStatus", status, retryAfterSeconds: null });
    expect(site.requests).toHaveLength(requests);
  });

  test("an error's endless body is not waited for", async () => {
    await expect(fetchFrom((_, response) => response.writeHead(404).write("…"))).rejects.toMatchObject({ status: 404 });
  });

  test("a short Retry-After is obeyed", async () => {
    let isReady = false;
    const busy = (request, response) => {
      setTimeout(() => (isReady = true), 900);
      answer(429, { "retry-after": "1" })(request, response);
    };
    const later = (request, response) => (isReady ? feed : answer(403))(request, response);
    expect((await fetchFrom(inTurn(busy, later), { retries: 1 })).status).toBe(200);
  });

  test.each([
    "3600",
    "3599.2",
    "3600, 3600",
    "Tue, 05 Mar 2024 13:00:00 GMT",
    "Tuesday, 05-Mar-24 13:00:00 GMT",
    "Tue Mar  5 13:00:00 2024",
  ])("a long Retry-After of %s is handed over", async (value) => {
    const route = inTurn(answer(503, { date: NOON, "retry-after": value }), feed);
    await expect(fetchFrom(route, { retries: 2 })).rejects.toMatchObject({ status: 503, retryAfterSeconds: 3600 });
  });

  test("any resource is fetched to bytes and headers", async () => {
    const site = await serve(answer(200, { "X-Kind": "page", etag: '"1"' }, "<p>Hi"));
    const page = await fetchResource(site.url, options);
    expect(page).toMatchObject({ etag: '"1"', headers: { "x-kind": "page" } });
    expect(new TextDecoder().decode(page.body)).toBe("<p>Hi");
  });

  test("a post is sent once, and never redirected", async () => {
    const site = await serve({
      "/echo": (request, response) => request.pipe(response),
      "/down": answer(503),
      "/moved": redirect(307, "/echo"),
    });
    expect(new TextDecoder().decode((await postResource(`${site.url}/echo`, '"é"', options)).body)).toBe('"é"');
    await expect(postResource(`${site.url}/down`, "1", { ...options, retries: 2 })).rejects.toMatchObject({
      status: 503,
    });
    await expect(postResource(`${site.url}/moved`, "1", options)).rejects.toMatchObject({ status: 307 });
    expect(site.requests.map(({ method, headers }) => `${method} ${headers["content-type"]}`)).toEqual(
      Array(3).fill("POST application/json"),
    );
  });
});

test.each([
  ["plain text", "gzip", Buffer.from],
  ["plain text", "br", Buffer.from],
  ["plain text", "deflate", Buffer.from],
  ["gzip", "deflate", gzipSync],
  ["deflate", "gzip", deflateSync],
  ["gzip", "identity", gzipSync],
  ["gzip", "gzip, gzip", gzipSync],
  ["gzip twice", "gzip", (text) => gzipSync(gzipSync(text))],
  ["gzip and a comment", "gzip", (text) => Buffer.concat([gzipSync(text), Buffer.from("\n<!-- cached -->\n")])],
])("%s labelled as %s is read, within maxBytes and only if whole", async (_, coding, encode) => {
  const text = rss(" ".repeat(5000) + item(NOON));
  const bytes = encode(text);
  const head = `HTTP/1.0 200 OK\r\nContent-Encoding: ${coding}\r\n\r\n`;
  const send = (body) => (request) => request.socket.end(Buffer.concat([Buffer.from(head), body]));
  const { url } = await serve({ "/": send(bytes), "/cut": send(bytes.subarray(0, -30)) });
  expect((await fetchFeed(url, LOCAL)).feed.items).toHaveLength(1);
  await expect(fetchFeed(url, { ...LOCAL, maxBytes: text.length - 1 })).rejects.toMatchObject({ code: "TooLarge" });
  await expect(fetchFeed(`${url}/cut`, LOCAL)).rejects.toMatchObject({ code: "Network" });
});

test("connections are kept across feeds, 304s and errors", async () => {
  const site = await serve({ "/": feed, "/same": answer(304), "/gone": answer(410, {}, "Gone") });
  for (let round = 0; round < 5; round++) {
    for (const path of ["/", "/same", "/gone"])
      await fetchFeed(site.url + path, { ...LOCAL, etag: "1" }).catch(() => {});
  }
  expect(site.requests).toHaveLength(15);
  expect(site.connections).toBeLessThanOrEqual(2);
});

test("a fetch that ignores its signal still times out", async () => {
  const options = { fetch: () => new Promise(() => {}), timeoutMs: 20, retries: 0 };
  await expect(fetchFeed("https://example.org/", options)).rejects.toMatchObject({ code: "Timeout" });
});

test.each([
  { timeoutMs: 0 },
  { retries: -1 },
  { maxBytes: "5" },
  { allowPrivate: "false" },
  { etag: "a\r\nb: c" },
  { headers: { a: "b\nc" } },
  { headers: { "a b": "c" } },
  { headers: { Connection: "close" } },
  { trail: {} },
])("%j is refused before any request", async (options) => {
  const site = await serve(feed);
  await expect(fetchFeed(site.url, { ...LOCAL, ...options })).rejects.toMatchObject({ code: "InvalidOption" });
  expect(site.connections).toBe(0);
});

test("one signal cancels many calls, with one listener", async () => {
  const site = await serve(() => {});
  const controller = new AbortController();
  const calls = Array.from({ length: 20 }, () =>
    failureOf(fetchFeed(site.url, { ...LOCAL, signal: controller.signal })),
  );
  expect(getEventListeners(controller.signal, "abort")).toHaveLength(1);
  controller.abort("stop");
  expect(await Promise.all(calls)).toEqual(Array(20).fill("stop"));
});
