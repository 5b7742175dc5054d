import { expect, test } from "vitest";
import { discoverFeeds, fetchPages, findFeedLinks } from "../src/index.ts";
import { findSavedFeedLinks } from "../src/internal.ts";
import { answer, feed, LOCAL, redirect, rss, serve } from "./servers.ts";

const atom = (title) => `<feed xmlns="http://www.w3.org/2005/Atom"><title>${title}</title></feed>`;
const json = (keys) => JSON.stringify({ version: "https://jsonfeed.org/version/1.1", title: "J", items: [], ...keys });

test("declared feeds come first, comments last among them, then links that look like feeds", () => {
  const html = `<!doctype html><LINK REL="Alternate" TYPE="application/rss+xml" HREF="comments/feed" title="Comments">
    <link rel="home alternate" type="application/atom+xml; charset=utf-8" href="all?a=1&amp;b=2" title=" A &amp; B ">
    <base href="/blog/"><link rel=alternate hreflang=fr href=/fr><link rel=alternate type=application/json href=/wp-json/x>
    <link rel=alternate type=application/json+oembed href=/o><!-- <link rel=feed href=/old> -->
    <script>"<link rel=feed href=/script>"</script><a href="https://other.example/index.xml">Friend</a>
    <a href="/subscribe"><img alt="RSS"></a><a href="feed://example.org/a.rss"></a><a href="/feedback">Feedback</a>
    <a href="javascript:rss()">RSS</a><a href="#">RSS</a><a href="all?a=1&b=2">Atom</a>`;
  expect(findFeedLinks(html, "https://me:pw@example.org/page?key=1")).toEqual([
    { url: "https://example.org/blog/all?a=1&b=2", title: "A & B", format: "atom" },
    { url: "https://example.org/blog/comments/feed", title: "Comments", format: "rss" },
    { url: "https://example.org/subscribe", title: "RSS", format: null },
    { url: "https://example.org/a.rss", title: null, format: null },
    { url: "https://other.example/index.xml", title: "Friend", format: null },
  ]);
});

test.each([
  ['<link type="application/rss+xml" href="/x">', "/x", null],
  ['<link rel="alternative" type="application/atom+xml" href="/x">', "/x", null],
  ['<a href="/x" title="RSS feed">Subscribe</a>', "/x", "Subscribe"],
  ['<a href="/x" aria-label="RSS"><i>&#xf09e;</i></a>', "/x", "RSS"],
  ['<a href="/x"><svg><style>.a{fill:none;stroke:#000;stroke-width:2px}</style></svg>RSS</a>', "/x", "RSS"],
  ['<a href="/rss/world">World</a>', "/rss/world", "World"],
])("%s is a link to a feed", (html, path, title) => {
  const editing = '<link rel="service.post" type="application/atom+xml" href="/post">';
  expect(findFeedLinks(editing + html, "https://example.org/")).toMatchObject([
    { url: `https://example.org${path}`, title },
  ]);
});

test("a site's own feed comes before those of its blogroll, wherever it is hosted", async () => {
  const routes = { "/friend.rss": rss("", "Friend") };
  const other = await serve(routes);
  const link = (name) => `<a href="${other.url}/${name}.rss">x</a>`;
  const site = await serve({
    "/": `<html>${link("friend")}`,
    "/b": `<html>${link("friend")}${link("hosted")}`,
    "/feed.xml": rss("", "Own"),
  });
  routes["/hosted.rss"] = rss("", "Hosted").replace("https://example.org", site.url);
  const titlesAt = async (path) => (await discoverFeeds(site.url + path, LOCAL)).map(({ title }) => title);
  expect(await titlesAt("/")).toEqual(["Own", "Friend"]);
  expect(await titlesAt("/b")).toEqual(["Hosted", "Friend"]);
});

test("a page that only refreshes to another is followed, once", async () => {
  const refresh = (to) => `<html><meta http-equiv="Refresh" content="0; URL='${to}'">`;
  const site = await serve({
    "/": refresh("/en/"),
    "/en/": '<html><link rel="feed" href="all">',
    "/en/all": feed,
    "/loop": refresh("/loop"),
  });
  expect(await discoverFeeds(site.url, LOCAL)).toMatchObject([{ url: `${site.url}/en/all` }]);
  expect(await discoverFeeds(`${site.url}/loop`, LOCAL)).toEqual([]);
  expect(site.requests.filter(({ url }) => url === "/loop")).toHaveLength(2);
});

test("a feed's own URL is the one result", async () => {
  const site = await serve({ "/a": redirect(302, "/b"), "/b": feed });
  expect(await discoverFeeds(`${site.url}/a`, LOCAL)).toEqual([{ url: `${site.url}/a`, title: "News", format: "rss" }]);
  expect(site.requests).toHaveLength(2);
});

test("candidates are verified by parsing, and listed best first, each once", async () => {
  const link =
    '</style.css>; rel=preload, </h,1>; title="a, <b>; rel=x"; rel="alternate"; type="application/feed+json"';
  const declare = (href) => `<link rel="alternate" type="application/rss+xml" href="${href}" title="Claimed">`;
  const page = `<html><meta charset="windows-1252"><a href="/a.rss">x</a>${["/gone", "/page", "/café", "/alias"].map(declare).join("")}`;
  const site = await serve({
    "/": answer(200, { link }, Buffer.from(page, "latin1")),
    "/h,1": json(),
    "/page": "<html>Not here",
    "/caf%C3%A9": atom("Real"),
    "/alias": redirect(302, "/caf%C3%A9"),
    "/a.rss": feed,
  });
  expect(await discoverFeeds(site.url, LOCAL)).toEqual([
    { url: `${site.url}/h,1`, title: "J", format: "json" },
    { url: `${site.url}/caf%C3%A9`, title: "Real", format: "atom" },
    { url: `${site.url}/a.rss`, title: "News", format: "rss" },
  ]);
});

test.each([200, 403])("usual paths are tried for a page with status %i that names no feed", async (status) => {
  const site = await serve({ "/blog": answer(status, {}, "<html>"), "/blog/index.xml": feed, "/atom.xml": atom("A") });
  const found = await discoverFeeds(`${site.url}/blog`, LOCAL);
  expect(found.map(({ url }) => url)).toEqual([`${site.url}/blog/index.xml`, `${site.url}/atom.xml`]);
});

test("a page cannot cause any number of requests, and a missing page is an error", async () => {
  const site = await serve({ "/": `<html>${Array.from({ length: 500 }, (_, n) => `<a href="/${n}.rss">`).join("")}` });
  expect(await discoverFeeds(site.url, LOCAL)).toEqual([]);
  expect(site.requests).toHaveLength(1 + 20 + 7);
  await expect(discoverFeeds(`${site.url}/none`, LOCAL)).rejects.toMatchObject({ status: 404 });
});

const page = (title, rel, href) => rss(`<atom:link rel="${rel}" href="${href}"/>`, title);

async function titles(url, options = {}) {
  const found = [];
  for await (const { feed } of fetchPages(url, { ...LOCAL, ...options })) found.push(feed?.title);
  return found;
}

test.each(["/feed", "/loop"])("pages follow next and archive links, and stop at a cycle through %s", async (back) => {
  const site = await serve({
    "/feed": page("1", "next", "?page=2"),
    "/feed?page=2": page("2", "prev-archive", "/old"),
    "/old": json({ title: "3", next_url: `${back}#top` }),
    "/loop": redirect(302, "/feed"),
  });
  expect(await titles(`${site.url}/feed`, { etag: "1" })).toEqual(["1", "2", "3"]);
  expect(site.requests.filter(({ headers }) => headers["if-none-match"])).toHaveLength(1);
});

test("maxPages ends an endless feed, and a 304 an unchanged one", async () => {
  const site = await serve(({ url, headers }, response) =>
    response.writeHead(headers["if-none-match"] ? 304 : 200).end(page(url, "next", `${url}x`)),
  );
  expect(await titles(site.url, { maxPages: 3 })).toEqual(["/", "/x", "/xx"]);
  expect(site.requests).toHaveLength(3);
  expect(await titles(site.url, { etag: "1" })).toEqual([undefined]);
});

test("a page with no address keeps its relative links as written, unless it has a base", () => {
  const links = ["feed.xml", "../atom.xml", "//feeds.example.org/a", "https://page.invalid/rss", "javascript:rss"];
  const page = links.map((href) => `<a href="${href}">More</a>`).join("");
  const urlsIn = (html) => findSavedFeedLinks(html).map(({ url }) => url);
  expect(urlsIn(page)).toEqual(links.slice(0, 4));
  expect(urlsIn(`<base href="https://example.org/a/">${page}`)[0]).toBe("https://example.org/a/feed.xml");
});
