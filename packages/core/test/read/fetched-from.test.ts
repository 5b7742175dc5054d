import { parse, parseStream } from "@moonfeed/detect";
import { expect, test } from "vitest";

const ADDRESS = "https://ann:hunter2@example.org/private/feed.xml?key=opensesame";
const rss = (item) => `<rss version="2.0"><channel><title>T</title><item>${item}</item></channel></rss>`;
const body = (html) => `<description><![CDATA[${html}]]></description>`;
const read = (item, options) => parse(rss(item), { fetchedFrom: ADDRESS, ...options }).items[0];

test("links get neither the password nor the query", () => {
  const { url, commentsUrl } = read("<link>a.html</link><comments>?page=2</comments>");
  expect([url, commentsUrl]).toEqual([
    "https://example.org/private/a.html",
    "https://example.org/private/feed.xml?page=2",
  ]);
});

test("a link into the feed itself stays as written, wherever it stands", () => {
  const html = '<a href=" #a">a</a><p xml:base="#b"><a href="#c">c</a></p><img src="&#35;d">';
  const item = read(`<comments>#talk</comments>${body(html)}`);
  expect([item.commentsUrl, item.image]).toEqual(["#talk", "#d"]);
  expect(item.contentHtml).toBe('<a href="#a">a</a><p><a href="#c">c</a></p><img src="&#35;d">');
});

test.each(["#x", " #x", "?", "feed.xml"])("and so it does under xml:base=%j, which is the feed too", (base) => {
  const { items } = parse(rss("<link>#a</link>").replace("<item>", `<item xml:base="${base}">`), {
    fetchedFrom: ADDRESS,
  });
  expect(items[0].url).toBe("#a");
  expect(read(body(`<p xml:base="${base}"><a href="#a">a</a></p>`)).contentHtml).toBe('<p><a href="#a">a</a></p>');
});

test("a link into another page is resolved, even if that page's address ends in a question mark", () => {
  const { contentHtml } = read(`<link>https://example.org/post?</link>${body('<a href="#a">a</a>')}`);
  expect(contentHtml).toMatch(/^<a href="https:\/\/example\.org\/post\??#a">/);
});

test("baseUrl wins, and is used whole", () => {
  const { commentsUrl } = read("<comments>#talk</comments>", { baseUrl: "https://example.org/feed?lang=en" });
  expect(commentsUrl).toBe("https://example.org/feed?lang=en#talk");
});

test("a response's address counts as fetchedFrom", async () => {
  const response = new Response(rss("<link>a.html</link><comments>#talk</comments>"));
  Object.defineProperty(response, "url", { value: ADDRESS });
  const links = [];
  for await (const { url, commentsUrl } of parseStream(response)) links.push(url, commentsUrl);
  expect(links).toEqual(["https://example.org/private/a.html", "#talk"]);
});

test("an address that is not absolute is refused, and not repeated", () => {
  expect(() => read("", { fetchedFrom: "/feed?key=opensesame" })).toThrow(
    /^The option fetchedFrom must be an absolute URL$/,
  );
});
