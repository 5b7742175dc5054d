import { parse } from "@moonfeed/detect";
import { editFeed } from "@moonfeed/edit";
import { expect, test } from "vitest";
import { atom, DATE, DC, entry, item, rss, thrownBy } from "./documents.ts";

const PREFIXES = `xmlns:podcast="https://podcastindex.org/namespace/1.0" xmlns:sy="http://purl.org/rss/1.0/modules/syndication/" xmlns:feedburner="http://rssnamespace.org/feedburner/ext/1.0"`;
const show = (inner: string) => rss(inner).replace("<rss ", `<rss ${PREFIXES} `);
const live = (guid: string) =>
  `<podcast:liveItem status="live"><title>L</title><guid isPermaLink="false">${guid}</guid></podcast:liveItem>`;
const place = (geo: string) => `<podcast:location geo="geo:${geo}">P</podcast:location>`;
const rate = (period: string) =>
  `<sy:updatePeriod>${period}</sy:updatePeriod><sy:updateFrequency>2</sy:updateFrequency>`;
const enclosure = (url: string) => `<enclosure url="${url}" length="1" type="audio/mpeg"/>`;
const ended = (flag: string) => `<podcast:updateFrequency${flag}>Ended</podcast:updateFrequency>`;
const ARTS =
  '<itunes:category text="Arts"><itunes:category text="Books"/><itunes:category text="Food"/></itunes:category>';

test.each([
  ["<podcast:block>yes</podcast:block>", (feed) => (feed.podcast.block = false), "<podcast:block>no</podcast:block>"],
  ["<podcast:block>no</podcast:block>", (feed) => (feed.podcast.block = true), "<podcast:block>yes</podcast:block>"],
  ["<podcast:block>yes</podcast:block>", (feed) => (feed.podcast.block = null), ""],
  [ended(' complete="true"'), (feed) => (feed.podcast.complete = null), ended("")],
  [place("1,2"), (feed) => (feed.podcast.locations[0].latitude = 3), place("3,2")],
  [place("1,2"), (feed) => (feed.podcast.locations[0].geo = "geo:4,5"), place("4,5")],
  [live("a"), (feed) => (feed.podcast.liveItems[0].guid = "b"), live("b")],
  [live("a"), (feed) => (feed.podcast.liveItems[0].id = "b"), live("b")],
  [
    ARTS,
    (feed) => (feed.podcast.categories = []),
    "<category>Arts</category><category>Books</category><category>Food</category>",
  ],
  [ARTS, (feed) => (feed.categories = []), ""],
  [rate("hourly"), (feed) => (feed.extensions.syndication.period = "daily"), rate("daily")],
  [rate("hourly"), (feed) => (feed.ttlMinutes = null), ""],
  [
    '<category domain="d">a</category>',
    (feed) => (feed.categoryDetails[0].name = "b"),
    '<category domain="d">b</category>',
  ],
  ['<category domain="d">a</category>', (feed) => (feed.categoryDetails[0].domain = null), "<category>a</category>"],
  [
    item("<title>A</title><itunes:explicit>true</itunes:explicit><podcast:episode>3</podcast:episode>"),
    (feed) => (feed.items[0].podcast = { episode: 4 }),
    item("<title>A</title><podcast:episode>4</podcast:episode>"),
  ],
  [
    item(
      `${enclosure("https://feeds.example.net/~r/a/~5/b/1.mp3")}<feedburner:origEnclosureLink>https://example.org/1.mp3</feedburner:origEnclosureLink>`,
    ),
    (feed) => (feed.items[0].attachments[0].url = "https://example.org/2.mp3"),
    item(enclosure("https://example.org/2.mp3")),
  ],
])("in %s, %s", (before, change, after) => {
  expect(editFeed(show(before), change)).toBe(show(after));
});

test("an episode keeps its image when its podcast tags go", () => {
  const edited = editFeed(
    show(`${ARTS}${item('<title>A</title><itunes:image href="https://example.org/a.png"/>')}`),
    (feed) => {
      feed.items[0].podcast = null;
    },
  );
  expect(parse(edited).items[0]).toMatchObject({ podcast: null, image: "https://example.org/a.png" });
});

test.each([
  ['<generator uri="https://example.org/" version="1">G</generator>', (feed) => (feed.generator = null), ""],
  [
    '<link rel="self" href="https://example.org/a"/>',
    (feed) => (feed.links[0].url = "https://example.org/b"),
    '<link rel="self" href="https://example.org/b"/>',
  ],
])("in Atom's %s, %s", (before, change, after) => {
  expect(editFeed(atom(before), change)).toBe(atom(after));
});

test("an Atom feed's authors go only if each entry has its own", () => {
  const [own, clear] = ["<author><name>B</name></author>", (feed) => (feed.authors = [])];
  const authorless = editFeed(atom(entry(own)), clear);
  expect(authorless).toBe(atom(entry(own)).replace("<author><name>A</name></author>", ""));
  expect(thrownBy(() => editFeed(atom(entry()), clear))).toMatchObject({ code: "EditFailed", path: "authors" });
  expect(thrownBy(() => editFeed(authorless, (feed) => clear(feed.items[0])))).toMatchObject({
    path: "items[0].authors",
  });
});

test("a new entry in Atom 0.3 has that version's names", () => {
  const old = (inner: string) =>
    `<feed version="0.3" xmlns="http://purl.org/atom/ns#"><title>T</title><author><name>A</name></author>${inner}</feed>`;
  const added = { id: "urn:1", title: "N", publishedAt: DATE, contentHtml: "<p>a</p>", categories: ["c"] };
  expect(editFeed(old(""), (feed) => feed.items.push(added))).toBe(
    old(
      `<entry xmlns:dc="${DC}"><title>N</title><id>urn:1</id><issued>2030-01-02T03:04:05Z</issued><modified>2030-01-02T03:04:05Z</modified>` +
        '<dc:subject>c</dc:subject><content type="text/html" mode="escaped"><![CDATA[<p>a</p>]]></content></entry>',
    ),
  );
});

test.each(["a  b", " a", "a\u2028b", "a\u00a0", "$x^2$ \\(y\\)", "a\u0008b", "a\ud800", "]]>", "<b>a</b>", "é"])(
  "the title %j reads back as a writer spells it, or is refused",
  (title) => {
    for (const document of [rss(item("<title><![CDATA[A]]></title>")), atom(entry('<title type="html">A</title>'))]) {
      let edited: string;
      try {
        edited = editFeed(document, (feed) => (feed.items[0].title = title));
      } catch (error) {
        expect(error).toMatchObject({ code: "EditFailed", path: "items[0].title" });
        continue;
      }
      const squeezed = (text) => text.replace(/\s+/g, " ").trim();
      expect(squeezed(parse(Buffer.from(edited)).items[0].title)).toBe(squeezed(title));
    }
  },
);

test.each([
  (url) => rss(`<item><guid>https://example.org/a</guid><link>${url}</link></item>`),
  (url) => rss(item(`<link>${url}</link><atom:link href="${url}"/>`)),
  (url) => atom(entry(`<link rel="edit" href="https://example.org/e"/><link href="${url}"/>`)),
  (url) => atom(entry(`<link href="${url}"/><link rel="replies" href="https://example.org/a"/>`)),
])("a new URL changes the links to the page, and nothing else: %#", (document) => {
  const url = "https://example.org/b";
  expect(editFeed(document("https://example.org/a"), (feed) => (feed.items[0].url = url))).toBe(document(url));
});
