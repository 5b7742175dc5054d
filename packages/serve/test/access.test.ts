import { describe, expect, test } from "vitest";
import { checkServeOptions } from "../src/index.ts";
import { item, rss, served, site } from "./served.ts";

const TOKEN = "s3cr3t+t0ken/=";
const PATHS = ["/", "/read", "/read/news", "/feeds/news.rss", "/all.json", "/feeds.opml"];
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
