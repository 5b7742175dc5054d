import { defineExtension, FeedError, parse, parseStream } from "moonfeed";
import { describe, expect, test } from "vitest";
import { atom, formats, rss } from "./documents.ts";

const SHOP = "urn:example:shop";
const read = (xml, item, namespaces = {}) =>
  parse(xml, { extensions: [{ name: "mine", namespaces, item }] }).items[0].extensions;

describe.each(Object.entries(formats))("in %s", (_name, format) => {
  test("elements and attributes are read with and without a namespace, on the feed and on items", async () => {
    const elements = '<s:Price s:currency="EUR" unit="kg">5</s:Price><price/><price>6</price><tag xmlns="">a</tag>';
    const values = (element) => {
      const price = element.child("shop:price");
      const attributes = ["shop:currency", "currency", "unit", "shop:unit"].map((name) => price.attribute(name));
      return [price.value(), ...attributes, element.text("price"), element.all("price").length, element.text("tag")];
    };
    const extensions = [defineExtension({ name: "shop", namespaces: { shop: SHOP }, feed: values, item: values })];
    const xml = format(elements, elements);
    const feed = parse(xml, { extensions });
    const expected = { shop: ["5", "EUR", null, "kg", null, "6", 2, "a"] };
    expect([feed.extensions, feed.items[0].extensions]).toEqual([expected, expected]);

    const stream = parseStream([...xml], { extensions });
    const items = [];
    for await (const item of stream) items.push(item);
    expect([stream.feed.extensions, items]).toEqual([expected, feed.items]);
  });

  test.each([
    [`<price xmlns="${SHOP}">5</price>`, "5"],
    ["<shop:price>5</shop:price>", "5"],
    ['<shop:price xmlns:shop="urn:example:other">5</shop:price>', undefined],
    ["<price>5</price>", undefined],
  ])("shop:price finds in %s: %s", (element, expected) => {
    expect(read(format(element), (item) => item.text("shop:price"), { shop: SHOP }).mine).toBe(expected);
  });

  test("a prefix may be one that a built-in namespace has", () => {
    const xml = format(`<media:title>theirs</media:title><media:title xmlns:media="${SHOP}">mine</media:title>`);
    const extensions = read(xml, (item) => item.all("media:title").map((title) => title.value()), { media: SHOP });
    expect(extensions).toMatchObject({ mine: ["mine"], media: { title: "theirs" } });
  });

  test("a built-in namespace is read under any prefix, and stays built in", () => {
    const xml = format("<media:title>a</media:title>");
    const both = (item) => [item.text("m:title"), item.text("media:title")];
    const extensions = read(xml, both, { m: "http://search.yahoo.com/mrss" });
    expect(extensions).toMatchObject({ mine: ["a", "a"], media: { title: "a" } });
  });
});

test("Atom's namespace finds an Atom feed's own elements", () => {
  expect(read(atom(), (entry) => entry.text("a:title"), { a: "http://www.w3.org/2005/Atom" }).mine).toBe("t");
});

test("two extensions may give one prefix different meanings", () => {
  const reader = (name, uri) => ({ name, namespaces: { x: uri }, item: (item) => item.text("x:v") });
  const xml = rss('<v xmlns="urn:a">1</v><v xmlns="urn:b">2</v>');
  const { items } = parse(xml, { extensions: [reader("a", "urn:a"), reader("b", "urn:b")] });
  expect(items[0].extensions).toEqual({ a: "1", b: "2" });
});

test.each([
  [0, { media: 0 }],
  [null, {}],
])("a built-in entry gives way to an extension of its name that returns %j", (result, expected) => {
  const extensions = [{ name: "media", item: () => result }];
  const [item] = parse(rss('<media:thumbnail url="/a.png"/>'), { extensions }).items;
  expect([item.extensions, item.image]).toEqual([expected, "https://example.org/a.png"]);
});

test("the context reads values by the rules of the built-in fields", () => {
  const item = (element, { url, date, html, warn }) => {
    const at = element.child("x");
    warn("Odd", at);
    return [url("a", at), url("javascript:a", at), date("1970-01-02T00:00:00Z", at), html("<b onclick=a>b", at)];
  };
  const feed = parse(rss('<x xml:base="/base/">1</x>'), { extensions: [{ name: "x", item }] });
  expect(feed.items[0].extensions.x).toMatchObject([
    "https://example.org/base/a",
    null,
    { unixSeconds: 86_400 },
    "<b>b</b>",
  ]);
  expect(feed.diagnostics[0]).toMatchObject({ code: "UnreadableValue", path: "/rss/channel/item[1]/x" });
});

describe("an extension that throws", () => {
  const cause = new RangeError("No price");
  const fail = () => {
    throw cause;
  };

  test.each([
    ["item", "/rss/channel/item[1]"],
    ["feed", "/rss/channel"],
  ])("in %s gives a coded error with its name, the place and the cause", async (hook, path) => {
    const options = { extensions: [{ name: "shop", [hook]: fail }] };
    const error = { code: "ExtensionFailed", path, cause, message: expect.stringMatching(/"shop".*No price/) };
    expect(() => parse(rss(), options)).toThrow(FeedError);
    expect(() => parse(rss(), options)).toThrow(expect.objectContaining(error));
    const drain = async () => {
      for await (const item of parseStream([rss()], options)) expect(item.id).toBe("1");
    };
    await expect(drain()).rejects.toMatchObject(error);
  });

  test("on a part of the feed is asked again when the rest has come", () => {
    const xml = rss().replace("</channel>", "<price>5</price></channel>");
    const extensions = [{ name: "price", feed: (feed) => feed.text("price") ?? fail() }];
    expect(parse(xml, { extensions }).extensions).toEqual({ price: "5" });
  });

  test("leaves nothing behind for the next call", () => {
    const xml = rss("<media:title>a</media:title>");
    const before = parse(xml);
    expect(() => read(xml, fail, { media: SHOP })).toThrow("No price");
    expect(parse(xml)).toEqual(before);
    expect(read(xml, (item) => item.text("media:title")).mine).toBe("a");
  });
});
