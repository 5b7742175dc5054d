import { expect, test } from "vitest";
import { fixtures, rss } from "../../../testing/feeds.ts";
import { parseRss } from "../src/index.ts";

test.each(fixtures.filter(({ name }) => name.startsWith("rss/")))("reads $name", ({ bytes, options, expected }) => {
  expect(parseRss(bytes, options)).toMatchObject({ format: "rss", ...expected });
});

const itemOf = (inner) => parseRss(rss(`<item>${inner}</item>`)).items[0];
const codesOf = (text) => parseRss(text).diagnostics.map(({ code }) => code);

test.each([
  ["<guid>https://example.org/a</guid>", "https://example.org/a"],
  ['<guid isPermaLink="false">https://example.org/a</guid>', null],
  ["<guid>https:// example.org/a</guid>", null],
  ["<guid>http://\u00a0</guid>", null],
  ["<guid>42</guid>", null],
  ["<guid>https://example.org/a</guid><link>https://example.org/b</link>", "https://example.org/b"],
  ['<link href="https://example.org/b"/>', "https://example.org/b"],
])("the URL of %s is %s", (inner, url) => {
  expect(itemOf(inner).url).toBe(url);
});

test("a number in <comments> is no address", () => {
  expect(itemOf("<comments>12</comments>").commentsUrl).toBeNull();
  expect(itemOf("<comments>/a#comments</comments>").commentsUrl).toBe("https://example.org/a#comments");
});

test("an enclosure's length of 0 means that it is not known", () => {
  const { attachments } = itemOf('<enclosure url="https://example.org/a.mp3" type="audio/mpeg" length="0"/>');
  expect(attachments).toMatchObject([{ url: "https://example.org/a.mp3", mimeType: "audio/mpeg", sizeInBytes: null }]);
});

test.each([
  ["MissingChannelTitle", rss().replace("<title>t</title>", "")],
  ["MissingChannelLink", rss().replace(/<link>.*<\/link>/, "")],
  ["MissingChannelDescription", rss().replace("<description>d</description>", "")],
  ["UnsupportedRssVersion", rss().replace("2.0", "3.0")],
  ["InvalidRequiredField", rss("<item><title>t</title></item>")],
  ["InvalidEnclosure", rss('<item><guid>1</guid><enclosure url="https://example.org/a.mp3"/></item>')],
  ["MisplacedElement", rss().replace("</rss>", "<item><guid>1</guid></item></rss>")],
])("reports %s, and nothing else", (code, text) => {
  expect(codesOf(text)).toEqual([code]);
});

test("before RSS 2.0, an item needs no guid or link", () => {
  expect(codesOf(rss("<item><title>t</title></item>").replace("2.0", "0.92"))).toEqual([]);
});
