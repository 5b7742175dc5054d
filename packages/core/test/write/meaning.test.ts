import { parse, writeFeed } from "@moonfeed/detect";
import { lostFields, mergeFeeds } from "@moonfeed/edit";
import { describe, expect, test } from "vitest";
import { thrownBy } from "../../../../testing/feeds.ts";

const HOME = "https://example.org/";
const FORMATS = ["rss", "atom", "json"] as const;
const site = (keys = {}) => ({ title: "Site", homePageUrl: HOME, updatedAt: "2024-03-05T10:00:00Z", ...keys });
const post = (keys = {}) => site({ items: [{ title: "One", url: `${HOME}one/`, ...keys }] });
const rss = (inside: string, prolog = "") =>
  `${prolog}<rss version="2.0"><channel><title>T</title><link>${HOME}</link><description>D</description>${inside}</channel></rss>`;
const atom = (inside: string) =>
  `<feed xmlns="http://www.w3.org/2005/Atom"><id>urn:f</id><title>T</title><link href="${HOME}"/>${inside}</feed>`;
const item = (inside: string) => `<item><guid>1</guid><title>One</title>${inside}</item>`;
const again = (source: string, format = parse(source).format) => writeFeed(parse(source, { html: "raw" }), format);
const back = (feed: object, format) => parse(writeFeed(feed, format), { html: "raw" });
const tags = (xml: string, name: string) => xml.match(new RegExp(`<\\w+:${name}[ >].*`, "g")) ?? [];
const MP3 = '<enclosure url="https://example.org/a b.mp3" type="audio/mpeg" length="1"/>';

describe("a podcast's tags each stay their own", () => {
  test.each([
    [["<podcast:block>yes</podcast:block>", '<podcast:block id="apple">no</podcast:block>']],
    [["<googleplay:block>yes</googleplay:block>"]],
    [["<itunes:block>Yes</itunes:block>"]],
    [["<itunes:block>No</itunes:block>", "<googleplay:block>yes</googleplay:block>"]],
    [["<itunes:block>Yes</itunes:block>", "<podcast:block>no</podcast:block>"]],
  ])("%j", (blocks) => {
    expect(tags(again(rss(blocks.join(""))), "block")).toEqual(blocks);
  });

  test.each(["episode", "season"])("the %s numbers", (name) => {
    const tag = (prefix: string, number: number) => `<${prefix}:${name}>${number}</${prefix}:${name}>`;
    const apple = tag("itunes", 3);
    for (const given of [[apple], [tag("podcast", 7)], [apple, tag("podcast", 3)], [apple, tag("podcast", 103)]]) {
      expect(tags(again(rss(item(given.join("")))), name)).toEqual(given);
    }
  });

  test("the mark of a show that has ended", () => {
    const ended = '<podcast:updateFrequency complete="true">Ended</podcast:updateFrequency>';
    expect(tags(again(rss(ended)), "complete")).toEqual([]);
    expect(tags(again(rss(`${ended}<itunes:complete>Yes</itunes:complete>`)), "complete")).toHaveLength(1);
  });

  test("a new number goes to the tags that had the old one", () => {
    const feed = parse(rss(item("<itunes:episode>3</itunes:episode><podcast:episode>3</podcast:episode>")));
    feed.items[0].podcast.episode = 4;
    expect(tags(writeFeed(feed, "rss"), "episode").join("")).toBe(
      "<itunes:episode>4</itunes:episode><podcast:episode>4</podcast:episode>",
    );
  });

  test("removing Podcasting 2.0's block, or storing it without its source, does not block a show at Apple", () => {
    const { podcast } = parse(rss("<podcast:block>yes</podcast:block>"));
    for (const change of [{ platformBlocks: [] }, { blockSource: undefined }]) {
      expect(writeFeed(site({ podcast: { ...podcast, ...change } }), "rss")).not.toContain("itunes:block");
    }
  });
});

describe("an episode with no guid", () => {
  test.each(["", `<link>${HOME}</link>`])("is known by its enclosure, with %j", (link) => {
    const second = MP3.replace("a b", "c");
    const xml = again(rss(`<item><title>A</title>${link}${MP3}</item><item><title>B</title>${link}${second}</item>`));
    expect(parse(xml).items.map(({ guid }) => guid)).toEqual([`${HOME}a b.mp3`, `${HOME}c.mp3`]);
  });

  test("keeps an id that the caller gave, or that it was stored and served with", () => {
    const [episode] = parse(rss(`<item><link>${HOME}a</link>${MP3}</item>`)).items;
    const items = [
      { ...episode, id: "mine" },
      { ...episode, isPermaLink: undefined },
    ];
    expect(back(site({ items }), "rss").items.map(({ id }) => id)).toEqual(["mine", `${HOME}a`]);
  });
});

describe("details survive", () => {
  test.each([
    item("<description>Short</description><itunes:summary>Long</itunes:summary>"),
    item('<itunes:summary><![CDATA[<a href="https://example.org/">A</a>]]></itunes:summary>'),
    item("<itunes:order>2</itunes:order>"),
    item("<itunes:isClosedCaptioned>Yes</itunes:isClosedCaptioned>"),
    item('<category domain="urn:a">Moon</category><category domain="urn:b">Moon</category><category>Sun</category>'),
    item('<media:rating scheme="urn:mpaa">pg</media:rating><media:rating>adult</media:rating>'),
    `<item><link>${HOME}a</link><guid isPermaLink="false">${HOME}a</guid></item>`,
    `<item><link>${HOME}a</link><guid isPermaLink="true">${HOME}?p=1</guid></item>`,
  ])("%s", (inside) => {
    const lines = again(rss(inside)).split("\n");
    for (const element of inside.slice(6, -7).split(/(?<=<\/[\w:]+>)(?=<)/)) {
      if (!/^<(guid>|description)/.test(element)) expect(lines.map((line) => line.trim())).toContain(element);
    }
  });

  test("itunes:summary is sanitized like other HTML", () => {
    const summary = '<itunes:summary><![CDATA[<a href="/a" onclick="b()">A</a>]]></itunes:summary>';
    expect(parse(rss(summary)).podcast).toMatchObject({ summary: "A", summaryHtml: `<a href="${HOME}a">A</a>` });
  });

  test.each(["description", "content:encoded"])("itunes:summary is read when it repeats %s", (name) => {
    const html = "<![CDATA[<p>A</p>]]>";
    const { items } = parse(rss(item(`<${name}>${html}</${name}><itunes:summary>${html}</itunes:summary>`)));
    expect(items[0]?.podcast).toMatchObject({ summary: "A", summaryHtml: "<p>A</p>" });
  });

  test.each(["rss", "atom"] as const)("of Atom's, in %s", (format) => {
    const source = atom(`<generator uri="${HOME}g" version="2">G</generator><category term="a" scheme="urn:s"/>
      <entry><id>urn:1</id><link rel="replies" href="${HOME}r" thr:count="4" thr:updated="1970-01-03T00:00:00Z"/></entry>`);
    expect(parse(again(source, format))).toMatchObject({
      generator: "G",
      generatorUrl: `${HOME}g`,
      generatorVersion: "2",
      categories: ["a"],
      categoryDetails: [{ name: "a", domain: "urn:s", label: null }],
      items: [{ links: [{ replyCount: 4, repliedAt: { unixSeconds: 172_800 } }] }],
    });
  });

  test("a category may be given with its domain and label", () => {
    const feed = post({ categories: ["a", { name: "b", domain: "urn:d", label: "B" }] });
    expect(writeFeed(feed, "atom")).toContain('<category term="b" scheme="urn:d" label="B"/>');
    expect(back(feed, "json").items[0]?.categories).toEqual(["a", "b"]);
    expect(FORMATS.map((format) => lostFields({ ...feed, updatedAt: null }, format))).toEqual([
      ["items.categoryDetails.label"],
      [],
      ["items.categoryDetails"],
    ]);
  });

  test("content that stands elsewhere stays content", () => {
    const content = `<content src="${HOME}a.pdf" type="application/pdf"/>`;
    expect(again(atom(`<entry><id>urn:1</id>${content}</entry>`))).toContain(content);
  });

  test("stylesheets, but for one that would run code", () => {
    const kept = ['type="text/xsl" href="/a.xsl?b&amp;c"', 'type="text/css" href="a.css" media="screen"'];
    const prolog = [...kept, 'href="javascript:a()"'].map((each) => `<?xml-stylesheet ${each}?>`).join("");
    expect(again(rss("", prolog)).match(/(?<=<\?xml-stylesheet ).*(?=\?>)/g)).toEqual(kept);
    expect(writeFeed(parse(rss("", prolog)), "atom", { stylesheet: "/b.css?v=1" }).match(/<\?xml-.*/g)).toEqual([
      '<?xml-stylesheet type="text/css" href="/b.css?v=1"?>',
    ]);
  });

  test("JSON Feed's expired and user_comment", () => {
    const json = {
      version: "https://jsonfeed.org/version/1.1",
      title: "T",
      expired: true,
      user_comment: "C",
      items: [],
    };
    expect(parse(JSON.stringify(json))).toMatchObject({ expired: true, userComment: "C" });
    expect(JSON.parse(again(JSON.stringify(json)))).toEqual(json);
  });
});

describe.each(FORMATS)("in %s", (format) => {
  test.each([
    ["https://example.org/Große Folge.mp3", "https://example.org/Gro%C3%9Fe%20Folge.mp3"],
    ["https://example.org/a%20b c?d=100%&e[]=|", "https://example.org/a%20b%20c?d=100%25&e%5B%5D=%7C"],
    ["https://a&aémp;b.example/", "https://a&a%C3%A9mp;b.example/"],
    ["https://bücher.example:8080/😀#a#b", "https://xn--bcher-kva.example:8080/%F0%9F%98%80#a%23b"],
    ["http://[::1]/a\\b?c\\d", "http://[::1]/a/b?c%5Cd"],
    ["/é", "https://example.org/%C3%A9"],
  ])("%s is percent-encoded once", (given, encoded) => {
    for (const url of [given, encoded]) {
      const feed = { ...post({ url, attachments: [{ url }] }), updatedAt: null };
      expect(back(feed, format).items[0]).toMatchObject({ url: encoded, attachments: [{ url: encoded }] });
      expect(lostFields(feed, format)).toEqual([]);
    }
  });

  test("an id is not encoded, whether it is given or taken from the URL", () => {
    const items = [{ id: `${HOME}é` }, { url: `${HOME}ü` }];
    expect(back(site({ items }), format).items.map(({ id }) => id)).toEqual([`${HOME}é`, `${HOME}ü`]);
  });

  test("only the relative links of a body change", () => {
    const body = (base: string) =>
      `<A HREF = '${base}a?b&amp;c' onclick="d()">href="e"</A><img src=${base}f.png srcset="${base}g.png 1x, ${HOME}h,i.png 2x">` +
      `<a href="#note" title='src="j"'></a><!-- <a href="k"> --><script>'<a href="l">'</script><a href="mailto:m">`;
    expect(back(post({ contentHtml: body("") }), format).items[0]?.contentHtml).toBe(body(`${HOME}one/`));
  });

  test("raw HTML keeps the meaning that xml:base gave its links", () => {
    const entry = `<entry><link href="${HOME}a"/><content type="html" xml:base="${HOME}b/">&lt;img src="c"></content></entry>`;
    expect(parse(again(atom(entry), format), { html: "raw" }).items[0]?.contentHtml).toBe(`<img src="${HOME}b/c">`);
  });

  test("a duration is whole, and a locale becomes a language tag", () => {
    const feed = { ...post({ attachments: [{ url: "/1.mp3", durationInSeconds: 61.6 }] }), language: "pt_BR" };
    expect(back(feed, format)).toMatchObject({
      language: "pt-BR",
      items: [{ attachments: [{ durationInSeconds: 62 }] }],
    });
  });

  test.each([
    [site({ author: "N" }), "authors"],
    [site({ copyright: "C" }), "rights"],
    [site({ ttl: 5 }), "ttlMinutes"],
    [site({ favicon: "/i.png" }), "icon"],
    [post({ tags: ["a"] }), "items[0].categories"],
    [post({ author: [{ name: "N" }] }), "items[0].authors"],
    [post({ enclosures: [{ url: "/1.mp3" }] }), "items[0].attachments"],
  ])("another library's key is refused with ours: %#", (feed, path) => {
    expect(thrownBy(() => writeFeed(feed, format))).toMatchObject({ code: "MissingField", path });
  });

  test.each([
    [{ attachments: [{ url: "/1.mp3", length: 5 }] }, "items.attachments.length"],
    [{ authors: [{ name: "N", link: HOME }] }, "items.authors.link"],
    [{ authors: [{ name: "N", url: "javascript:a()" }] }, "items.authors.url"],
    [{ id: "urn:old", guid: "urn:new" }, "items.guid"],
    [{ ratings: new Map([["a", 1]]) }, "items.ratings"],
  ])("lostFields names what is lost of %j", (keys, field) => {
    expect(lostFields({ ...post(keys), updatedAt: null }, format)).toEqual([field]);
  });
});

test("merging leaves the address that Atom's ids are made from as it is", () => {
  expect(mergeFeeds([], { homePageUrl: `${HOME}é` }).homePageUrl).toBe(`${HOME}é`);
});

describe("what the W3C's validator refuses is not written", () => {
  const authors = ["A", "B"].map((name) => ({ name, url: HOME }));
  test.each([
    [post({ authors }), /atom:author/, "items.authors.url"],
    [post({ source: { title: "S" } }), /<(atom:)?source/, "items.source"],
    [site({ id: "42" }), /atom:id/, "id"],
    [site({ extensions: { comments: { count: 3 } } }), /slash:comments/, "extensions.comments"],
    [site({ ttlMinutes: 0 }), /<ttl/, "ttlMinutes"],
  ])("in RSS: %#", (feed, refused, lost) => {
    expect(writeFeed(feed, "rss")).not.toMatch(refused);
    expect(lostFields(feed, "rss")).toContain(lost);
  });

  test("in Atom, two alternate links of one type", () => {
    const links = ["a", "one/"].map((path) => ({ url: HOME + path, rel: "alternate", mimeType: "text/html" }));
    expect(back(post({ links }), "atom").items[0]?.links).toMatchObject([{ url: `${HOME}one/` }]);
  });
});

test("lostFields names a text that loses a control character, in a feed with no address too", () => {
  expect(lostFields({ id: "urn:f", title: "a\u0008b" }, "atom")).toEqual(["title"]);
});
