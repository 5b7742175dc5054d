import { inspect } from "node:util";
import zlib from "node:zlib";
import { describe, expect, test } from "vitest";
import { fetchFeed, fetchResource, postResource } from "../src/index.ts";
import { answer, failureOf, feed, inTurn, LOCAL, redirect, rss, serve } from "./servers.ts";

const BODY = rss();
const OK = "HTTP/1.1 200 OK\r\n";
const framed = (body = BODY) => `Content-Length: ${body.length}\r\n\r\n${body}`;
const raw = (text) => (request) => request.socket.end(text, "latin1");
const fetchFrom = async (route, more = {}) => fetchFeed((await serve(route)).url, { ...LOCAL, ...more });

describe("a response that browsers read", () => {
  test.each([
    ["a folded header", `${OK}X-Note: one\r\n two\r\n\tthree\r\n${framed()}`, /^one\s+two\s+three$/],
    ["control bytes", `${OK}X-Note: a\x01\x1b\x7fb\r\n${framed()}`, /^a...b$/],
    ["a zero byte", `${OK}X-Note: a\0b\r\n${framed()}`, /^a.b$/],
    ["bare line feeds", `HTTP/1.1 200 OK\nX-Note: a\nContent-Length: ${BODY.length}\n\n${BODY}`, /^a$/],
    ["no reason phrase", `HTTP/1.1 200\r\nX-Note: a\r\n${framed()}`, /^a$/],
    ["100 Continue twice", `${"HTTP/1.1 100 Continue\r\n\r\n".repeat(2)}${OK}X-Note: a\r\n${framed()}`, /^a$/],
    ["103 Early Hints", `HTTP/1.1 103 Early Hints\r\nX-Note: early\r\n\r\n${OK}X-Note: a\r\n${framed()}`, /^a$/],
    ["a header of 255 KB", `${OK}X-Note: ${"a".repeat(255 * 1024)}\r\n${framed()}`, /^a{261120}$/],
    ["5,000 headers", `${OK}${"X-Other: b\r\n".repeat(5000)}X-Note: a\r\n${framed()}`, /^a$/],
    ["junk after its end", `${OK}X-Note: a\r\n${framed()}<!-- cached -->`, /^a$/],
    [
      "chunks and a wrong length",
      `${OK}X-Note: a\r\nContent-Length: 5\r\nTransfer-Encoding: chunked\r\n\r\n${BODY.length.toString(16)}\r\n${BODY}\r\n0\r\n\r\n`,
      /^a$/,
    ],
  ])("is read with %s", async (_, text, note) => {
    const { feed, headers } = await fetchFrom(raw(text));
    expect(feed.title).toBe("News");
    expect(headers["x-note"]).toMatch(note);
  });

  test("gives no validator that could not be sent back", async () => {
    const result = await fetchFrom(raw(`${OK}ETag: "a\x01"\r\nLast-Modified: \x02\r\n${framed()}`));
    expect(result).toMatchObject({ etag: null, lastModified: null });
  });
});

test("more than 256 KB of headers are refused, and not asked for again", async () => {
  const site = await serve(raw(`${OK}X-Note: ${"a".repeat(257 * 1024)}\r\n${framed()}`));
  await expect(fetchFeed(site.url, { ...LOCAL, retries: 2 })).rejects.toMatchObject({
    code: "TooLarge",
    message: `${site.url}/ has more than 256 KB of headers`,
  });
  expect(site.requests).toHaveLength(1);
});

test.each([
  ["nothing", ""],
  ["half of its headers", `${OK}Content-Le`],
  ["100 Continue alone", "HTTP/1.1 100 Continue\r\n\r\n"],
  ["another protocol", "HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: h2c\r\n\r\n"],
  ["a broken chunk", `${OK}Transfer-Encoding: chunked\r\n\r\n5\r\n<rss>\r\nzz\r\n`],
])("a server that sends %s is a network fault", async (_, text) => {
  await expect(fetchFrom(raw(text))).rejects.toMatchObject({ code: "Network" });
});

test("a timeout closes the connection after a redirect whose body never ended", async () => {
  const site = await serve({
    "/": (_, response) => response.writeHead(302, { location: "/slow" }).write("…"),
    "/slow": () => {},
  });
  await expect(fetchFeed(site.url, { ...LOCAL, timeoutMs: 1000 })).rejects.toMatchObject({ code: "Timeout" });
  await expect
    .poll(() => site.requests.map(({ socket }) => socket.destroyed), { timeout: 20_000 })
    .toEqual([true, true]);
});

describe("a kept connection", () => {
  const stray = OK + framed(rss("", "Stray"));
  const keepOpen = (text) => (request) => request.socket.write(text);

  test.each([
    ["a second response", OK + framed() + stray],
    ["junk", `${OK + framed()}junk`],
    ["two framings", `${OK}Content-Length: 5\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n`],
    ["a body after a 304", `HTTP/1.1 304 Not Modified\r\n${framed()}`],
    ["Connection: close", `${OK}Connection: close\r\n${framed()}`],
  ])("is given up after %s", async (_, text) => {
    const site = await serve(inTurn(keepOpen(text), feed));
    await fetchResource(site.url, { ...LOCAL, etag: "1" });
    expect((await fetchFeed(site.url, LOCAL)).feed.title).toBe("News");
    expect(site.connections).toBe(2);
  });

  test("is given up if bytes come while it is idle", async () => {
    const site = await serve(feed);
    await fetchFeed(site.url, LOCAL);
    site.requests[0].socket.write(stray);
    // The bytes arrive while another site is asked.
    await fetchFrom(feed);
    expect((await fetchFeed(site.url, LOCAL)).feed.title).toBe("News");
    expect(site.connections).toBe(2);
  });

  const hangUp = ({ socket }) => socket.destroy();

  test("that the server has closed costs no retry", async () => {
    const site = await serve(inTurn(feed, hangUp, feed));
    await fetchFeed(site.url, LOCAL);
    expect((await fetchFeed(site.url, LOCAL)).status).toBe(200);
    expect(site.connections).toBe(2);
  });

  test("that the server has closed does not make a post go twice", async () => {
    const site = await serve(inTurn(feed, hangUp, feed));
    await fetchFeed(site.url, LOCAL);
    await expect(postResource(site.url, "1", LOCAL)).rejects.toMatchObject({ code: "Network" });
    expect(site.requests).toHaveLength(2);
  });

  test("serves the redirects of a fetch", async () => {
    const site = await serve({ "/": redirect(302, "/a"), "/a": answer(302, { location: "/b" }, "Moved"), "/b": feed });
    await fetchFeed(site.url, LOCAL);
    expect(site.connections).toBe(1);
  });
});

describe("zstd", () => {
  /** A frame of one block that is stored as it is (RFC 8878, 3.1.1), which needs no compressor. */
  function frame(text) {
    const head = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x38, 0, 0, 0]);
    head.writeUIntLE((text.length << 3) | 1, 6, 3);
    return Buffer.concat([head, Buffer.from(text)]);
  }
  const hasZstd = "zstdDecompressSync" in zlib;
  const route = answer(200, { "content-encoding": "zstd" }, frame(BODY));

  test("is asked for only where the runtime has it", async () => {
    const site = await serve(feed);
    await fetchFeed(site.url, LOCAL);
    expect(site.requests[0].headers["accept-encoding"].includes("zstd")).toBe(hasZstd);
  });

  test.runIf(hasZstd)("is undone, within maxBytes and only if whole", async () => {
    expect((await fetchFrom(route)).feed.title).toBe("News");
    await expect(fetchFrom(route, { maxBytes: BODY.length - 1 })).rejects.toMatchObject({ code: "TooLarge" });
    const cut = raw(`${OK}Content-Encoding: zstd\r\n\r\n${frame(BODY).toString("latin1").slice(0, -30)}`);
    await expect(fetchFrom(cut)).rejects.toMatchObject({ code: "Network" });
  });

  test.skipIf(hasZstd).each([[{}], [{ fetch }]])(
    "is named where it is missing, and not retried, with %j",
    async (more) => {
      const site = await serve(route);
      await expect(fetchFeed(site.url, { ...LOCAL, ...more, retries: 2 })).rejects.toThrow("compressed with zstd");
      expect(site.requests).toHaveLength(1);
    },
  );

  test("as a wrong label on plain text does no harm", async () => {
    expect((await fetchFrom(answer(200, { "content-encoding": "zstd" }, BODY))).feed.title).toBe("News");
  });
});

describe.each([
  ["Node's client", LOCAL],
  ["a caller's fetch", { ...LOCAL, fetch }],
])("with %s", (_, options) => {
  const refusalOf = async (route) => failureOf(postResource((await serve(route)).url, "{}", options));

  test("an HttpStatus error has the headers, but does not show them", async () => {
    const headers = { "X-RateLimit-Reset": "60", "set-cookie": ["a=hunter2", "b=2"] };
    const error = await failureOf(fetchFrom(answer(403, headers, "No"), options));
    expect(error.headers).toMatchObject({ "x-ratelimit-reset": "60", "set-cookie": "a=hunter2, b=2" });
    expect(error.body).toBeNull();
    expect(inspect(error, { depth: 9, showHidden: true }) + JSON.stringify(error)).not.toContain("hunter2");
  });

  test.each([
    ["a short reason", answer(400, {}, "no_such_channel é"), "no_such_channel é"],
    ["no reason", answer(400), ""],
    ["a long one, cut between characters", answer(400, {}, `a${"é".repeat(99_999)}`), `a${"é".repeat(1023)}`],
    ["a compressed one", answer(400, { "content-encoding": "gzip" }, zlib.gzipSync("Bad")), "Bad"],
    ["one that never ends", (_, response) => response.writeHead(400).write("Bad"), "Bad"],
    ["one that comes late", (_, response) => response.writeHead(400).write("B", () => response.end("ad")), "Bad"],
  ])("a refused post gives %s", async (_, route, body) => {
    expect(await refusalOf(route)).toMatchObject({ code: "HttpStatus", status: 400, body });
  });

  test("the reason for a refusal is not shown, and a broken one does not hide the status", async () => {
    expect(inspect(await refusalOf(answer(400, {}, "hunter2")), { showHidden: true })).not.toContain("hunter2");
    expect((await refusalOf(raw("HTTP/1.1 400 Bad\r\nContent-Length: 99\r\n\r\nB"))).status).toBe(400);
  });
});
