import { parse, writeFeed } from "@moonfeed/detect";
import { lostFields } from "@moonfeed/edit";
import { describe, expect, test } from "vitest";
import { atom, json, rss } from "../../../../testing/feeds.ts";

const MEDIA = 'xmlns:media="http://search.yahoo.com/mrss/"';
const item = (inner: string, link = "https://example.org/a") => `<item ${MEDIA}><link>${link}</link>${inner}</item>`;
const description = (html: string) => `<description><![CDATA[${html}]]></description>`;
const first = (inner: string, options = {}) => parse(rss(item(inner)), options).items[0];

describe("lines", () => {
  test("a description with no markup keeps them", () => {
    expect(first(description("Topics:\r\n0 < 1\n\nBye"))).toMatchObject({
      summary: "Topics:\n0 < 1\n\nBye",
      contentHtml: "Topics:<br>\n0 &lt; 1<br>\n<br>\nBye",
    });
    expect(first(description("a\nb"), { html: "raw" })).toMatchObject({ summary: "a\nb", contentHtml: "a\nb" });
  });

  test("line ends that are written as entities count too", () => {
    expect(first(description("a&#10;b&#xD;&#xA;c&#13;\nd&#39;s"))?.summary).toBe("a\nb\nc\nd's");
  });

  test("a category's label has one", () => {
    const { items } = parse(atom('<entry><category term="a" label="b&#10;c"/></entry>'));
    expect(items[0]?.categoryDetails[0]?.label).toBe("b c");
  });

  test("real HTML gains no breaks, even when it is written and read again", () => {
    expect(first(description("a\n<b>b</b>"))).toMatchObject({ summary: "a b", contentHtml: "a\n<b>b</b>" });
    const xhtml = atom('<entry><content type="xhtml"><div>a\nb</div></content></entry>');
    expect(parse(xhtml).items[0]?.contentHtml).toBe("a b");
    const written = writeFeed(parse(rss(item(description("<font>a\nb</font>")))), "rss");
    expect(parse(written).items[0]?.contentHtml).toBe("a b");
  });

  const text = "a  b \n\t c";
  test.each([
    rss(`<item><title>${text}</title><author>${text}</author><category>${text}</category></item>`),
    atom(`<entry><title>${text}</title><author><name>${text}</name></author><category term="a  b&#10;c"/></entry>`),
    json([{ title: text, authors: [{ name: text }], tags: [text, "a  b c"] }]),
  ])("a title, name or category has one: %s", (feed) => {
    expect(parse(feed).items).toMatchObject([
      { title: "a  b c", authors: [{ name: "a  b c" }], categories: ["a  b c"] },
    ]);
  });
});

test("a formula in an RSS title is readable, and a mention of its tag stays", () => {
  const titleOf = (title: string) => first(`<title><![CDATA[${title}]]></title>`)?.title;
  expect(titleOf("On <math><msup><mi>x</mi><mn>2</mn></msup><mo>&lt;</mo><mn>1</mn></math>")).toBe("On x^2<1");
  expect(titleOf("The <math> element")).toBe("The <math> element");
});

describe("footnotes", () => {
  const note = (text = "Note") => description(`<a href="#n">1</a><p id="n">${text}</p>`);
  const idsIn = (...items: string[]) =>
    parse(rss(items.join(""))).items.map(({ contentHtml }) => /href="#([^"]+)".*id="\1"/.exec(contentHtml ?? "")?.[1]);

  test("items that differ in path, title or text do not share ids", () => {
    const ids = idsIn(
      item(note()),
      item(note(), "https://example.org/b"),
      item(note("Other")),
      item(`<title>T</title>${note()}`),
    );
    expect(new Set(ids).size).toBe(4);
    for (const id of ids) expect(id).toMatch(/^user-content-[\da-f]{8}-n$/);
  });

  test("an id does not depend on the item's place, or on the scheme, host or query of its link", () => {
    expect(new Set(idsIn(item(note()), item(note(), "http://www.example.org/a/?utm=1"))).size).toBe(1);
  });

  test("a publisher's id that looks like a code gets one too", () => {
    const dated = description('<a href="#20240101-1">1</a><p id="20240101-1">Note</p>');
    expect(new Set(idsIn(item(dated), item(dated, "https://example.org/b"))).size).toBe(2);
  });

  test("a folder's index page is the post's own address", () => {
    const body = description('<a href="/a/index.html#n">1</a><p id="n">Note</p>');
    expect(idsIn(item(body, "https://example.org/a/"))[0]).toMatch(/^user-content-[\da-f]{8}-n$/);
  });

  test("reading a written feed changes no id", () => {
    const feed = parse(rss(item(note())));
    expect(parse(writeFeed(feed, "atom")).items[0]?.contentHtml).toBe(feed.items[0]?.contentHtml);
  });
});

describe("an item's image", () => {
  const body = description('<img src="p.gif" width="1" height="1"><img data-src="body.jpg">');
  const enclosure = (attributes: string) => `<enclosure ${attributes} length="1"/>`;

  test.each([
    [`<media:thumbnail url="/own.jpg"/>${body}`, "own.jpg", false],
    [enclosure('url="/a.mp3" type="audio/mpeg"') + enclosure('url="/file" type="image/png"') + body, "file", true],
    [enclosure('url="/file.jpg"') + body, "file.jpg", true],
    [body, "body.jpg", true],
    [`${description('<img src="teaser.jpg">')}<content><![CDATA[<img src="body.jpg">]]></content>`, "body.jpg", true],
    [`${description('<img src="teaser.jpg">')}<content>Text</content>`, "teaser.jpg", true],
  ])("of %s is %s, in raw mode too", (inner, name, isFallback) => {
    const image = `https://example.org/${name}`;
    for (const html of ["safe", "raw", { rewriteUrl: () => "/proxy" }]) {
      expect(first(inner, { html })).toMatchObject({ image, fallbackImage: isFallback ? image : null });
    }
  });

  test("is resolved against a self link that follows the item", () => {
    const feed = atom(
      '<entry><content type="html">&lt;img src="a.jpg"></content></entry><link rel="self" href="https://example.org/"/>',
    );
    expect(parse(feed, { html: "raw" }).items[0]?.image).toBe("https://example.org/a.jpg");
  });

  test.each(["rss", "atom", "json"] as const)("is written to %s only if it is no fallback", (format) => {
    const feed = parse(rss(`<itunes:author>A</itunes:author>${item(body)}`));
    const [read] = feed.items;
    const count = (image = read?.image) =>
      writeFeed({ ...feed, items: [{ ...read, image }] }, format).split(".jpg").length - 1;
    expect(count()).toBe(1);
    expect(count("https://example.org/chosen.jpg")).toBe(2);
    expect(lostFields(feed, format).filter((name) => /image/i.test(name))).toEqual([]);
  });
});

describe("zero dates", () => {
  test.each([
    "Mon, 01 Jan 0001 00:00:00 +0000",
    "0001-01-01T00:00:00+09:00",
    "Thu, 01 Jan 1970 00:00:00 +0100",
    "Wed, 31 Dec 1969 19:00:00 -0500",
    "1970-01-01T23:59:59Z",
  ])("%s is no date", (date) => {
    const { items, diagnostics } = parse(rss(item(`<pubDate>${date}</pubDate>`)));
    expect(items).toMatchObject([{ published: date, publishedAt: null }]);
    expect(diagnostics.filter(({ code }) => code === "UnreadableDate")).toMatchObject([{ severity: "warning" }]);
  });

  test.each([
    ["1970-01-02T00:00:00Z", 86_400],
    ["1969-12-31T12:00:00Z", -43_200],
  ])("%s is one", (date, unixSeconds) => {
    expect(first(`<pubDate>${date}</pubDate>`)?.publishedAt?.unixSeconds).toBe(unixSeconds);
  });
});

describe("Media RSS", () => {
  const file = (name: string, more = "") => `<media:content url="/${name}.mp3" ${more}/>`;
  const group = (...files: string[]) => `<media:group>${files.join("")}</media:group>`;
  const SAMPLE = file("sample", 'expression="sample"');
  const namesOf = (read = first("")) => read?.attachments.map(({ url }) => /(\w+)\.mp3/.exec(url)?.[1]);

  test("plain text stays plain", () => {
    const plain = (name: string) => `<media:${name} type="plain">&lt;b>a&lt;/b> &amp;amp;</media:${name}>`;
    const text = "<b>a</b> &amp;";
    expect(first(plain("title") + plain("description"))).toMatchObject({
      title: text,
      summary: text,
      contentHtml: null,
      extensions: { media: { title: text, description: text } },
    });
  });

  test.each([
    [group(SAMPLE, file("low"), file("high", 'isDefault="true"')), ["high"]],
    [group(SAMPLE, file("low"), file("high")), ["low", "high"]],
    [group(file("sample", 'expression="sample" isDefault="true"'), file("full")), ["full"]],
    [group(SAMPLE) + file("other"), ["other"]],
    [
      `<enclosure url="/a.mp3"/><enclosure url="/low.mp3"/>${group(file("low"), file("high", 'isDefault="true"'))}`,
      ["a", "low", "high"],
    ],
  ])("%s has the attachments %j, and keeps them when written", (inner, names) => {
    expect(namesOf(first(inner))).toEqual(names);
    expect(namesOf(parse(writeFeed(parse(rss(item(inner))), "rss")).items[0])).toEqual(names);
  });
});

describe("the html option", () => {
  test('"none" skips bodies and summaries, and keeps ids', () => {
    const feeds = [
      rss(`<item>${description('<img src="a.jpg">')}<content>b</content></item>`),
      json([{ summary: "a", content_text: "b" }]),
    ];
    for (const feed of feeds) {
      const blank = {
        summary: null,
        summaryHtml: null,
        contentHtml: null,
        contentText: null,
        image: null,
        fallbackImage: null,
      };
      expect(parse(feed, { html: "none" }).items).toEqual([{ ...parse(feed).items[0], ...blank }]);
    }
  });

  test("an object reaches each HTML field", () => {
    const link = '<a href="https://example.org/">a</a>';
    const html = { linkAttributes: { rel: "nofollow" } };
    const safe = '<a href="https://example.org/" rel="nofollow">a</a>';
    const inner = `${description(link)}<content><![CDATA[${link}!]]></content>`;
    expect(first(inner, { html })).toMatchObject({ summaryHtml: safe, contentHtml: `${safe}!` });
  });
});

test("an undeclared prefix on a field is not taken for RSS's own", () => {
  const feed = parse(rss("<x:channel/><item><x:guid>b</x:guid><guid>a</guid></item><x:item/>"));
  expect(feed.items.map(({ id }) => id)).toEqual(["a"]);
});
