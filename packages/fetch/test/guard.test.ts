import { once } from "node:events";
import { createServer } from "node:net";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { discoverFeeds, fetchFeed, fetchPages, fetchResource, postResource } from "../src/index.ts";
import { answer, failureOf, feed, inTurn, LOCAL, redirect, resolveNames, rss, serve } from "./servers.ts";

// One more loopback address counts as public here, so that "public" servers are on this machine too.
const PUBLIC = "127.0.0.2";
vi.mock("../src/address.ts", async (load) => {
  const real = await load();
  return { ...real, isPrivateHost: (host) => host !== "127.0.0.2" && real.isPrivateHost(host) };
});

const BLOCKED = { code: "BlockedAddress" };
const TYPED = { allowPrivate: "typed", retries: 0 };
const NAMES = { "public.test": [PUBLIC], "inside.test": ["127.0.0.1"], "mixed.test": [PUBLIC, "127.0.0.1"] };

// Linux and Windows answer on all of 127/8, but macOS does not.
const probe = createServer().listen(0, PUBLIC);
const hasPublic = await once(probe, "listening").then(
  () => true,
  (error) => (error.code === "EADDRNOTAVAIL" ? false : Promise.reject(error)),
);
probe.close();

let context;
beforeEach((current) => {
  context = current;
});

function servePublic(routes) {
  context.skip(!hasPublic, `This host lacks ${PUBLIC}. On macOS: sudo ifconfig lo0 alias ${PUBLIC}`);
  return serve(routes, { host: PUBLIC });
}

test.each([
  "127.0.0.1",
  "2130706433",
  "0x7f.1",
  "0177.0.0.1",
  "[::ffff:127.0.0.1]",
  "localhost",
  "inside.test",
  "mixed.test",
])("%s is refused before any connection", async (host) => {
  resolveNames(NAMES);
  const inside = await serve(feed);
  await expect(fetchFeed(`http://${host}:${inside.port}/`)).rejects.toMatchObject(BLOCKED);
  await expect(postResource(`http://${host}:${inside.port}/`, "{}")).rejects.toMatchObject(BLOCKED);
  expect(inside.connections).toBe(0);
});

test.each(["ftp://localhost/feed", "file:///feed.xml", "data:text/xml,<rss/>", "example.org/feed", "", "http://"])(
  "%j is an invalid URL",
  async (url) => {
    await expect(fetchFeed(url, LOCAL)).rejects.toMatchObject({ code: "InvalidUrl" });
  },
);

test("a redirect cannot leave http and https", async () => {
  const site = await serve(redirect(302, "file:///feed.xml"));
  await expect(fetchFeed(site.url, LOCAL)).rejects.toMatchObject({ code: "InvalidUrl" });
});

test("the connection goes to the address that was checked", async () => {
  const answers = [[PUBLIC], ["127.0.0.1"]];
  resolveNames({ "fickle.test": () => answers.shift() });
  const site = await servePublic(feed);
  expect((await fetchFeed(`http://fickle.test:${site.port}/`)).status).toBe(200);
  expect(answers).toHaveLength(1);
});

test("a connection that was allowed to be private does not serve a guarded request", async () => {
  resolveNames(NAMES);
  const inside = await serve(feed);
  const url = `http://inside.test:${inside.port}/`;
  for (const options of [LOCAL, TYPED]) await fetchFeed(url, options);
  await expect(fetchFeed(url)).rejects.toMatchObject(BLOCKED);
  expect(inside.requests).toHaveLength(2);
});

describe.each(["127.0.0.1", "inside.test"])("with a private host at %s", (host) => {
  async function sites(routesFor) {
    resolveNames(NAMES);
    const inside = await serve(feed);
    const outside = await servePublic(routesFor(`http://${host}:${inside.port}/feed.xml`));
    return { inside, start: `http://public.test:${outside.port}/` };
  }

  test("a public host redirects to it only under allowPrivate: true", async () => {
    const { inside, start } = await sites((target) => redirect(302, target));
    const before = await serve(redirect(302, start));
    await expect(fetchFeed(start)).rejects.toMatchObject(BLOCKED);
    await expect(fetchFeed(start, TYPED)).rejects.toMatchObject(BLOCKED);
    await expect(fetchFeed(before.url, TYPED)).rejects.toMatchObject(BLOCKED);
    expect(inside.connections).toBe(0);
    expect((await fetchFeed(start, LOCAL)).status).toBe(200);
  });

  test("a typed private host may lead on to it", async () => {
    const { inside } = await sites(() => feed);
    const before = await serve(redirect(302, `http://${host}:${inside.port}/`));
    expect((await fetchFeed(`http://${host}:${before.port}/`, TYPED)).trail.allowPrivate).toBe("typed");
  });

  test("a public page's links, next pages and continuations do not reach it", async () => {
    const { inside, start } = await sites((target) => ({
      "/": `<html><link rel="feed" href="${target}">`,
      "/refresh": `<html><meta http-equiv="refresh" content="0;url=${target}">`,
      "/paged": rss(`<atom:link rel="next" href="${target}"/>`),
    }));
    expect(await discoverFeeds(start, TYPED)).toEqual([]);
    expect(await discoverFeeds(`${start}refresh`, TYPED)).toEqual([]);
    const pages = fetchPages(`${start}paged`, TYPED);
    await pages.next();
    await expect(pages.next()).rejects.toMatchObject(BLOCKED);
    const { trail } = await fetchResource(start, TYPED);
    await expect(fetchResource(`http://${host}:${inside.port}/`, { ...TYPED, trail })).rejects.toMatchObject(BLOCKED);
    expect(inside.connections).toBe(0);
  });
});

test("a typed name with a public address among its own counts as public", async () => {
  resolveNames(NAMES);
  const site = await servePublic(feed);
  expect((await fetchFeed(`http://mixed.test:${site.port}/`, TYPED)).trail.allowPrivate).toBe(false);
});

test.each([[{}], [{ fetch }]])("credentials and headers stay at their origin, with %j", async (more) => {
  const routes = { "/": redirect(301, "/same"), "/back": feed, "/moved": redirect(301, "/back") };
  const home = await serve(routes);
  const other = await serve(redirect(301, `${home.url}/back`));
  routes["/same"] = redirect(301, other.url);
  const options = { ...LOCAL, ...more, headers: { "X-Key": "k", Cookie: "c" } };
  const start = `http://me:pw@127.0.0.1:${home.port}`;
  const sent = ({ headers }) => [headers.authorization, headers["x-key"], headers.cookie].filter(Boolean).length;
  await fetchFeed(start, options);
  expect([...home.requests, ...other.requests].map(sent)).toEqual([3, 3, 0, 0]);

  const { trail, movedTo, url } = await fetchFeed(`${start}/moved`, options);
  expect({ movedTo, url }).toEqual({ movedTo: `${start}/back`, url: `${home.url}/back` });
  await fetchFeed(`${home.url}/back`, { ...options, trail });
  expect(sent(home.requests.at(-1))).toBe(3);
  await fetchFeed(other.url, { ...options, trail });
  expect(sent(other.requests.at(-1))).toBe(0);
});

describe("behind a proxy", () => {
  async function proxy(handler) {
    resolveNames(NAMES);
    const site = await serve(handler);
    vi.stubEnv("HTTP_PROXY", `user:pass@127.0.0.1:${site.port}`);
    return site;
  }

  test("public names, and names that only the proxy can resolve, are handed over", async () => {
    const { requests } = await proxy(feed);
    await fetchFeed("http://public.test/a?b");
    await fetchFeed("http://unknown.test/");
    expect(requests.map(({ url }) => url)).toEqual(["http://public.test/a?b", "http://unknown.test/"]);
    expect(requests[0].headers).toMatchObject({
      host: "public.test",
      "proxy-authorization": `Basic ${btoa("user:pass")}`,
    });
  });

  test.each(["127.0.0.1", "inside.test", "mixed.test", "intranet"])(
    "%s is not, even after a redirect",
    async (host) => {
      const site = await proxy((request, response) => redirect(302, target)(request, response));
      const target = `http://${host}:${site.port}/`;
      await expect(fetchFeed(target)).rejects.toMatchObject(BLOCKED);
      await expect(fetchFeed("http://public.test/", TYPED)).rejects.toMatchObject(BLOCKED);
      expect(site.requests.map(({ url }) => url)).toEqual(["http://public.test/"]);
    },
  );

  test("NO_PROXY hosts are reached directly, and checked as they connect", async () => {
    const site = await proxy(answer(502));
    const direct = await servePublic(feed);
    const answers = [[PUBLIC], ["127.0.0.1"]];
    resolveNames({ ...NAMES, "fickle.test": () => answers.shift() });
    vi.stubEnv("NO_PROXY", "public.test, fickle.test");
    expect((await fetchFeed(`http://public.test:${direct.port}/`)).status).toBe(200);
    await expect(fetchFeed(`http://fickle.test:${site.port}/`, { retries: 0 })).rejects.toMatchObject(BLOCKED);
    expect(site.connections).toBe(0);
  });

  test("a variable that names no proxy is reported without its value", async () => {
    vi.stubEnv("https_proxy", "ftp://me:hunter2@localhost");
    const error = await failureOf(fetchFeed((await serve(feed)).url, LOCAL));
    expect(error.message).toBe("The variable HTTPS_PROXY must be the URL of a proxy, such as http://proxy:3128");
  });
});

describe("with a caller's fetch", () => {
  test("literal addresses and visible redirects are checked before they are asked for", async () => {
    const inside = await serve(feed);
    const outside = await servePublic(redirect(302, inside.url));
    await expect(fetchFeed(inside.url, { fetch })).rejects.toMatchObject(BLOCKED);
    await expect(fetchFeed(outside.url, { ...TYPED, fetch })).rejects.toMatchObject(BLOCKED);
    expect(inside.connections).toBe(0);
  });

  test("where a browser hides a redirect, own headers are left out and a private answer is withheld", async () => {
    const inside = await serve(feed);
    const outside = await servePublic({
      "/": inTurn(redirect(301, "/feed"), redirect(302, inside.url)),
      "/feed": feed,
    });
    const browser = async (url, init) => (init.redirect === "manual" ? { type: "opaqueredirect" } : fetch(url, init));
    const options = { fetch: browser, headers: { "x-key": "k" } };
    expect(await fetchFeed(outside.url, options)).toMatchObject({ url: `${outside.url}/feed`, movedTo: null });
    expect(outside.requests[1].headers["x-key"]).toBeUndefined();
    await expect(fetchFeed(outside.url, options)).rejects.toMatchObject(BLOCKED);
  });
});
