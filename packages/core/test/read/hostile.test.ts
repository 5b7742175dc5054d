import { parse, parseStream, writeFeed } from "@moonfeed/detect";
import { describe, expect, test } from "vitest";
import { json, rss, thrownBy } from "../../../../testing/feeds.ts";

const item = (id, inner = "") => `<item><guid>${id}</guid>${inner}</item>`;
const idsOf = ({ items }) => items.map(({ id }) => id);
const xmlFaults = (text) => parse(text).diagnostics.filter(({ code }) => code === "InvalidXml");

async function streamed(chunks, options) {
  const stream = parseStream(chunks, options);
  const items = [];
  for await (const each of stream) items.push(each);
  return { ...stream.feed, items };
}

describe("a well-formed document is not repaired", () => {
  test("an item inside another leaves it its later fields", () => {
    const feed = parse(rss(item(1, `${item(2)}<title>outer</title>`) + item(3)), { strict: true });
    expect(feed.items).toMatchObject([{ id: "1", title: "outer" }, { id: "2", title: null }, { id: "3" }]);
  });

  test("tags in a value may hold > and have any name", () => {
    const guid = `a<b c=">" d='>'>b</b><_/><é\u200c>c</é\u200c><?p <x> ?>d`;
    expect(idsOf(parse(rss(item(guid)), { strict: true }))).toEqual(["abcd"]);
  });

  test("a declaration in a comment names no encoding", () => {
    const text = `<?xml version="1.0"?><!-- <?xml version="1.0" encoding="koi8-r"?> -->${rss(item("é"))}`;
    expect(idsOf(parse(Buffer.from(text), { strict: true }))).toEqual(["é"]);
  });
});

test("any number of unclosed items are read, each with its own place", () => {
  const ids = Array.from({ length: 300 }, (_, index) => `${index}`);
  const feed = parse(rss(ids.map((id) => `<item><guid>${id}</guid>${id === "2" ? "&" : ""}`).join("")));
  expect(idsOf(feed)).toEqual(ids);
  expect(feed.diagnostics.find(({ message }) => message.includes("&")).path).toBe("/rss/channel/item[3]");
});

test.each(["<?a=b?>", "<?a:b c?>", '<?xml version\u00a0="1.0"?>', '<!DOCTYPE rss PUBLIC "\t" "a">', "<!DOCTYPE 1>"])(
  "the prolog %j is malformed",
  (prolog) => {
    expect(xmlFaults(prolog + rss())).toHaveLength(1);
  },
);

test("markup in an entity is kept in a text, and reported where it would have been elements", () => {
  const doctype = '<!DOCTYPE rss [<!ENTITY e "<b>x</b>">]>';
  const { items } = parse(doctype + rss(item(1, "<description>&e;</description>")), { strict: true });
  expect(items[0].contentHtml).toBe("<b>x</b>");
  expect(xmlFaults(doctype + rss("&e;"))).toMatchObject([{ message: expect.stringContaining("holds markup") }]);
});

test("a reference to a noncharacter is removed", () => {
  expect(idsOf(parse(rss(item("a&#xFFFE;b"))))).toEqual(["ab"]);
});

test.each([
  ["an unclosed container", rss(item(1)).replace("</channel>", "\n")],
  ["a faulty entity", `<!DOCTYPE rss [<!ENTITY e "&#38;">]>${rss(item(1, "<title>&e;</title>"))}`],
  ["a loose item tag after the root", `${rss()}<item a><guid>1</guid></item>`],
  ["mixed line ends", rss(`\r${item("&")}\n${item("&&")}\r\n${item("&&&")}`)],
  ["fields between items", rss(`${item(1)}\n<pubDate>x<b/>y</pubDate>\n<ttl>z</ttl>${item(2)}`)],
])("a stream reports %s as parse does", async (_, text) => {
  const feed = parse(text);
  expect(feed.diagnostics).not.toEqual([]);
  expect(await streamed(text)).toEqual(feed);
  expect(await streamed([...text])).toEqual(feed);
});

test("each kind of line end counts once", () => {
  expect(xmlFaults(rss("\r\n\r\n\n\r &"))).toMatchObject([{ line: 5, column: 2 }]);
});

test("a stream tells many ids apart, and numbers their repeats as parse does", async () => {
  const text = rss(Array.from({ length: 3000 }, (_, index) => item(index % 1000)).join(""));
  const ids = idsOf(await streamed(text));
  expect(ids).toEqual(idsOf(parse(text)));
  expect([ids[999], ids[2999]]).toEqual(["999", `${ids[1999]}-2`]);
});

test("endless unclosed tags in a text keep their text, and do not overflow the stack", () => {
  const body = '<b xml:base="a/">x'.repeat(20_000);
  const feed = parse(rss(item(1, `<category>${body}<link>b</link>`)));
  expect(feed.items[0].categories).toEqual(["x".repeat(20_000)]);
});

test("a huge base is not copied into every URL", () => {
  const self = `<atom:link rel="self" href="https://example.org/${"a".repeat(3000)}/"/>`;
  expect(parse(rss(self + item(1, "<link>b</link>"))).items[0].url).toBe("b");
});

test("what each item would repeat is not inherited, or not written again, if it is huge", () => {
  const long = "a".repeat(3000);
  const feed = parse(rss(`<language>${long}</language><dc:creator>${long}</dc:creator>${item(1).repeat(20)}`));
  expect(feed.items[19]).toMatchObject({ language: null, authors: [{ name: long }] });
  expect(writeFeed(feed, "rss").split(long)).toHaveLength(3);
});

test("line ends and controls in a very long text are treated as in a short one", () => {
  const [{ guid }] = parse(rss(item(`${"a\r\n\x01\r\n\r".repeat(70_000)}b`))).items;
  expect(guid === `${"a\n\n\n".repeat(70_000)}b`).toBe(true);
});

describe("limits", () => {
  test("items count in a whole feed, but not in a stream", async () => {
    const options = { limits: { items: 2 } };
    expect(parse(rss(item(1) + item(2)), options).items).toHaveLength(2);
    expect(thrownBy(() => parse(rss(item(1).repeat(3)), options)).message).toContain("limits.items");
    expect(thrownBy(() => parse(json([{}, {}, {}]), options)).message).toContain("limits.items");
    expect((await streamed(rss(item(1).repeat(3)), options)).items).toHaveLength(3);
  });

  test("elements count while they are in memory, and names once each", async () => {
    const options = { limits: { elements: 20 } };
    const named = Array.from({ length: 30 }, (_, index) => item(index, `<a${index}/>`));
    expect((await streamed([...rss(item(1).repeat(50))], options)).items).toHaveLength(50);
    for (const inner of [item(1, "<a/>".repeat(20)), "<a/>".repeat(20), `<a${' b=""'.repeat(30)}/>`, named.join("")]) {
      expect(thrownBy(() => parse(rss(inner), options)).message).toContain("limits.elements");
    }
    expect(thrownBy(() => parse(json([{ tags: Array(80).fill("a") }]), options)).message).toContain("limits.elements");
  });

  test("a stream keeps only so much that is outside items", async () => {
    const text = rss("<category>abc</category>".repeat(20));
    await expect(streamed(text, { limits: { itemSize: 100 } })).rejects.toThrow("outside items");
  });
});
