import { parse, writeFeed, writeItem } from "@moonfeed/detect";
import { lostFields } from "@moonfeed/edit";
import { describe, expect, test } from "vitest";
import { atom, json, rss, thrownBy } from "../../../../testing/feeds.ts";
import { back, DATE, FORMATS, HOME, itemBack, POST, SECONDS, site, written } from "../../../../testing/writing.ts";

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
