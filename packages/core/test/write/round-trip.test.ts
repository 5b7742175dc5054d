import { parse, writeFeed } from "@moonfeed/detect";
import { lostFields } from "@moonfeed/edit";
import { htmlToText } from "@moonfeed/html";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fixtures } from "../../../../testing/feeds.ts";

const HOME = "https://example.org/";
const RUNS = { seed: 1, numRuns: 400 };
const PIECES = [
  "]]>",
  "]]",
  "<",
  ">",
  "&",
  "&amp;",
  "&#60;",
  "&lt",
  "amp;",
  "<b>",
  "</b>",
  "<p>",
  "<br>",
  "<![CDATA[",
  "?>",
  "<!--",
];
const CHARACTERS = [..."\"'\\ \t\n\r\0\x1b\v\x85\u2028\ufffe\uffffa@(é😀", "\ud800", "\udc00"];
const anyText = fc
  .string({ unit: fc.oneof(fc.constantFrom(...PIECES, ...CHARACTERS), fc.string({ unit: "binary", maxLength: 2 })) })
  // The model's strings are trimmed and never blank.
  .map((text) => `x${text}x`);

/** XML 1.0, section 2.2. */
const asXmlHolds = (text) =>
  text
    .replace(/\p{Cs}/gu, "\ufffd")
    .replace(/[\v\f]/g, " ")
    .replace(/[\0-\x08\x0e-\x1f\ufffe\uffff]/g, "");
const oneLine = (text) => text.replace(/\s*[\n\r\u2028\u2029]\s*/g, " ");
const words = (text) => text.replace(/\s+/g, "");

describe.each(["rss", "atom", "json"] as const)("through %s", (format) => {
  const back = (feed, pretty = true) => parse(writeFeed(feed, format, { pretty }), { strict: true, html: "raw" });
  const held = format === "json" ? (text) => text : asXmlHolds;

  test("any string reads back, a title, name or category on one line", () => {
    const property = fc.property(anyText, fc.boolean(), (text, pretty) => {
      const links = [{ url: HOME, rel: "via", title: text }];
      const item = { id: text, title: text, contentHtml: text, categories: [text], authors: [{ name: text }], links };
      const feed = back({ title: text, homePageUrl: HOME, items: [item] }, pretty);
      const same = held(text);
      const line = oneLine(same);
      expect(feed).toMatchObject({
        title: line,
        items: [
          { title: line, contentHtml: same, categories: [line], authors: [{ name: oneLine(held(oneLine(text))) }] },
        ],
      });
      if (format !== "json") expect(feed.items[0]?.links[0]?.title).toBe(same);
    });
    fc.assert(property, RUNS);
  });

  test("any plain body or summary reads back as text", () => {
    const property = fc.property(anyText, (text) => {
      const [item] = back({ title: "T", homePageUrl: HOME, items: [{ summary: text, contentText: text }] }).items;
      expect(words(item?.summary)).toBe(words(held(text)));
      expect(words(item?.contentText ?? htmlToText(item?.contentHtml ?? ""))).toBe(words(held(text)));
    });
    fc.assert(property, RUNS);
  });

  test("any value in any field gives a strictly valid feed or a coded error", () => {
    const keysOf = (object) =>
      fc.dictionary(fc.constantFrom(...Object.keys(object)), fc.oneof(anyText, fc.anything()), { maxKeys: 2 });
    const model = back({ title: "T", homePageUrl: HOME, items: [{ id: "1" }] });
    const property = fc.property(keysOf(model), keysOf(model.items[0]), (feedKeys, itemKeys) => {
      const feed = { title: "T", homePageUrl: HOME, items: [{ title: "A", ...itemKeys }], ...feedKeys };
      let text;
      try {
        text = writeFeed(feed, format);
      } catch (error) {
        expect(error).toMatchObject({ name: "FeedError", path: expect.any(String) });
        return;
      }
      expect(parse(text, { strict: true }).format).toBe(format);
      expect(lostFields(feed, format)).toBeInstanceOf(Array);
    });
    fc.assert(property, RUNS);
  });

  test.each(fixtures.filter(({ options }) => !options.strict))("$name keeps its content", ({ bytes, options }) => {
    const parsed = parse(bytes, options);
    const feed = { ...parsed, title: parsed.title ?? "T", homePageUrl: parsed.homePageUrl ?? HOME };
    const read = parse(writeFeed(feed, format), { strict: true, html: "raw" });
    const given = (entries) => Object.fromEntries(Object.entries(entries).filter(([, value]) => value !== null));
    const content = ({ title, url, contentHtml, publishedAt, updatedAt, attachments }) =>
      given({
        title,
        url: url && new URL(url, HOME).href,
        contentHtml,
        published: publishedAt?.unixSeconds ?? null,
        updated: updatedAt?.unixSeconds ?? null,
        attachments: attachments.map((each) => given({ url: new URL(each.url, HOME).href, size: each.sizeInBytes })),
      });
    expect(read.title).toBe(feed.title);
    expect(read.items.map(content)).toMatchObject(feed.items.map(content));
    if (format === "json") return;
    // Live items are compared as items are, since Atom may have to change their ids.
    const tags = ({ podcast }) => podcast && { ...podcast, liveItems: podcast.liveItems?.map(content) };
    const withoutRaw = (value) => JSON.parse(JSON.stringify(value, (key, each) => (key === "raw" ? undefined : each)));
    if (feed.podcast) expect(withoutRaw(tags(read))).toMatchObject(withoutRaw(tags(feed)));
    expect(lostFields(feed, format).filter((name) => /podcast(?!.liveItems.id)|extensions\.[a-z]/.test(name))).toEqual(
      [],
    );
  });
});
