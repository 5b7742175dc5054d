import { gzipSync } from "node:zlib";
import { parseAtom } from "@moonfeed/atom";
import { detect, FeedError, parse } from "@moonfeed/detect";
import { parseJsonFeed } from "@moonfeed/jsonfeed";
import { parseRss } from "@moonfeed/rss";
import { describe, expect, test } from "vitest";
import { atom, json, rss, thrownBy } from "../../../testing/feeds.ts";

describe.each([false, true])("with no feed to be had (strict: %s)", (strict) => {
  test.each([
    ["", "EmptyInput", "empty"],
    ["\ufeff \n", "EmptyInput", "empty"],
    [new Uint8Array(0), "EmptyInput", "empty"],
    ['<?xml version="1.0"?>\n<!-- soon -->', "MalformedPrefix", "before its root"],
    ["<!-- never closed", "MalformedPrefix", "before its root"],
    ['<rss version="2', "MalformedPrefix", "before its root"],
    ["<!doctype html>\n<html lang=en><head><meta charset=utf-8>", "UnknownFormat", "an HTML page"],
    ["<html><body><ul><li><feed>x</feed>", "UnknownFormat", "an HTML page"],
    ["<h1>502 Bad Gateway</h1>", "UnknownFormat", "an HTML page"],
    ['<opml version="2.0"/>', "UnknownFormat", "OPML"],
    ["<config><feed>x</feed></config>", "UnknownFormat", "<config>"],
    ["Too many requests", "UnknownFormat", '"Too many requests"'],
    ['{"error":"gone"}', "UnknownFormat", "not a JSON Feed"],
    ["[1, 2]", "UnknownFormat", "a JSON array"],
    [gzipSync(rss()), "UnknownFormat", "gzip"],
    ['{"version": "1",\n "items": [}', "InvalidJson", "JSON is malformed"],
    ['<rss version="2.0"/>', "MissingChannel", "no <channel>"],
    [Uint8Array.of(0xff, 0xfe, 0, 0, 0x3c, 0, 0, 0), "InvalidEncoding", "utf-32"],
    [undefined, "InvalidInput", "Undefined"],
  ])("%#: says what the input is", (input, code, words) => {
    const error = thrownBy(() => parse(input, { strict }));
    expect(error).toBeInstanceOf(FeedError);
    expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
  });
});

const entry = (inner) => atom(`<entry>${inner}</entry>`);
const item = { id: "1", content_text: "a" };

test.each([
  ["InvalidXml", rss("<item><guid>a & b</guid></item>")],
  ["InvalidXml", rss("<unread>&nbsp;</unread>")],
  ["InvalidXml", rss("<x:y/>")],
  ["InvalidXml", rss('<a b="1" b="2"/>')],
  ["InvalidXml", rss("<a>]]></a>")],
  ["InvalidXml", rss("<!-- a -- b -->")],
  ["InvalidXml", ` <?xml version="1.0"?>${rss()}`],
  ["InvalidXml", `<?xml encoding="utf-8"?>${rss()}`],
  ["UnsupportedRssVersion", rss().replace("2.0", "3.0")],
  ["UnsupportedRssVersion", rss().replace(' version="2.0"', "")],
  ["MissingChannel", '<rss version="0.92"><item><title>a</title></item></rss>'],
  ["MissingChannelTitle", rss().replace("<title>t</title>", "")],
  ["MissingChannelLink", rss().replace(/<link>.*<\/link>/, "")],
  ["MissingChannelDescription", rss().replace(">d<", "><")],
  ["InvalidEnclosure", rss('<item><guid>1</guid><enclosure type="a/b" length="1"/></item>')],
  ["InvalidEnclosure", rss('<item><guid>1</guid><enclosure url="a" length="1"/></item>')],
  ["InvalidEnclosure", rss('<item><guid>1</guid><enclosure url="a" type="a/b" length="1.5"/></item>')],
  ["InvalidRequiredField", rss("<item><title>a</title></item>")],
  ["InvalidAtomRoot", atom().replace(/ xmlns=".*?"/, "")],
  ["InvalidRequiredField", atom().replace("<id>f</id>", "")],
  ["InvalidRequiredField", entry("<id>1</id><title/>")],
  ["InvalidDateTime", entry("<id>1</id><title/><updated>2024-03-05</updated>")],
  ["UnsupportedVersion", json([], { version: "https://jsonfeed.org/version/2" })],
  ["MissingField", json([], { title: undefined })],
  ["MissingField", json([{ content_text: "a" }])],
  ["InvalidType", json([{ ...item, tags: "a" }])],
  ["InvalidType", json([null])],
  ["InvalidValue", json([item, item])],
  ["InvalidValue", json([{ id: "1" }])],
])("%# %s is listed by default and thrown in strict mode", (code, input) => {
  expect(parse(input).diagnostics).toMatchObject([{ code, severity: "error" }]);
  expect(thrownBy(() => parse(input, { strict: true }))).toMatchObject({ name: "FeedError", code });
});

test("a strict error names its place", () => {
  const error = thrownBy(() =>
    parse(rss("\n<item><guid>1</guid></item>\n<item><guid>a&b</guid></item>"), { strict: true }),
  );
  expect(error).toMatchObject({ path: "/rss/channel/item[2]/guid", line: 3, column: 14 });
  expect(error.message).toContain("/rss/channel/item[2]/guid, line 3, column 14");
});

test("only 100 diagnostics are kept, and warnings never crowd out the first error", () => {
  const warned = Array.from({ length: 150 }, (_, id) => `<item><guid>${id}</guid><pubDate>soon</pubDate></item>\n`);
  const { diagnostics } = parse(rss(`${warned.join("")}<a>&</a>`));
  expect(diagnostics).toHaveLength(100);
  expect(diagnostics.at(-1)).toMatchObject({ code: "InvalidXml", line: 151 });
});

test("a reader of one format names the format that it was given", () => {
  expect(thrownBy(() => parseRss(atom()))).toMatchObject({
    code: "UnknownFormat",
    message: expect.stringContaining("an Atom feed"),
  });
  expect(thrownBy(() => parseAtom(rss())).code).toBe("InvalidAtomRoot");
  expect(thrownBy(() => parseRss(json([]))).message).toContain("is JSON");
  expect(thrownBy(() => parseJsonFeed(rss())).code).toBe("UnknownFormat");
});

test("detect needs only the start of an XML feed", () => {
  expect(detect('<?xml version="1.0"?><rss version="0.92">')).toEqual({ format: "rss", version: "0.92" });
  expect(detect("<feed><tit")).toEqual({ format: "atom", version: null });
});

describe("limits", () => {
  const nested = (depth) => "<a>".repeat(depth) + "</a>".repeat(depth);
  const laughs = Array.from({ length: 12 }, (_, n) => `<!ENTITY e${n} "${n ? `&e${n - 1};`.repeat(10) : "ha"}">`).join(
    "",
  );

  test.each([
    ["documentSize", rss(), { documentSize: 50 }],
    ["depth", rss(nested(255)), {}],
    ["depth", rss(`<item><description>${nested(300)}</description></item>`), {}],
    ["depth", json([], { _deep: JSON.parse("[".repeat(256) + "]".repeat(256)) }), {}],
    ["entityExpansion", `<!DOCTYPE rss [${laughs}]>${rss("<a>&e11;</a>")}`, {}],
    ["entityExpansion", `<!DOCTYPE rss [${laughs}]>${rss("<a>&e1;</a>".repeat(6))}`, { entityExpansion: 100 }],
  ])("%# refuses what passes %s", (name, input, limits) => {
    const error = thrownBy(() => parse(input, { limits }));
    expect(error).toMatchObject({ code: "LimitExceeded", message: expect.stringContaining(`limits.${name}`) });
  });

  test("allows what is just within them", () => {
    expect(parse(rss(nested(254))).diagnostics).toEqual([]);
    expect(parse(rss(nested(400)), { limits: { depth: 402 } }).diagnostics).toEqual([]);
    expect(parse(json([{ id: "1", content_text: '\\"['.repeat(300) }])).items).toHaveLength(1);
  });

  test("unclosed tags in a body do not count as depth", () => {
    const feed = parse(
      rss(`<item><guid>1</guid><description>${"<b>x".repeat(5000)}</description><title>a</title></item>`),
    );
    expect(feed.items).toMatchObject([{ title: "a", summary: "x".repeat(5000) }]);
  });

  test("an entity that refers to itself is reported, not followed", () => {
    const feed = parse(`<!DOCTYPE rss [<!ENTITY a "x&b;"><!ENTITY b "y&a;">]>${rss("<generator>&a;</generator>")}`);
    expect(feed).toMatchObject({ generator: "xy", diagnostics: [{ code: "InvalidXml" }] });
  });
});
