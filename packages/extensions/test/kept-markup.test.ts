import { lostFields, parse, parseStream, unknownElements, writeFeed, writeItem } from "moonfeed";
import { describe, expect, test } from "vitest";
import { atom, rss } from "./documents.ts";

const HOME = "https://example.org/";
const read = (xml: string, html: "raw" | "safe" = "raw") => parse(xml, { html, extensions: [unknownElements] });
const write = (feed, format = feed.format) => writeFeed(feed, format, { pretty: false });
const GROUP = `<media:group><media:content url="${HOME}a.mp4" medium="video" expression="full"><media:hash>1</media:hash></media:content><media:content url="${HOME}b.mp4" medium="video" s:id="b"/></media:group>`;

describe("with unknownElements, known elements are written back with all that they said", () => {
  test.each([
    "<dc:date>2024-03-05T10:00:00Z</dc:date>",
    "<author>No address</author>",
    "<itunes:subtitle/>",
    "<googleplay:description>For Google</googleplay:description>",
    '<podcast:person role="host" group="cast" email="a@example.org">A</podcast:person>',
    '<category>a</category><category nicename="b">B</category>',
    '<media:category scheme="urn:s" label="L">c</media:category>',
    `<feedburner:origLink>${HOME}a</feedburner:origLink>`,
    `<enclosure url="${HOME}a.mp3" length="1" type="audio/mpeg" s:rate="64"/>`,
    GROUP.replace('"b"/>', '"b"></media:content>'),
  ])("in RSS: %s", (inside) => {
    const xml = write(read(rss(inside)));
    expect(xml.replaceAll("></itunes:subtitle>", "/>")).toContain(inside);
    expect(write(read(xml))).toBe(xml);
  });

  test.each([
    '<summary type="text" xml:lang="de">S</summary>',
    '<rights type="html">a &amp;lt; b</rights>',
    "<author><name>A</name></author><author><name>B</name><s:badge>1</s:badge></author>",
    `<link rel="via" href="${HOME}v" length="7"/>`,
    `<link rel="alternate" href="${HOME}a"/><link rel="via" href="${HOME}a" s:b="1"/>`,
    "<source><title>S</title><id>urn:s</id></source>",
  ])("in Atom: %s", (inside) => {
    expect(write(read(atom(inside)))).toContain(inside);
  });

  test("content that is neither text nor HTML", () => {
    const inside = '<summary>S</summary><content type="image/png">AAAA</content>';
    expect(write(read(atom(`<link href="${HOME}a"/>${inside}`)))).toContain(inside);
  });

  test("the attributes of the root, the channel and an item", () => {
    const xml = write(
      read(
        rss()
          .replace("<channel>", '<channel s:b="2">')
          .replace("<item>", '<item s:c="3">')
          .replace("<rss", '<rss s:a="1"'),
      ),
    );
    expect(xml).toMatch(/<rss version="2.0" s:a="1".*<channel s:b="2">.*<item s:c="3">/);
  });

  test("a body with no summary stays in content:encoded, once", () => {
    const xml = write(read(rss("<title>T</title><content:encoded>Body</content:encoded>")));
    expect(xml.match(/<[\w:]+><!\[CDATA\[Body/g)).toEqual(["<content:encoded><![CDATA[Body"]);
  });

  test("the channel's own come before its items", () => {
    expect(write(read(rss("", "<dc:rights>R</dc:rights>")))).toContain("<dc:rights>R</dc:rights><item>");
  });

  test("through JSON, from a stream, and as a lone item", async () => {
    const items = [];
    for await (const item of parseStream([...rss(GROUP)], { extensions: [unknownElements] })) items.push(item);
    expect(writeItem(JSON.parse(JSON.stringify(items[0])), "rss")).toContain("<media:hash>1</media:hash>");
  });
});

describe("kept markup gives way", () => {
  test("to an edit of its field, and only to that", () => {
    const feed = read(
      rss(
        `<dc:rights>R</dc:rights><dc:type>K</dc:type><dc:title>Old</dc:title><link>${HOME}t</link><feedburner:origLink>${HOME}old</feedburner:origLink>`,
      ),
    );
    Object.assign(feed.items[0], { title: null, url: `${HOME}new` });
    expect(parse(write(feed)).items[0]).toMatchObject({ title: null, url: `${HOME}new`, rights: "R" });
  });

  test("and lostFields says so where it said more than the model", () => {
    const feed = read(atom("<author><name>A</name><s:badge>1</s:badge></author>").replaceAll("<id>", "<id>urn:a:"));
    expect(lostFields(feed, "atom")).toEqual([]);
    expect(lostFields(feed, "rss")).toContain("items.extensions.markup");
    feed.items[0].authors[0].name = "B";
    expect(write(feed)).not.toContain("badge");
    expect(lostFields(feed, "atom")).toEqual(["items.extensions.markup"]);
  });

  test("to another format, unless it is of a namespace that both have", () => {
    const xml = write(read(rss(`<author>No address</author>${GROUP}`)), "atom");
    expect(xml).not.toContain("<author>No address");
    expect(xml).toContain("<media:hash>");
  });

  test("to the sanitizer and to the check of URLs", () => {
    const inside = `<description>D</description><dc:description>&lt;script>run()&lt;/script></dc:description>
      <googleplay:image href="javascript:run()"/><category s:href="javascript:run()">a</category>`;
    expect(write(read(rss(inside), "safe"))).not.toContain("run()");
  });
});

test.each([
  ["podcast", "https://github.com/Podcastindex-org/podcast-namespace/blob/main/docs/1.0.md"],
  ["media", "http://video.search.yahoo.com/mrss"],
  ["itunes", "http://www.itunes.com/DTDs/Podcast-1.0.dtd"],
  ["dc", "http://purl.org/dc/elements/1.1/"],
])("an unknown element of a known namespace gets the prefix %s", (prefix, uri) => {
  const feed = read(rss(`<x:odd xmlns:x="${uri}">1</x:odd>`));
  for (const format of ["rss", "atom"]) expect(write(feed, format)).toContain(`<${prefix}:odd>1<`);
});

test("AtomPub's elements stay out of RSS, where validators refuse them", () => {
  const feed = read(atom('<app:edited xmlns:app="http://www.w3.org/2007/app">2024-03-05T10:00:00Z</app:edited>'));
  expect([write(feed, "atom").includes("app:edited"), write(feed, "rss").includes("app:edited")]).toEqual([
    true,
    false,
  ]);
  expect(lostFields(feed, "rss")).toContain("items.extensions.unknown");
});

test.each([
  `<source><title type="text">S</title><link href="${HOME}s"></link><link rel="license" href="${HOME}l"></link></source>`,
  "<source><id>urn:s</id><author><name>N</name></author></source>",
])("Atom's source keeps all that it held: %s", (source) => {
  expect(write(read(atom(source)))).toContain(source);
});

test("what only RDF can say is left out of RSS 2.0 and named, and a trackback is spelt as RSS 2.0 spells it", () => {
  const feed = read(
    `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/"
      xmlns:taxo="http://purl.org/rss/1.0/modules/taxonomy/" xmlns:trackback="http://madskills.com/public/xml/rss/module/trackback/">
      <channel><title>T</title><link>${HOME}</link></channel>
      <item><title>A</title><taxo:topics><rdf:Bag/></taxo:topics><trackback:ping rdf:resource="${HOME}p"/></item></rdf:RDF>`,
  );
  expect(write(feed)).toContain(`<trackback:ping>${HOME}p</trackback:ping>`);
  expect(write(feed)).not.toContain("taxo");
  expect(lostFields(feed, "rss")).toContain("items.extensions.unknown");
});
