import { checkPodcast, parse, writeFeed } from "moonfeed";
import { describe, expect, test } from "vitest";

const HOME = "https://example.org/";
const episode = (number: number, keys = {}) => ({
  id: `e${number}`,
  title: "Episode",
  attachments: [{ url: `${HOME}${number}.mp3?from=feed`, sizeInBytes: 1000 }],
  ...keys,
});
const show = (keys = {}, podcast = {}) => ({
  title: "Show",
  description: "About",
  homePageUrl: HOME,
  feedUrl: `${HOME}feed.xml`,
  language: "en-us",
  podcast: { image: `${HOME}art.JPG`, explicit: false, categories: [["News", "Tech News"], ["History"]], ...podcast },
  items: [episode(1), episode(2)],
  ...keys,
});
const one = (keys: object, podcast = {}) => show({ items: [episode(1, keys)] }, podcast);
const file = (keys: object) => one({ attachments: [{ url: `${HOME}1.mp3`, sizeInBytes: 1, ...keys }] });
const pathsOf = (feed) => checkPodcast(feed).map(({ path }) => path);
const edited = (from: string | RegExp, to: string, feed = show()) => parse(writeFeed(feed, "rss").replace(from, to));

describe.each([
  ["that is about to be written", (feed) => feed],
  ["that was read", (feed) => parse(writeFeed(feed, "rss"))],
])("a show %s", (_name, prepare) => {
  test.each([
    show(),
    show({}, { guid: "9b024349-ccf0-5f69-a609-6b82873eab3c" }),
    show({ image: `${HOME}art.png` }, { image: undefined }),
    show({ title: "😀".repeat(255), language: "yue" }),
    one({ podcast: { episode: 1 } }, { type: "serial" }),
    one({ podcast: { episodeType: "trailer" } }, { type: "serial" }),
  ])("can meet every requirement: %#", (feed) => {
    expect(checkPodcast(prepare(feed))).toEqual([]);
  });

  test.each([
    ["feedUrl", show({ feedUrl: null })],
    ["title", show({ title: "a".repeat(256) })],
    ["description", show({ description: "é".repeat(2001) })],
    ["podcast.guid", show({}, { guid: "show-1" })],
    ["language", show({ language: null })],
    ["language", show({ language: "English" })],
    ["language", show({ language: "xx" })],
    ["podcast.image", show({}, { image: null })],
    ["podcast.image", show({}, { image: `${HOME}art.webp?as=.png` })],
    ["podcast.explicit", show({}, { explicit: null })],
    ["podcast.categories", show({}, { categories: [] })],
    ["podcast.categories[1]", show({}, { categories: [["Arts"], ["arts"]] })],
    ["podcast.categories[0]", show({}, { categories: [["Arts", "Politics"]] })],
    ["items", show({ items: [] })],
    ["items[0].title", one({ title: null })],
    ["items[0].summary", one({ summary: "a".repeat(4001) })],
    ["items[0].attachments", one({ attachments: [] })],
    ["items[0].attachments[0].url", file({ url: `${HOME}1`, mimeType: "audio/mpeg" })],
    ["items[0].attachments[0].mimeType", file({ mimeType: "audio/mp3" })],
    ["items[0].attachments[0].sizeInBytes", file({ sizeInBytes: 0 })],
    ["items[1].attachments[0].url", show({ items: [episode(1), episode(1, { id: "other" })] })],
    ["items[0].podcast.image", one({ podcast: { image: `${HOME}art.gif` } })],
    ["items[0].podcast.episode", one({}, { type: "serial" })],
    ["items[0].podcast.episode", one({ podcast: { episode: 1.5 } }, { type: "serial" })],
  ])("is warned of %s: %#", (path, feed) => {
    expect(pathsOf(prepare(feed))).toEqual([path]);
  });
});

test.each([
  ["items[1].guid", ">e2<", ">e1<"],
  ["items[0].guid", /<guid.*/, ""],
  ["items[0].attachments[0].mimeType", ' type="audio/mpeg"', ""],
  ["items[0].podcast.season", "</item>", "<itunes:season>0</itunes:season></item>"],
  ["items[0].podcast.transcripts[0].mimeType", "</item>", '<podcast:transcript url="/1.vtt"/></item>'],
  ["language", "en-us", "en_US"],
  ["homePageUrl", /<link>.*/, ""],
])("a feed is warned of %s, which a writer would have mended", (path, from, to) => {
  expect(pathsOf(edited(from, to))).toEqual([path]);
});

test("only RSS will do", () => {
  expect(pathsOf(parse(writeFeed(show(), "atom")))).toContain("format");
});

test("a warning is a diagnostic, and suggests a category", () => {
  expect(checkPodcast(show({}, { categories: [["Tech"]] }))).toEqual([
    {
      code: "PodcastRequirement",
      severity: "warning",
      message: `"Tech" is not one of Apple's categories. Did you mean Technology?`,
      path: "podcast.categories[0]",
      line: null,
      column: null,
    },
  ]);
});
