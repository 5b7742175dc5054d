import { Server } from "node:http";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { checkServeOptions } from "../src/internal.ts";
import { item, rss, served, site } from "./served.ts";

const TOKEN = "s3cr3t+t0ken/=";
const PATHS = [
  "/",
  "/read",
  "/read/news",
  "/items/news/1",
  "/status.json",
  "/metrics",
  "/feeds/news.rss",
  "/all.json",
  "/feeds.opml",
];
const basic = (pair) => ({ authorization: `Basic ${btoa(pair)}` });

async function news(options) {
  const origin = await site({ "/": rss([item("A")]) });
  return { origin, ...(await served([{ origin: origin.url, label: "news" }], options)) };
}

describe("by default", () => {
  test.each([
    ["localhost:8080", 200],
    ["LOCALHOST", 200],
    ["127.0.0.1:1", 200],
    ["[::1]:8080", 200],
    ["feeds.localhost", 200],
    ["example.org", 403],
    ["localhost.example.org", 403],
    ["127.0.0.1.example.org", 403],
    ["notlocalhost", 403],
  ])("Host: %s gets %i", async (host, status) => {
    const { get, url } = await news();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    for (const path of PATHS) expect((await get(path, { host })).status, path).toBe(status);
  });

  test.each([
    [{ host: "0.0.0.0" }, /needs --token, or --public/],
    [{ host: "" }, /needs --token, or --public/],
    [{ token: "" }, /not empty/],
    [{ token: "t", public: true }, /cannot both/],
  ])("%j is refused", (options, message) => expect(() => checkServeOptions(options)).toThrow(message));
});

test.each(["0.0.0.0", "::"])("a server on every address, %s, gives one that can be opened", async (host) => {
  // The test itself listens on loopback alone.
  const { listen, address } = Server.prototype;
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(Server.prototype, "listen").mockImplementation(function (port) {
    return listen.call(this, port, "127.0.0.1");
  });
  vi.spyOn(Server.prototype, "address").mockImplementation(function () {
    return { ...address.call(this), address: host };
  });
  const { url, get } = await served([], { host, token: TOKEN });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect((await get("/", { accept: "text/html" })).body).toContain("<h1>Sign in</h1>");
});

test("a public server answers under any name, and links to the one that was used", async () => {
  const { get } = await news({ public: true });
  const { body } = await get("/feeds.opml", { host: "feeds.example.org", "x-forwarded-proto": "https" });
  expect(body).toContain('xmlUrl="https://feeds.example.org/feeds/news.rss"');
  expect((await get("/feeds.opml")).body).not.toContain("feeds.example.org");
});

describe("with a token", () => {
  test.each([
    ["nothing", "", {}],
    ["an empty token", "?token=", basic(":")],
    ["its start", `?token=${TOKEN.slice(0, -1)}`, {}],
    ["more than it", "", { authorization: `Bearer ${TOKEN}x` }],
    ["a wrong password", "", basic("me:wrong")],
    ["a tag", "", { "if-none-match": "*" }],
  ])("%s is turned away, and causes no check", async (_name, query, headers) => {
    const { get, origin } = await news({ token: TOKEN });
    for (const path of [...PATHS, "/feeds/unknown.rss"]) {
      const response = await get(path + query, headers);
      expect([response.status, response.headers["www-authenticate"]]).toEqual([401, expect.stringMatching(/^Basic /)]);
    }
    expect(origin.requests).toEqual([]);
  });

  test.each([
    ["/read?q=a", 303, "/read?q=a"],
    ["//example.org/?a=1", 303, "/example.org/?a=1"],
    ["/feeds/news.rss?a=1", 200, undefined],
    ["/search.rss?q=a", 200, undefined],
  ])("a client that accepts HTML and brings it to %s gets %i, to %s", async (path, status, location) => {
    const response = await (await news({ token: TOKEN })).get(`${path}&token=${TOKEN}`, { accept: "text/html" });
    expect([response.status, response.headers.location]).toEqual([status, location]);
  });

  test("a form is read only if it is short", async () => {
    const { url } = await news({ token: TOKEN });
    const post = async (more) => {
      const body = new URLSearchParams({ token: TOKEN, more });
      return (await fetch(url, { method: "POST", body, redirect: "manual" })).status;
    };
    expect([await post(""), await post("x".repeat(20_000))]).toEqual([303, 401]);
  });

  test.each([
    ["the query, as pasted", `?token=${TOKEN}`, {}],
    ["the query, encoded", `?token=${encodeURIComponent(TOKEN)}`, {}],
    ["a bearer header", "", { authorization: `Bearer ${TOKEN}` }],
    ["the password", "", basic(`anyone:${TOKEN}`)],
    ["the user name", "", basic(`${TOKEN}:`)],
  ])("it is taken from %s, and never sent back", async (_name, query, headers) => {
    const { get } = await news({ token: TOKEN });
    for (const path of PATHS) {
      const response = await get(path + query, { host: "feeds.example.org", ...headers });
      expect(response).toMatchObject({ status: 200, headers: { "referrer-policy": "no-referrer" } });
      expect(JSON.stringify(response)).not.toContain("s3cr3t");
    }
  });
});
