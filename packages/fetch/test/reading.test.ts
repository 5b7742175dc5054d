import { expect, test } from "vitest";
import { fetchFeed } from "../src/index.ts";
import { fetchFeedWith, readResponse } from "../src/internal.ts";
import { answer, failureOf, feed, inTurn, LOCAL, redirect, rss, serve } from "./servers.ts";

test("hubs in a Link header join the feed's own, each once", async () => {
  const link = [
    '<https://a.example.org>; rel="hub", <https://example.org/feed>; rel=self',
    '</hub>; title="a, b"; REL="Hub other", </hub>; rel=hub',
    '<https://b.example.org/>; rel=hub; anchor="/other", <javascript:x>; rel=hub, <https://c.example.org/>; rel=hubs',
  ];
  const site = await serve(answer(200, { link }, rss('<atom:link rel="hub" href="https://a.example.org/"/>')));
  const { links } = (await fetchFeed(site.url, LOCAL)).feed;
  expect(links.filter(({ rel }) => rel !== "alternate")).toMatchObject([
    { rel: "hub", url: "https://a.example.org/" },
    { rel: "hub", url: `${site.url}/hub` },
  ]);
});

test.each([
  ["<!DOCTYPE html><html><body>Log in</body></html>", {}, "an HTML page"],
  ["<!DOCTYPE html><html><body>Log in</body></html>", { strict: true }, "an HTML page"],
  ["<html><head><meta charset=utf-8></head><p>Log in", { strict: true }, "an HTML page"],
  ["", {}, "empty"],
])("%j in place of a feed, with %j, is reported with its address and status", async (body, more, what) => {
  const site = await serve({
    "/": redirect(302, "/login?token=hunter2"),
    "/login": answer(202, { server: "wall" }, body),
  });
  const error = await failureOf(fetchFeed(site.url, { ...LOCAL, ...more }));
  expect(error).toMatchObject({ status: 202, headers: { server: "wall" } });
  expect(error.message).toContain(what);
  expect(error.message).toContain(`HTTP 202 from ${site.url}/login?token=***`);
});

/** Copies what goes in and out, as posting to a thread does. */
const elsewhere = async (response) => structuredClone(readResponse(structuredClone(response)));

test("a response that is read elsewhere gives the same result", async () => {
  const items = "<item><guid>hunter2</guid><link>post</link></item>".repeat(3);
  const site = await serve(answer(200, { date: "Tue, 05 Mar 2024 12:00:00 GMT" }, rss(`<ttl>5</ttl>${items}`)));
  const url = `${site.url}/?token=hunter2`;
  const { signal } = new AbortController();
  const options = { ...LOCAL, signal, fetch, headers: new Headers({ a: "b" }), maxItems: 2 };
  const result = await fetchFeedWith(elsewhere, url, options);
  expect(result).toEqual(await fetchFeed(url, options));
  expect(result).toMatchObject({ freshForSeconds: 300, feed: { items: { length: 2 } } });
  expect(JSON.stringify(result.feed.diagnostics)).toContain("***");
});

test("a fault that is found elsewhere is thrown with its place, and a cut is retried", async () => {
  const cut = ({ socket }) => socket.end(`HTTP/1.0 200 OK\r\n\r\n${rss().slice(0, -20)}`);
  const site = await serve({ "/bad": rss("&"), "/cut": inTurn(cut, feed) });
  const options = { ...LOCAL, strict: true, retries: 1 };
  const error = await failureOf(fetchFeedWith(elsewhere, `${site.url}/bad`, options));
  expect(error).toMatchObject({ name: "FeedError", code: "InvalidXml", line: 1, status: null, headers: null });
  expect((await fetchFeedWith(elsewhere, `${site.url}/cut`, options)).feed.title).toBe("News");
});
