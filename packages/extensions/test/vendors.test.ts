import { parse } from "moonfeed";
import { describe, expect, test } from "vitest";
import { atom, formats, rss } from "./documents.ts";

const itemOf = (xml) => parse(xml).items[0];
const codesOf = (xml) => parse(xml).diagnostics.map(({ code }) => code);

test.each(Object.values(formats))("empty elements make no entry", (format) => {
  const empty = "<media:content/><media:group/><media:title/><yt:videoId/><slash:comments/><georss:point/>";
  const feed = parse(format(empty, empty));
  expect([feed.extensions, feed.items[0].extensions, feed.diagnostics]).toEqual([{}, {}, []]);
});

describe("Google's redirect", () => {
  test.each([
    ["https://www.google.com/url?url=https://example.org/a", "https://example.org/a"],
    ["http://google.co.uk/url?sa=t&q=https%3A%2F%2Fexample.org%2Fa%2520b#top", "https://example.org/a%20b"],
  ])("%s is unwrapped, and stays the id", (link, url) => {
    const xml = rss(`<link><![CDATA[${link}]]></link>`).replace("<guid>1</guid>", "");
    expect(itemOf(xml)).toMatchObject({ id: link, url });
  });

  test.each([
    "https://google.com.example.org/url?url=https://example.org/a",
    "https://google.example.org/url?url=https://example.org/a",
    "https://notgoogle.com/url?url=https://example.org/a",
    "https://www.google.com/search?q=https://example.org/a",
    "https://www.google.com/url?q=words",
    "https://www.google.com/url?url=/relative:path",
  ])("%s is left alone", (url) => {
    expect(itemOf(atom(`<link href="${url}"/>`))).toMatchObject({ url, links: [{ url }] });
  });

  test("a target that would run code is refused", () => {
    const url = "https://www.google.com/url?url=javascript:alert(1)";
    expect(itemOf(rss(`<link>${url}</link>`)).url).toBe(url);
    expect(codesOf(rss(`<link>${url}</link>`))).toEqual(["UnsafeUrl"]);
  });
});

describe("FeedBurner", () => {
  const tracked = (file, token = "a") => `https://feeds.example.com/~r/show/~5/${token}/${file}`;
  const own = (file) => `https://example.org/${file}`;
  const enclosure = (url) => `<enclosure url="${url}" type="audio/mpeg" length="1"/>`;
  const content = (url) => `<media:content url="${url}" type="audio/mpeg"/>`;
  const original = (url) => `<feedburner:origEnclosureLink>${url}</feedburner:origEnclosureLink>`;

  test("an original that would run code leaves the tracking URL", () => {
    const xml = rss(`<link>${own("t")}</link><feedburner:origLink>javascript:alert(1)</feedburner:origLink>`);
    expect([itemOf(xml).url, codesOf(xml)]).toEqual([own("t"), ["UnsafeUrl"]]);
  });

  test("links in the body are relative to the original", () => {
    const xml = rss(
      `<link>${tracked("")}</link><description>&lt;a href="b"&gt;b&lt;/a&gt;</description><feedburner:origLink>${own("posts/a")}</feedburner:origLink>`,
    );
    expect(itemOf(xml).contentHtml).toContain(`href="${own("posts/b")}"`);
  });

  test.each([
    ["media:content repeats the tracking URL", enclosure(tracked("1")) + content(tracked("1")), [own("1")]],
    ["media:content has the original", enclosure(tracked("1")) + content(own("1")), [own("1")]],
    ["the tracking URL has another shape", enclosure("https://example.com/t") + content(own("1")), [own("1")]],
    ["the file was renamed", enclosure(own("0")) + enclosure(tracked("x")), [own("0"), own("1")]],
    ["it is the second file", enclosure(tracked("0")) + enclosure(tracked("1")), [tracked("0"), own("1")]],
  ])("the right enclosure is restored, once, where %s", (_case, files, urls) => {
    expect(itemOf(rss(files + original(own("1")))).attachments.map(({ url }) => url)).toEqual(urls);
  });
});

test("a rendition whose URL would run code is left out, with one warning", () => {
  const xml = rss('<media:content url="javascript:alert(1)" medium="video"/>');
  expect([itemOf(xml).extensions, itemOf(xml).attachments, codesOf(xml)]).toEqual([{}, [], ["UnsafeUrl"]]);
});

test("a video that nobody has rated has no rating", () => {
  const stars = '<media:starRating count="0" average="0.00"/><media:statistics views="0"/>';
  const xml = rss(`<yt:videoId>v</yt:videoId><media:community>${stars}</media:community>`);
  expect(itemOf(xml).extensions.youtube).toMatchObject({ views: 0, rating: null, ratingCount: 0 });
});

test("a replies link gives a comment feed without any namespace", () => {
  const { comments } = itemOf(atom('<link rel="replies" href="/1.atom"/>')).extensions;
  expect(comments).toEqual({ count: null, feedUrl: "https://example.org/1.atom", inReplyTo: [] });
});

test.each([
  "<georss:point>91 0</georss:point>",
  "<georss:point>0 181</georss:point>",
  "<georss:point>45</georss:point>",
  "<georss:point>48,85 2,35</georss:point>",
  "<georss:point>48,85 2</georss:point>",
  "<slash:comments>many</slash:comments>",
])("%s is left out, with a warning", (element) => {
  expect([itemOf(rss(element)).extensions, codesOf(rss(element))]).toEqual([{}, ["UnreadableValue"]]);
});

test.each([
  ["Weekly", "", 7 * 24 * 60],
  ["", "4", 6 * 60],
  ["hourly", "1000", 1],
  ["hourly", "0", null],
  ["constructor", "1", null],
])("a period of %j with a frequency of %j is %j minutes", (period, frequency, minutes) => {
  const rate = `<sy:updatePeriod>${period}</sy:updatePeriod><sy:updateFrequency>${frequency}</sy:updateFrequency>`;
  expect(parse(rss("", rate)).ttlMinutes).toBe(minutes);
  expect(codesOf(rss("", rate))).toEqual(minutes === null ? ["UnreadableValue"] : []);
  expect(parse(rss("", `${rate}<ttl>5</ttl>`)).ttlMinutes).toBe(5);
});
