import { parse, parseStream, unknownElements } from "moonfeed";
import { describe, expect, test } from "vitest";
import { atom, formats, rdf, rss } from "./documents.ts";

const SHOP = "urn:example:shop";
const options = { extensions: [unknownElements] };
const unknownOf = (xml) => parse(xml, options).items[0].extensions.unknown;
const namesOf = ({ extensions }) => extensions.unknown?.map(({ name }) => name);

describe.each(Object.entries(formats))("in %s", (_name, format) => {
  test("a feed that is read in full has no entry", () => {
    expect(parse(format(), options)).toEqual(parse(format()));
  });

  test("names, attributes and mixed content are kept, whole or streamed", async () => {
    const element = `<s:Offer s:id="1" unit="" unit="again" xml:lang="en" xmlns:u="urn:u">a &amp; <u:b/> <![CDATA[<c>&amp;]]><!-- no -->&#233;<d xmlns="">e</d></s:Offer>`;
    const leaf = { attributes: [], text: null, children: [] };
    const unknown = [
      {
        name: "Offer",
        prefix: "s",
        namespace: SHOP,
        attributes: [
          { name: "id", prefix: "s", namespace: SHOP, value: "1" },
          { name: "unit", prefix: null, namespace: null, value: "" },
          { name: "lang", prefix: "xml", namespace: "http://www.w3.org/XML/1998/namespace", value: "en" },
        ],
        text: "a &  <c>&amp;é",
        children: [
          "a & ",
          { ...leaf, name: "b", prefix: "u", namespace: "urn:u" },
          " <c>&amp;é",
          { ...leaf, name: "d", prefix: null, namespace: null, text: "e", children: ["e"] },
        ],
      },
    ];
    const xml = format(element, element);
    const feed = parse(xml, options);
    expect([feed.extensions, feed.items[0].extensions]).toEqual([{ unknown }, { unknown }]);

    const stream = parseStream([...xml], options);
    const items = [];
    for await (const item of stream) items.push(item);
    expect([stream.feed.extensions, items]).toEqual([{ unknown }, feed.items]);
  });

  test("what another extension reads is left out, whichever comes first", () => {
    const price = { name: "price", item: (item) => item.text("price") };
    const xml = format("<price>1</price><size>2</size><price>3</price>", "<price>4</price>");
    for (const extensions of [
      [price, unknownElements],
      [unknownElements, price],
    ]) {
      const feed = parse(xml, { extensions });
      expect(feed.items[0].extensions.unknown.map(({ text }) => text)).toEqual(["2", "3"]);
      expect(namesOf(feed)).toEqual(["price"]);
    }
  });

  test("what lost to a better element is not unknown, and the rest of its namespace is", () => {
    const elements = `<title>a</title><title>b</title><description>d</description><summary>s</summary><dc:title>c</dc:title>
      <itunes:summary>e</itunes:summary><itunes:subtitle>f</itunes:subtitle><dc:date>2024-01-01</dc:date>
      <dcterms:created>2024-01-01</dcterms:created><media:title>g</media:title><dc:coverage>h</dc:coverage>
      <georss:where><gml:Polygon/></georss:where>`;
    const names = namesOf(parse(format(elements), options).items[0]);
    expect(names).toEqual([...(format === atom ? ["description"] : []), "coverage", "where"]);
  });
});

test("a format's fallbacks are not unknown, but its names in the wrong place are", () => {
  const date = "2024-03-05T10:00:00Z";
  const feed = parse(
    rss(
      `<pubDate>${date}</pubDate><published>${date}</published><ttl>5</ttl>`,
      "<managingEditor>a</managingEditor><author>b</author><guid>g</guid>",
    ),
    options,
  );
  expect([namesOf(feed), namesOf(feed.items[0])]).toEqual([["guid"], ["ttl"]]);
  expect(unknownOf(atom(`<modified>${date}</modified>`))).toBeUndefined();
});

test("what stands beside an RDF channel is the feed's", () => {
  const xml = rdf().replace("</channel>", "</channel><image><url>/a.png</url></image><s:License/>");
  expect(namesOf(parse(xml, options))).toEqual(["License"]);
});

test("indentation is dropped, and a space between words is not", () => {
  const [indented, spaced] = unknownOf(rss("<a>\n  <b/>\n  <b/>\n</a><a><b/> <b/></a>"));
  expect(indented.children).toMatchObject([{ name: "b" }, { name: "b" }]);
  expect(spaced.children).toMatchObject([{ name: "b" }, " ", { name: "b" }]);
});

test("a prefix that is not declared has no namespace", () => {
  expect(unknownOf(rss("<x:a>1</x:a>"))).toMatchObject([{ name: "a", prefix: "x", namespace: null }]);
});

test("nesting is limited by limits.depth, and not by the stack", () => {
  const depth = 50_000;
  const xml = rss("<a>".repeat(depth) + "</a>".repeat(depth));
  let [element] = parse(xml, { ...options, limits: { depth: depth + 3 } }).items[0].extensions.unknown;
  let levels = 0;
  for (; element; [element] = element.children) levels++;
  expect(levels).toBe(depth);
});
