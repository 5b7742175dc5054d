import { defineNamespace, parse, unknownElements } from "@moonfeed/detect";
import { editFeed } from "@moonfeed/edit";
import { describe, expect, test } from "vitest";
import { ATOM, atom, DATE, entry, ITUNES, item, json, rdf, rss, thrownBy } from "./documents.ts";

const setOnItem = (text, values) => editFeed(text, (feed) => void Object.assign(feed.items[0], values));
const setOnFeed = (text, values) => editFeed(text, (feed) => void Object.assign(feed, values));
const enclosure = (name, more = "") =>
  `<enclosure url='https://example.org/${name}' length="5" type="audio/mpeg"${more}/>`;

describe("an RSS item", () => {
  // biome-ignore format: a table
  test.each([
    ["a title keeps what is around it", '<title a="1"> <!-- c -->Old\n</title>', { title: "A & B" }, '<title a="1"> <!-- c -->A &amp; B\n</title>'],
    ["CDATA stays CDATA", "<title><![CDATA[Old]]></title>", { title: "a ]]> b" }, "<title><![CDATA[a ]]]]><![CDATA[> b]]></title>"],
    ["a title stays text", "<title>Old</title>", { title: "<b>x</b>" }, "<title>&amp;lt;b&amp;gt;x&amp;lt;/b&amp;gt;</title>"],
    ["an empty element is filled", "<title/>", { title: "New" }, "<title>New</title>"],
    ["twins follow", "<title>Old</title><itunes:title>Old</itunes:title><media:group><media:title>Old</media:title></media:group>", { title: "New" }, "<title>New</title><itunes:title>New</itunes:title><media:group><media:title>New</media:title></media:group>"],
    ["a twin follows however it is spelt", "<title>a &amp; b</title><itunes:title>a &amp;amp; b</itunes:title>", { title: "New" }, "<title>New</title><itunes:title>New</itunes:title>"],
    ["what differs is no twin", "<title>Old</title><itunes:title>Other</itunes:title><category>Old</category>", { title: "New" }, "<title>New</title><itunes:title>Other</itunes:title><category>Old</category>"],
    ["a field is changed where it was read from", "<dc:date>2020-01-01</dc:date>", { publishedAt: DATE }, "<dc:date>2030-01-02T03:04:05Z</dc:date>"],
    ["a date may be set as text", "<pubDate>soon</pubDate>", { published: "2030-01-02T03:04:05Z" }, "<pubDate>Wed, 02 Jan 2030 03:04:05 GMT</pubDate>"],
    ["an unreadable date can be removed", "<pubDate>soon</pubDate>", { published: null }, ""],
    ["a fallback does not reappear", "<title>T</title><description>A</description><itunes:summary>B</itunes:summary>", { summary: null }, "<title>T</title>"],
    ["a group loses only the fallback", "<media:group><media:title>A</media:title><media:thumbnail url='urn:a'/></media:group>", { image: null }, "<media:group><media:title>A</media:title></media:group>"],
    ["an image goes, and the pictures that would stand in for it stay", "<media:thumbnail url='urn:a'/><description>&lt;img src='a.jpg'></description><enclosure url='urn:b' type='image/png' length='1'/>", { image: null }, "<description>&lt;img src='a.jpg'></description><enclosure url='urn:b' type='image/png' length='1'/>"],
    ["a picture of the body can be made the image", "<description>&lt;img src='https://example.org/a.jpg'></description>", { image: "https://example.org/a.jpg" }, `<description>&lt;img src='https://example.org/a.jpg'></description><media:thumbnail url="https://example.org/a.jpg"/>`],
    ["a group goes with its last member", "<media:group><media:content url='/a.mp3'/><media:content url='/b.mp3'/></media:group>", { attachments: [] }, ""],
    ["a lone description is the summary", "<description>&lt;p>A&lt;/p></description>", { summary: "B" }, "<description>B</description>"],
    ["a lone description is the body", "<description>A</description>", { contentHtml: "<p>B</p>" }, "<description>&lt;p&gt;B&lt;/p&gt;</description>"],
    ["a summary and a body each get an element", "<description>A</description>", { summary: "S", contentHtml: "<p>B</p>" }, "<description>S</description><content:encoded><![CDATA[<p>B</p>]]></content:encoded>"],
    ["a body goes and its summary stays", "<description>S</description><content:encoded>B</content:encoded>", { contentHtml: null }, "<description>S</description>"],
    ["a body with no summary", "<content:encoded>A</content:encoded>", { contentHtml: "B" }, "<content:encoded>B</content:encoded>"],
    ["other categories keep their attributes", '<category domain="d" x="1">a</category><category>b</category>', { categories: ["a", "c", "d"] }, '<category domain="d" x="1">a</category><category>c</category><category>d</category>'],
    ["categories are reordered", '<category x="1">a</category><dc:subject>b</dc:subject><category>c</category>', { categories: ["c", "a", "b"] }, '<category>c</category><category x="1">a</category><dc:subject>b</dc:subject>'],
    ["a category is given a domain", "<category>a</category><category>b</category>", { categories: ["a", { name: "b", domain: "d" }] }, '<category>a</category><category domain="d">b</category>'],
    ["an image is changed in Apple's tag", '<itunes:image href="/a.png"/>', { image: "https://example.org/b.png" }, '<itunes:image href="https://example.org/b.png"/>'],
    ["an author who becomes two", "<author>a@example.org (A)</author>", { authors: ["B", "C"] }, "<dc:creator>B</dc:creator><dc:creator>C</dc:creator>"],
  ])("%s", (_, before, values, after) => {
    expect(setOnItem(rss(item(before)), values)).toBe(rss(item(after)));
  });

  test("an enclosure moves with its rendition, and keeps its quotes and other attributes", () => {
    const document = (name) =>
      rss(item(`${enclosure(name, ' x="1"')}<media:content url="https://example.org/${name}" medium="audio"/>`));
    const edited = editFeed(document("a.mp3"), (feed) => {
      feed.items[0].attachments[0].url = "https://example.org/b c.mp3";
    });
    expect(edited).toBe(document("b%20c.mp3"));
  });

  test("an attachment that only Media RSS gives is changed there", () => {
    const document = (name) =>
      rss(
        item(
          `${enclosure("a.mp3")}<media:group><media:content url="https://example.org/${name}" duration="60" x="1"/></media:group>`,
        ),
      );
    const change = (feed) => Object.assign(feed.items[0].attachments[1], { url: "https://example.org/c.mp4" });
    expect(editFeed(document("b.mp4"), change)).toBe(document("c.mp4"));
  });

  test("an element that means something only beside another is changed", () => {
    const geo = 'xmlns:georss="http://www.georss.org/georss"';
    const document = (height) =>
      rss(item(`<georss:point ${geo}>1 2</georss:point><georss:elev ${geo}>${height}</georss:elev>`));
    const change = (feed) => Object.assign(feed.items[0].extensions.geo, { elevationInMeters: 7 });
    expect(editFeed(document(5), change)).toBe(document(7));
  });

  test("a duration is set on the attachment or on the episode", () => {
    const document = (duration) => rss(item(`${enclosure("a.mp3")}<itunes:duration>${duration}</itunes:duration>`));
    for (const holder of [(one) => one.attachments[0], (one) => one.podcast]) {
      expect(
        editFeed(document("1:00"), (feed) => Object.assign(holder(feed.items[0]), { durationInSeconds: 90 })),
      ).toBe(document(90));
    }
  });

  test.each(["id", "guid"])("setting %s rewrites the guid", (key) => {
    expect(setOnItem(rss(item()), { [key]: "2" })).toBe(rss(item("", "2")));
  });

  describe("whose guid is its permalink", () => {
    const guid = "<guid>https://example.org/1</guid>";
    test.each([
      [{ url: "https://example.org/2" }, `${guid}<link>https://example.org/2</link>`],
      [{ id: "2" }, '<guid isPermaLink="false">2</guid><link>https://example.org/1</link>'],
      [{ url: null }, '<guid isPermaLink="false">https://example.org/1</guid>'],
    ])("keeps the other of the two: %j", (values, after) => {
      expect(setOnItem(rss(`<item>${guid}</item>`), values)).toBe(rss(`<item>${after}</item>`));
    });
  });

  test("an item with no guid is given none by a new title", () => {
    expect(setOnItem(rss("<item><title>A</title></item>"), { title: "B" })).toBe(rss("<item><title>B</title></item>"));
  });

  test("a namespace that is not in force is declared on the new element", () => {
    const document = (more) => `<rss version="2.0" xmlns:itunes="urn:other"><channel>${item(more)}</channel></rss>`;
    expect(setOnItem(document(""), { podcast: { episodeType: "bonus" } })).toBe(
      document(`<itunes:episodeType xmlns:itunes="${ITUNES}">bonus</itunes:episodeType>`),
    );
  });

  test("an unknown element is edited", () => {
    const document = (price) => rss(item(`<s:price xmlns:s="urn:shop"  currency='EUR'>${price}</s:price>`));
    const change = (feed) => void Object.assign(feed.items[0].extensions.unknown[0], { text: "9", children: ["9"] });
    expect(editFeed(document(5), change, { extensions: [unknownElements] })).toBe(document(9));
  });

  test("with unknownElements, an edit leaves the rest of its element as it is", () => {
    const document = (title) => rss(item(`<title a="1">${title}</title><dc:title>Other</dc:title>`));
    const change = (feed) => void Object.assign(feed.items[0], { title: "New" });
    expect(editFeed(document("Old"), change, { extensions: [unknownElements] })).toBe(document("New"));
  });

  test("a namespace's value is edited", () => {
    const price = { type: "number", attributes: { currency: "text" } } as const;
    const shop = defineNamespace({ prefix: "shop", uri: "urn:shop", item: { price } });
    const document = (value) => rss(item(`<s:price xmlns:s="urn:shop"  currency='EUR'>${value}</s:price>`));
    const change = (feed) => void Object.assign(feed.items[0].extensions.shop.price, { value: 9 });
    expect(editFeed(document("5.00"), change, { extensions: [shop] })).toBe(document(9));
  });

  test("inherited fields follow the feed, and are written only when set", () => {
    const document = (language, own) => rss(`<language>${language}</language>${item(own)}${item("", "2")}`);
    const edited = editFeed(document("en", ""), (feed) => {
      feed.language = "de";
      feed.items[0].language = "fr";
    });
    expect(edited).toBe(document("de", "<dc:language>fr</dc:language>"));
  });
});

describe("a channel", () => {
  const owner = (inner) => `<itunes:owner><itunes:name>N</itunes:name>${inner}</itunes:owner>`;
  const image = (name) =>
    `<image><url>https://example.org/${name}</url><title>T</title><link>https://example.org/</link></image><itunes:image href="https://example.org/${name}"/>`;
  // biome-ignore format: a table
  test.each([
    ["a new field goes before the items", item(), { rights: "CC0" }, `<copyright>CC0</copyright>${item()}`],
    ["a field after the items is found", `${item()}<ttl>5</ttl>`, { ttlMinutes: 60 }, `${item()}<ttl>60</ttl>`],
    ["its date of publication stays", "<pubDate>1 Jan 2020</pubDate>", { updatedAt: DATE }, "<pubDate>1 Jan 2020</pubDate><lastBuildDate>Wed, 02 Jan 2030 03:04:05 GMT</lastBuildDate>"],
    ["both images follow", image("a.png"), { image: "https://example.org/b.png" }, image("b.png")],
    ["the editor is its author", "<managingEditor>a@example.org (A)</managingEditor>", { authors: ["B <b@example.org>"] }, "<managingEditor>b@example.org (B)</managingEditor>"],
    ["a podcast's tags go", `<itunes:explicit>no</itunes:explicit>${item()}`, { podcast: null }, item()],
  ])("%s", (_, before, values, after) => {
    expect(setOnFeed(rss(before), values)).toBe(rss(after));
  });

  test.each([
    [
      owner(""),
      (feed) => (feed.podcast.owner.email = "n@example.org"),
      owner("<itunes:email>n@example.org</itunes:email>"),
    ],
    [
      "<itunes:explicit>no</itunes:explicit>",
      (feed) => (feed.podcast.explicit = true),
      "<itunes:explicit>true</itunes:explicit>",
    ],
    [
      "<skipHours><hour>1</hour></skipHours>",
      (feed) => feed.rss.skipHours.push(2),
      "<skipHours><hour>1</hour><hour>2</hour></skipHours>",
    ],
  ])("a field deep in the model: %s", (before, change, after) => {
    expect(editFeed(rss(before), change)).toBe(rss(after));
  });

  test.each([
    [{ description: "a < b" }, "a &amp;lt; b"],
    [{ descriptionHtml: "<p>b</p>" }, "&lt;p&gt;b&lt;/p&gt;"],
  ])("either form of the description takes: %j", (values, written) => {
    expect(setOnFeed(rss(), values)).toBe(rss().replace(">D<", `>${written}<`));
  });

  test("a stylesheet is added, changed and removed", () => {
    const document = (href) => (href ? `<?xml-stylesheet type="text/xsl" href="${href}"?>` : "") + rss();
    const set = (from, href) => setOnFeed(document(from), { stylesheets: href ? [{ href }] : [] });
    expect([set(null, "a.xsl"), set("a.xsl", "b.xsl"), set("a.xsl", null)]).toEqual(
      ["a.xsl", "b.xsl", null].map(document),
    );
  });

  test("relative URLs lead where they did when the feed moves", () => {
    const document = (host, site) =>
      rss(
        `<atom:link rel="self" href="https://${host}/feed"/><docs>${site}/docs</docs>${item(`<link>${site}/1</link>`)}`,
      );
    expect(setOnFeed(document("old.example", ""), { feedUrl: "https://new.example/feed" })).toBe(
      document("new.example", "https://old.example"),
    );
  });
});

describe("an Atom entry", () => {
  const xhtml = '<div xmlns="http://www.w3.org/1999/xhtml"><p>A</p></div>';
  // biome-ignore format: a table
  test.each([
    ["a type stays where it suits", '<title type="html">A</title>', { title: "B" }, '<title type="html">B</title>'],
    ["a type goes where it does not", '<title type="html">A</title>', { title: "a <b>" }, "<title>a &lt;b&gt;</title>"],
    ["XHTML becomes HTML", `<content type="xhtml" xml:lang="de">${xhtml}</content>`, { contentHtml: "<p>B" }, '<content type="html" xml:lang="de">&lt;p&gt;B</content>'],
    ["a text body takes the place of HTML", '<content type="html">A</content>', { contentText: "a < b" }, "<content>a &lt; b</content>"],
    ["a body with relative links is found", `<link href="https://example.org/"/><content type="html">&lt;a href="a">A&lt;/a></content>`, { contentText: "B" }, '<link href="https://example.org/"/><content>B</content>'],
    ["a required title is emptied", "<title>A</title>", { title: null }, "<title></title>"],
    ["a link keeps its attributes", '<link href="a" title="t" xml:base="https://example.org/x/"/>', { url: "https://example.org/b" }, '<link href="https://example.org/b" title="t" xml:base="https://example.org/x/"/>'],
    ["an author keeps what we do not read", '<author><name>B</name><x:y xmlns:x="urn:x"/></author>', { authors: ["C"] }, '<author><name>C</name><x:y xmlns:x="urn:x"/></author>'],
  ])("%s", (_, before, values, after) => {
    expect(setOnItem(atom(entry(before)), values)).toBe(atom(entry(after)));
  });

  test("its language is an attribute", () => {
    expect(setOnItem(atom(entry()), { language: "de" })).toBe(atom(entry()).replace("<entry", '<entry xml:lang="de"'));
  });

  test("new elements take Atom's prefix", () => {
    const document = (more) =>
      `<a:feed xmlns:a="${ATOM}" xmlns="urn:other"><a:entry><a:id>urn:1</a:id>${more}</a:entry></a:feed>`;
    expect(setOnItem(document(""), { authors: ["B"] })).toBe(document("<a:author><a:name>B</a:name></a:author>"));
  });

  test("one that stands alone is edited too", () => {
    const document = (title) => `<entry xmlns="${ATOM}"><title>${title}</title></entry>`;
    expect(setOnItem(document("A"), { title: "B" })).toBe(document("B"));
  });
});

test("an RDF item gets RDF's elements, and its new id is in the sequence", () => {
  const document = (id, more) => rdf([id], `<item rdf:about="${id}"><title>A</title>${more}</item>`);
  expect(setOnItem(document("urn:1", ""), { id: "urn:2", publishedAt: DATE, categories: ["c"] })).toBe(
    document("urn:2", "<dc:date>2030-01-02T03:04:05Z</dc:date><dc:subject>c</dc:subject>"),
  );
});

describe.each([0, 2, "\t"])("a JSON Feed indented by %j", (indent) => {
  const file = (url) => ({ url, mime_type: "audio/mpeg", _own: 1 });
  // biome-ignore format: a table
  test.each([
    [{ title: "A", x: 1 }, { title: 'B"' }, { title: 'B"', x: 1 }],
    [{ title: "A", x: 1 }, { title: null }, { x: 1 }],
    [{ title: null }, { title: "B" }, { title: "B" }],
    [{}, { categories: ["a"], publishedAt: DATE }, { date_published: "2030-01-02T03:04:05Z", tags: ["a"] }],
    [{ tags: ["a", "b", "c"] }, { categories: ["b"] }, { tags: ["b"] }],
    [{ attachments: [file("urn:a")] }, { attachments: [{ url: "urn:b", mimeType: "audio/mpeg" }] }, { attachments: [file("urn:b")] }],
    [{ image: "urn:a", banner_image: "urn:b" }, { image: null }, {}],
    [{ author: { name: "A" } }, { authors: ["B"] }, { author: { name: "B" } }],
    [{ _own: { a: 1, b: [2] } }, { extensions: { _own: { a: 1, b: [3] } } }, { _own: { a: 1, b: [3] } }],
  ])("%j with %j", (before, values, after) => {
    const document = (keys) => json([{ id: "1", content_text: "x", ...keys }], {}, indent);
    expect(setOnItem(document(before), values)).toBe(document(after));
  });

  test("a new key goes before the items, and an item keeps a body", () => {
    const edited = editFeed(json([{ id: "1", summary: "S", content_html: "B" }], {}, indent), (feed) => {
      feed.description = "D";
      feed.items[0].contentHtml = null;
    });
    expect(edited).toBe(json([{ id: "1", summary: "S", content_text: "" }], { description: "D" }, indent));
  });
});

describe("what cannot be written throws", () => {
  const inheriting = rss(`<language>en</language>${item()}`);
  // biome-ignore format: a table
  test.each([
    ["EditFailed", "rights", () => setOnFeed(json([]), { rights: "CC0" })],
    ["EditFailed", "title", () => setOnFeed(rss(), { title: null })],
    ["EditFailed", "format", () => setOnFeed(rss(), { format: "atom" })],
    ["EditFailed", "items[0].link", () => setOnItem(rss(item()), { link: "https://example.org/1" })],
    ["EditFailed", "items[0].url", () => setOnItem(rss(item("<link>https://example.org/1</link>")), { url: "javascript:alert(1)" })],
    ["EditFailed", "items[0].title", () => setOnItem(rss(item("<title>A</title>")), { title: "a\0b" })],
    ["EditFailed", "items[0].authors", () => setOnItem(rss(item()), { authors: [{ name: "A", avatar: "https://example.org/a.png" }] })],
    ["EditFailed", "items[0].language", () => setOnItem(inheriting, { language: null })],
    ["EditFailed", "items[0].id", () => setOnItem(rss(item()), { id: "a", guid: "b" })],
    ["EditFailed", "items[0].id", () => setOnItem(rss(item() + item("", "2")), { id: "2" })],
    ["EditFailed", "items[0].guid", () => setOnItem(atom(entry()), { id: "42" })],
    ["EditFailed", "items[0].updatedAt", () => setOnItem(atom(entry()), { updatedAt: null })],
    ["EditFailed", "items[0].podcast", () => setOnFeed(json([]), { items: [{ title: "A", podcast: { episode: 1 } }] })],
    ["EditFailed", "items[0].title", () => setOnItem(rdf([], "<item><title>A</title></item>"), { title: null })],
    ["EditFailed", null, () => setOnItem(rdf([], "<item/>"), { commentsUrl: "https://example.org/c" })],
    ["InvalidType", "items[0].title", () => setOnItem(rss(item("<title>A</title>")), { title: 5 })],
    ["InvalidDateTime", "items[0].publishedAt", () => setOnItem(rss(item()), { publishedAt: "soon" })],
    ["MissingField", "items[0].url", () => setOnFeed(rss(), { items: [{ link: "https://example.org/1" }] })],
    ["InvalidType", "items[0]", () => setOnFeed(rss(), { items: [undefined] })],
    ["InvalidType", "items", () => setOnFeed(rss(), { items: null })],
  ])("%s at %s", (code, path, edit) => {
    expect(thrownBy(edit)).toMatchObject({ name: "FeedError", code, path });
  });
});

test("bodies are handed over and kept as they were published", () => {
  const body = '<p onclick="x()">A <a href="a">b</a></p>';
  const document = (title) => rss(item(`<title>${title}</title><description><![CDATA[${body}]]></description>`));
  const edited = editFeed(document("A"), ({ items: [first] }) => {
    first.title = `${first.contentHtml === body}`;
  });
  expect(edited).toBe(document("true"));
  expect(parse(edited).items[0].contentHtml).not.toContain("onclick");
});
