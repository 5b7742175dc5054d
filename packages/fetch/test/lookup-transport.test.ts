import { expect, test, vi } from "vitest";
import { addressGuard, fetchFeed } from "../src/index.ts";
import { resolveNames, rss } from "./servers.ts";

// The transport of Bun and Deno. Its `fetch` is a stand-in, so no request is sent.
vi.mock("#transport", () => import("../src/lookup-transport.ts"));

const PUBLIC = "93.184.215.14";

function network() {
  resolveNames({ "public.test": [PUBLIC], "inside.test": ["127.0.0.1"], "mixed.test": [PUBLIC, "127.0.0.1"] });
  const fetch = vi.spyOn(globalThis, "fetch").mockImplementation(async (url) => {
    const location = new URL(url).searchParams.get("to");
    return location ? Response.redirect(location) : new Response(rss());
  });
  return () => fetch.mock.calls.map(([url]) => new URL(url).host);
}

test("the guard is said to be a look-up", () => {
  expect(addressGuard).toBe("lookup");
});

test.each([
  ["http://inside.test/", false, []],
  ["http://mixed.test/", false, []],
  ["http://public.test/?to=http://inside.test/", false, ["public.test"]],
  ["http://public.test/?to=http://inside.test/", "typed", ["public.test"]],
])("%s with allowPrivate %s is refused before the private request", async (url, allowPrivate, asked) => {
  const hosts = network();
  await expect(fetchFeed(url, { allowPrivate })).rejects.toMatchObject({ code: "BlockedAddress" });
  expect(hosts()).toEqual(asked);
});

test.each([
  ["http://public.test/", false],
  ["http://inside.test/", true],
  ["http://inside.test/?to=http://inside.test/feed", "typed"],
])("%s with allowPrivate %s is fetched", async (url, allowPrivate) => {
  network();
  expect((await fetchFeed(url, { allowPrivate })).feed.title).toBe("News");
});
