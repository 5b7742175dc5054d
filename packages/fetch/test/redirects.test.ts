import { describe, expect, test } from "vitest";
import { discoverFeeds, fetchFeed, fetchPages } from "../src/index.ts";
import { keepsCredentials } from "../src/internal.ts";
import { answer, feed, inTurn, LOCAL, resolveNames, rss, serve } from "./servers.ts";

/** A `fetch` that redirects along these URLs and then gives a feed. `sent` has the headers of each request. */
function chain(urls, headers = {}) {
  const sent = [];
  const fetch = async (_, init) => {
    const location = urls[sent.push(init.headers)];
    const own = sent.length === 1 ? headers : {};
    return location ? new Response(null, { status: 301, headers: { ...own, location } }) : new Response(rss());
  };
  return { fetch, sent };
}

describe.each([
  ["Node's client", LOCAL],
  ["a caller's fetch", { ...LOCAL, fetch }],
])("cookies, with %s,", (_, options) => {
  const setting = (cookies, location = "/", status = 302) => answer(status, { "set-cookie": cookies, location });
  const cookiesAt = ({ requests }) => requests.map(({ headers }) => headers.cookie);

  test("go back after a redirect to the same URL, but not in the next call", async () => {
    const gate = setting(["a=1; Expires=Wed, 01 Jan 2200 00:00:00 GMT", "b=2; HttpOnly; SameSite=Strict"], "/", 301);
    const site = await serve((request, response) => (request.headers.cookie ? feed : gate)(request, response));
    const { trail, movedTo } = await fetchFeed(site.url, options);
    await fetchFeed(site.url, { ...options, trail });
    expect(cookiesAt(site)).toEqual([undefined, "a=1; b=2", undefined, "a=1; b=2"]);
    expect(movedTo).toBeNull();
  });

  test("are replaced and deleted on the way, and join the caller's own", async () => {
    const site = await serve(inTurn(setting(["id=new", "a=1", "b=1"]), setting(["a=2", "b=; Max-Age=0"]), feed));
    await fetchFeed(site.url, { ...options, headers: { Cookie: "id=old; mine=1" } });
    expect(cookiesAt(site)).toEqual(["id=old; mine=1", "mine=1; id=new; a=1; b=1", "mine=1; id=new; a=2"]);
  });

  test("that are malformed or huge are left out", async () => {
    const site = await serve(inTurn(setting(["", "=", `big=${"a".repeat(5000)}`, "b=2"]), feed));
    await fetchFeed(site.url, options);
    expect(cookiesAt(site)[1]).toBe("b=2");
  });
});

test("a cookie waits for its site while another is visited", async () => {
  resolveNames({ "news.test": ["127.0.0.1"], "consent.test": ["127.0.0.1"] });
  const to = (host, cookie) => (request, response) =>
    answer(302, { location: `http://${host}:${site.port}/`, "set-cookie": cookie })(request, response);
  const site = await serve(inTurn(to("consent.test", "a=1"), to("news.test", "b=2"), feed));
  await fetchFeed(`http://news.test:${site.port}/`, LOCAL);
  expect(site.requests.map(({ headers }) => headers.cookie)).toEqual([undefined, undefined, "a=1"]);
});

test.each([
  ["a=1", "https://www.example.co.uk/x", true],
  ["a=1", "https://feeds.example.co.uk/", false],
  ["a=1; Domain=example.co.uk", "https://feeds.example.co.uk/", true],
  ["a=1; Domain=co.uk", "https://other.co.uk/", false],
  ["a=1; Domain=example.org", "https://example.org/", false],
  ["a=1; Secure", "http://www.example.co.uk/", false],
  ["a=1; Path=/members", "https://www.example.co.uk/x", false],
])(
  "the cookie %j on the way to %s is sent: %s; and only an address that got none is a move",
  async (cookie, target, isSent) => {
    const { fetch, sent } = chain(["https://www.example.co.uk/", target], { "set-cookie": cookie });
    const { movedTo } = await fetchFeed("https://www.example.co.uk/", { fetch });
    expect([sent[1].cookie, movedTo]).toEqual(isSent ? ["a=1", null] : [undefined, target]);
  },
);

test.each([
  ["http://example.org/a", "http://example.org/b", true],
  ["http://example.org/", "https://example.org/", true],
  ["http://example.org:8080/", "https://example.org:8443/", true],
  ["https://example.org/", "http://example.org/", false],
  ["http://example.org/", "https://www.example.org/", false],
  ["http://example.org/", "http://example.org:8080/", false],
  ["https://example.org/", "https://example.org:8443/", false],
])("from %s to %s, credentials and headers go on: %s", async (from, to, goOn) => {
  expect(keepsCredentials(new URL(from), new URL(to))).toBe(goOn);
  const login = (url) => url.replace("//", "//me:pw@");
  const { fetch, sent } = chain([from, to]);
  const { movedTo, url } = await fetchFeed(login(from), { fetch, headers: { "x-key": "k" } });
  expect([sent[1].authorization, sent[1]["x-key"], movedTo, url]).toEqual(
    goOn ? [`Basic ${btoa("me:pw")}`, "k", login(to), to] : [undefined, undefined, to, to],
  );
});

test("credentials that went up to https do not come down again", async () => {
  const { fetch, sent } = chain(["http://example.org/", "https://example.org/", "http://example.org/b"]);
  const { movedTo } = await fetchFeed("http://me:pw@example.org/", { fetch });
  expect(sent.map((headers) => "authorization" in headers)).toEqual([true, true, false]);
  expect(movedTo).toBe("http://example.org/b");
});

test.each([
  ["feed://example.org/a?b", "http://example.org/a?b"],
  [" FEED:https://example.org/a", "https://example.org/a"],
  ["feed://https://example.org/a", "https://example.org/a"],
  [new URL("feed:http://me:pw@example.org/a"), "http://example.org/a"],
])("%s stands for %s", async (address, url) => {
  const options = { fetch: async () => new Response(rss()) };
  expect((await fetchFeed(address, options)).url).toBe(url);
  expect((await fetchPages(address, options).next()).value.url).toBe(url);
  expect(await discoverFeeds(address, options)).toMatchObject([{ url }]);
});

test.each([
  ["feed:file:///feed.xml", "InvalidUrl"],
  ["feed:", "InvalidUrl"],
  ["feed://127.0.0.1/", "BlockedAddress"],
])("%s is refused with %s", async (address, code) => {
  await expect(fetchFeed(address, chain([]))).rejects.toMatchObject({ code });
});
