import { lostFields } from "@moonfeed/edit";
import { describe, expect, test } from "vitest";
import { parse, writeFeed, writeItem } from "../src/index.ts";
import { atom, json, rss, thrownBy } from "./fixtures.ts";

const FORMATS = ["rss", "atom", "json"] as const;
const HOME = "https://example.org/";
const POST = `${HOME}a`;
const DATE = new Date("2024-03-05T10:00:00Z");
const SECONDS = 1_709_632_800;

const site = (keys = {}) => ({ title: "Site", homePageUrl: HOME, ...keys });
const written = (format, item, keys = {}) => writeFeed(site({ items: [item], ...keys }), format, { now: DATE });
const back = (format, feed) => parse(writeFeed(feed, format, { now: DATE }), { strict: true, html: "raw" });
const itemBack = (format, item, keys = {}) => back(format, site({ items: [item], ...keys })).items[0];

describe("a blog's few keys", () => {
  const blog = site({ items: [{ title: "A", url: POST, contentHtml: "<p>B</p>", publishedAt: DATE }] });

  test("make RSS, with no namespace that it does not use", () => {
    expect(writeFeed(blog, "rss")).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0">
  <channel>
    <title>Site</title>
    <link>https://example.org/</link>
    <description>Site</description>
    <item>
      <title>A</title>
      <link>https://example.org/a</link>
      <guid isPermaLink="true">https://example.org/a</guid>
      <pubDate>Tue, 05 Mar 2024 10:00:00 GMT</pubDate>
      <description><![CDATA[<p>B</p>]]></description>
    </item>
  </channel>
</rss>
`);
  });

  test("make Atom, with the id, date and author that it requires", () => {
    expect(back("atom", blog)).toMatchObject({
      id: HOME,
      updated: "2024-03-05T10:00:00Z",
      authors: [{ name: "Site" }],
      items: [{ id: POST, url: POST, updated: "2024-03-05T10:00:00Z", contentHtml: "<p>B</p>" }],
    });
  });

  test("make a JSON Feed, laid out as JSON.stringify would", () => {
    const item = { id: POST, url: POST, title: "A", content_html: "<p>B</p>", date_published: "2024-03-05T10:00:00Z" };
    const whole = { version: "https://jsonfeed.org/version/1.1", title: "Site", home_page_url: HOME, items: [item] };
    expect(writeFeed(blog, "json")).toBe(`${JSON.stringify(whole, null, 2)}\n`);
    expect(writeFeed(blog, "json", { pretty: false })).toBe(JSON.stringify(whole));
  });
});

describe.each(FORMATS)("as %s", (format) => {
  test("a feed may have no items", () => {
    expect(back(format, site()).items).toEqual([]);
  });

  test("a title that looks like HTML reads back unchanged", () => {
    const title = "a <b>c</b> &amp; d";
    expect(back(format, site({ title, items: [{ title }] }))).toMatchObject({ title, items: [{ title }] });
  });

  test.each([DATE, { unixSeconds: SECONDS }, "2024-03-05T11:00:00+01:00"])("takes the date %j", (publishedAt) => {
    expect(itemBack(format, { url: POST, publishedAt })?.publishedAt?.unixSeconds).toBe(SECONDS);
  });

  test("repeated ids are told apart", () => {
    const items = [POST, POST, POST, ` ${POST}`].map((id) => ({ id, title: "A" }));
    const { items: read, diagnostics } = back(format, site({ items }));
    expect(new Set(read.map(({ guid }) => guid)).size).toBe(4);
    expect(diagnostics).toEqual([]);
  });

  test("several attachments keep their order and sizes, and the first its duration", () => {
    const attachments = [
      { url: `${HOME}1.mp3`, mimeType: "audio/mpeg", sizeInBytes: 5, durationInSeconds: 61 },
      { url: `${HOME}2.ogg`, mimeType: "audio/ogg", sizeInBytes: null, durationInSeconds: null },
    ];
    expect(itemBack(format, { url: POST, attachments })?.attachments).toMatchObject(attachments);
  });

  test("summary, body, image and related page stay apart", () => {
    const item = { url: POST, summary: "1 < 2", contentHtml: "<p>B</p>", image: `${HOME}i`, externalUrl: `${HOME}e` };
    expect(itemBack(format, item)).toMatchObject(item);
  });

  test("relative URLs are resolved", () => {
    expect(written(format, { url: "/a" })).toContain(POST);
  });

  test.each(["javascript:a()", " JaVa\tScript:a()", "java\uffffscript:a()", "data:text/html,a()"])(
    "leaves out %j",
    (url) => {
      const podcast = { transcripts: [{ url }], funding: [{ url }], image: url };
      const item = {
        id: "1",
        url,
        image: url,
        links: [{ url }],
        attachments: [{ url }],
        authors: [{ name: "N", url }],
        podcast,
      };
      expect(written(format, item, { icon: url, homePageUrl: "/" })).not.toContain("a()");
      expect(lostFields(site({ items: [item], homePageUrl: "/" }), format)).toEqual(
        expect.arrayContaining(["items.url", "items.attachments"]),
      );
    },
  );

  test("a new feedUrl or homePageUrl replaces the parsed link", () => {
    const old = parse(atom('<link rel="self" href="https://old.example/f"/><link href="https://old.example/"/>'));
    expect(writeFeed({ ...old, feedUrl: `${HOME}f`, homePageUrl: HOME }, format)).not.toContain("old.example");
  });

  test("the caller's feed is not changed", () => {
    const feed = site({ items: [{ url: POST, attachments: [{ url: POST }], podcast: { durationInSeconds: 5 } }] });
    const before = structuredClone(feed);
    writeFeed(feed, format);
    expect(feed).toEqual(before);
  });

  test.each([
    [{ title: " \0" }, "MissingField", "title"],
    [{ title: 5 }, "InvalidType", "title"],
    [{ items: {} }, "InvalidType", "items"],
    [{ items: ["a"] }, "InvalidType", "items[0]"],
    [{ items: [Promise.resolve({})] }, "InvalidType", "items[0]"],
    [{ items: [null] }, "MissingField", "items[0]"],
    [{ items: [{}] }, "MissingField", "items[0].id"],
    [{ items: [{ url: POST, categories: "a" }] }, "InvalidType", "items[0].categories"],
    [{ items: [{ url: POST, publishedAt: new Date("x") }] }, "InvalidDateTime", "items[0].publishedAt"],
    [{ items: [{ url: POST, publishedAt: "soon" }] }, "InvalidDateTime", "items[0].publishedAt"],
    [{ updatedAt: { unixSeconds: SECONDS * 1000 } }, "InvalidDateTime", "updatedAt"],
    [{ updatedAt: SECONDS }, "InvalidType", "updatedAt"],
    [{ items: [{ url: POST, attachments: [{}] }] }, "MissingField", "items[0].attachments[0].url"],
    [
      { items: [{ attachments: [{ url: POST, sizeInBytes: -1 }] }] },
      "InvalidValue",
      "items[0].attachments[0].sizeInBytes",
    ],
  ])("refuses %j, and names the field", (keys, code, path) => {
    const error = thrownBy(() => writeFeed(site(keys), format));
    expect(error).toMatchObject({ name: "FeedError", code, path, message: expect.stringContaining(`"${path}"`) });
  });

  test("refuses what is no feed, and bad options", () => {
    expect(thrownBy(() => writeFeed("<rss/>" as never, format)).code).toBe("InvalidInput");
    for (const options of [{ pretty: 2 }, { now: "soon" }, { stylesheet: "javascript:a()" }, "pretty"]) {
      expect(thrownBy(() => writeFeed(site(), format, options as never)).code).toBe("InvalidOption");
    }
  });

  test("one item alone can be put into a document", () => {
    const item = { title: "A", url: POST, image: `${HOME}i`, summary: "S", contentHtml: "<p>\nB</p>", authors: ["N"] };
    const text = writeItem(item, format, { margin: "\t", indent: "\t", newline: "\r\n", now: DATE });
    const document = { rss: rss(text), atom: atom(text), json: json([]).replace("[]", `[${text}]`) }[format];
    expect(parse(document, { strict: true }).items).toMatchObject([{ ...item, authors: [{ name: "N" }] }]);
    expect(text).toMatch(/^[<{][^\n]*\r\n\t\t\S.*\r\n\t\S+$/s);
  });
});

test("an unknown format is refused", () => {
  expect(thrownBy(() => writeFeed(site(), "toString" as never)).code).toBe("InvalidOption");
});

test("a feed with no address is refused where the format needs one", () => {
  expect(thrownBy(() => writeFeed({ title: "T" }, "rss"))).toMatchObject({ code: "MissingField", path: "homePageUrl" });
  expect(thrownBy(() => writeFeed({ title: "T" }, "atom"))).toMatchObject({ code: "MissingField", path: "id" });
});

test.each(["rss", "json"])("parsed ids survive %s: with no guid, with a repeated one, and with neither", (format) => {
  const items = [
    `<link>${POST}</link>`,
    "<guid>1</guid>",
    "<guid>1</guid>",
    "",
    `<guid isPermaLink="false">${HOME}g</guid>`,
  ];
  const feed = parse(rss(items.map((inner) => `<item><title>A</title>${inner}</item>`).join("")));
  const identity = ({ id, url }) => [id, url];
  expect(back(format, feed).items.map(identity)).toEqual(feed.items.map(identity));
});

describe("RSS", () => {
  test("writes an ordinary title as plain text", () => {
    expect(written("rss", { title: "Q&A: Vec<T>" })).toContain("<title>Q&amp;A: Vec&lt;T&gt;</title>");
  });

  test("writes a plain-text body as HTML that shows it", () => {
    expect(itemBack("rss", { contentText: "<b>&copy;\nQ&A" })?.contentHtml).toBe("&lt;b>&amp;copy;<br>\nQ&A");
  });

  test("writes a lone description once", () => {
    const feed = parse(rss("<item><description>&lt;p>Some words&lt;/p></description></item>"));
    expect(writeFeed(feed, "rss").match(/Some words/g)).toHaveLength(1);
  });

  test("uses author only for one address", () => {
    expect(written("rss", { url: POST, authors: ["N <n@example.org>"] })).toContain(
      "<author>n@example.org (N)</author>",
    );
    const text = written("rss", { url: POST, authors: ["N <n@example.org>", "M"] });
    expect(text).toContain("<dc:creator>M</dc:creator>");
    expect(text).not.toContain("<author>");
  });

  test("keeps people whom text cannot hold", () => {
    const people = [
      { name: "@n@example.org", email: null, url: null },
      { name: "(M)", email: "m@localhost", url: HOME },
    ];
    for (const one of people) {
      const item = { url: POST, authors: [one], contributors: people };
      expect(itemBack("rss", item)).toMatchObject(item);
    }
  });

  test("gives an enclosure the type and length that it requires", () => {
    const text = written("rss", { attachments: [{ url: `${HOME}a.MP3?b=c.zip` }, { url: POST }] });
    expect(text).toContain('length="0" type="audio/mpeg"');
    expect(text).toContain('length="0" type="application/octet-stream"');
  });
});

describe("Atom", () => {
  test.each([
    ["tag:example.org,2024:1", /^tag:example.org,2024:1$/],
    [`${HOME}a b%`, /^https:\/\/example.org\/a%20b%25$/],
    ["0b7e5f0c-1111-4222-8333-444455556666", /^urn:uuid:0b7e5f0c-1111-4222-8333-444455556666$/],
    [42, /^urn:moonfeed:[\da-f]{16}:42$/],
    ["javascript:a", /^urn:moonfeed:[\da-f]{16}:javascript%3Aa$/],
  ])("makes the id %j an IRI", (id, expected) => {
    expect(itemBack("atom", { id })?.id).toMatch(expected);
  });

  test("a made IRI depends on the site alone", () => {
    const idAt = (homePageUrl, title) => itemBack("atom", { id: "1", title }, { homePageUrl })?.id;
    expect(idAt(HOME, "A")).toBe(idAt("http://example.org", "B"));
    expect(idAt(HOME, "A")).not.toBe(idAt("https://example.net/", "A"));
  });

  test("an entry with no title and no link has an empty title and empty content", () => {
    expect(written("atom", { id: "a:b" })).toMatch(/<title><\/title>.*<content><\/content>/s);
  });

  test("uses now only if the feed has no date", () => {
    const now = "2030-01-01T00:00:00Z";
    expect(writeFeed(site({ items: [{ id: "1" }, { id: "2", publishedAt: DATE }] }), "atom", { now })).not.toContain(
      "2030",
    );
    expect(parse(writeFeed(site({ items: [{ id: "1" }] }), "atom", { now })).items[0]?.updated).toBe(now);
  });
});

describe("JSON Feed", () => {
  test("writes custom keys, hubs and the next page", () => {
    const links = [
      { rel: "hub", url: `${HOME}hub` },
      { rel: "prev-archive", url: `${HOME}1` },
    ];
    const extensions = { '_a"': { b: [1, "\n"] }, other: 1 };
    const data = JSON.parse(writeFeed(site({ links, extensions }), "json"));
    expect(data).toMatchObject({
      '_a"': { b: [1, "\n"] },
      hubs: [{ type: "WebSub", url: `${HOME}hub` }],
      next_url: `${HOME}1`,
    });
    expect(data).not.toHaveProperty("other");
  });

  test("names a custom key that is not JSON", () => {
    const error = thrownBy(() => writeFeed(site({ extensions: { _a: 1n } }), "json"));
    expect(error).toMatchObject({ code: "InvalidValue", path: "extensions._a" });
  });
});

describe("lostFields", () => {
  const item = {
    id: "1",
    url: POST,
    publishedAt: DATE,
    contentText: "a\n  b",
    commentsUrl: `${HOME}c`,
    attachments: [{ url: `${HOME}a.mp3`, title: "T" }],
    podcast: { season: 2 },
  };
  const feed = site({ rights: "R", rss: { docs: HOME }, extensions: { _a: 1 }, items: [item] });

  test.each([
    ["rss", ["extensions._a", "items.attachments.title"]],
    ["atom", ["extensions._a", "items.id", "rss"]],
    ["json", ["items.commentsUrl", "items.podcast", "rights", "rss"]],
  ] as const)("names what %s cannot carry", (format, expected) => {
    expect(lostFields(feed, format)).toEqual(expected);
  });

  test("names keys that are not in the model, and dates that could not be read", () => {
    expect(lostFields(site({ items: [{ url: POST, body: "B" }] }), "rss")).toEqual(["items.body"]);
    const undated = parse(rss("<item><guid>1</guid><pubDate>soon</pubDate></item>"));
    expect(lostFields(undated, "rss")).toEqual(["items.publishedAt"]);
  });
});

test("an HTML summary with no body keeps its links and pictures in JSON Feed", () => {
  const item = { url: POST, summaryHtml: `<a href="${HOME}b">See</a><img src="${HOME}c.png">` };
  expect(itemBack("json", item)).toMatchObject({ summary: "See", contentHtml: item.summaryHtml, contentText: null });
  expect(lostFields(site({ items: [item] }), "json")).toEqual([]);
  expect(lostFields(site({ items: [{ ...item, contentHtml: "<p>B</p>" }] }), "json")).toEqual(["items.summaryHtml"]);
});

test("lostFields judges the text that it is given", () => {
  expect(lostFields(site({ rights: "R" }), "rss", writeFeed(site({ rights: "R" }), "rss"))).toEqual([]);
  expect(lostFields(site({ rights: "R" }), "rss", writeFeed(site(), "rss"))).toEqual(["rights"]);
});

test.each(FORMATS)("items that share a URL keep their ids as more are put on top, in %s", (format) => {
  const ids = (...titles) =>
    back(format, site({ items: titles.map((title) => ({ title, url: POST })) })).items.map(({ id }) => id);
  const [newest, ...others] = ids("v3", "v2", "v1");
  expect(others).toEqual(ids("v2", "v1"));
  expect([...others, ...ids("v1")]).not.toContain(newest);
});

test.each([
  ["link", "url", POST],
  ["date", "publishedAt", DATE],
  ["pubDate", "publishedAt", DATE],
  ["content", "contentHtml", "<p>B</p>"],
  ["description", "summary", "S"],
  ["enclosure", "attachments", { url: POST }],
])("an item's %s is refused in place of %s, and passed over beside it", (foreign, own, value) => {
  const item = { title: "A", [foreign]: value };
  expect(thrownBy(() => written("rss", item))).toMatchObject({ code: "MissingField", path: `items[0].${own}` });
  expect(written("rss", { ...item, [own]: null })).toBe(written("rss", { title: "A" }));
});

test("a feed's entries are refused in place of its items", () => {
  expect(thrownBy(() => writeFeed(site({ entries: [{ title: "A" }] }), "atom"))).toMatchObject({ path: "items" });
});

test.each(["rss", "atom", "json"])("%s takes an id or category of up to 16,000 characters", (format) => {
  const write = (item) => writeFeed({ title: "T", homePageUrl: "https://example.org/", items: [item] }, format);
  const [longest, over] = [16_000, 16_001].map((length) => "https://example.org/".padEnd(length, "a"));
  expect(parse(write({ id: longest, categories: [longest] })).items[0]).toMatchObject({
    id: longest,
    categories: [longest],
  });
  for (const item of [{ id: over }, { url: over }, { id: "1", categories: [over] }]) {
    expect(() => write(item)).toThrow(expect.objectContaining({ code: "LimitExceeded" }));
  }
});
