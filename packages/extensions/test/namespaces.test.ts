import * as moonfeed from "moonfeed";
import { describe, expect, test } from "vitest";
import * as mainEntry from "../src/index.ts";
import * as optional from "../src/optional/index.ts";
import { formats, rss } from "./documents.ts";

const { defineNamespace, lostFields, parse, unknownElements, writeFeed, writeItem } = moonfeed;
const exported = { ...moonfeed };
const HOME = "https://example.org/";
const site = (extensions = {}, own = {}) => ({
  title: "T",
  homePageUrl: HOME,
  extensions: own,
  items: [{ id: "urn:1", title: "A", extensions }],
});
const shop = defineNamespace({
  prefix: "shop",
  uri: ["urn:example:shop", "urn:example:old-shop"],
  feed: { opensAt: "date", isOpen: { name: "open", type: "present" } },
  item: {
    price: { type: "number", attributes: { currency: "text" } },
    photo: ["url"],
    inStock: { name: "in_stock", type: "yesNo" },
    size: { children: { width: "integer", tag: ["text"] } },
    code: {
      read: (text) => (/^[\da-f]+$/.test(text) ? Number.parseInt(text, 16) : null),
      write: (code) => code.toString(16),
    },
  },
});
const options = { extensions: [shop] };
const OFFER = {
  price: { value: 9.5, currency: 'E"R' },
  photo: [`${HOME}a.png`, `${HOME}b.png`],
  inStock: false,
  size: { width: 3, tag: ["<a>&"] },
  code: 255,
};

describe("a namespace that is defined as a table", () => {
  test.each(Object.entries(formats))("is read in %s, under any prefix, with every key present", (_name, format) => {
    const feed = parse(format('<s:price currency="EUR">9.50</s:price><s:photo>/a.png</s:photo>', "<s:open/>"), options);
    expect(feed.extensions.shop).toEqual({ opensAt: null, isOpen: true });
    expect(feed.items[0].extensions.shop).toEqual({
      price: { value: 9.5, currency: "EUR" },
      photo: [`${HOME}a.png`],
      inStock: null,
      size: null,
      code: null,
    });
  });

  test("has no entry where nothing is readable, and warns", () => {
    const feed = parse(rss("<s:price>dear</s:price><s:photo>javascript:a()</s:photo><s:code>x</s:code>"), options);
    expect([feed.extensions, feed.items[0].extensions]).toEqual([{}, {}]);
    expect(feed.diagnostics.map(({ code }) => code)).toEqual(["UnreadableValue", "UnsafeUrl", "UnreadableValue"]);
  });

  test.each(["rss", "atom"] as const)("is written in %s, with its text as text", (format) => {
    const feed = site({ shop: OFFER }, { shop: { opensAt: "2024-03-05", isOpen: true } });
    const xml = writeFeed(feed, format, options);
    expect(xml).toContain('xmlns:shop="urn:example:shop"');
    expect(xml).toContain('<shop:price currency="E&quot;R">9.5</shop:price>');
    expect(xml).toContain("<shop:in_stock>no</shop:in_stock>");
    expect(xml).toContain("<shop:opensAt>2024-03-05</shop:opensAt>");
    expect(parse(xml, { ...options, strict: true }).items[0].extensions.shop).toEqual(OFFER);
    expect(writeItem(feed.items[0], format, options)).toContain("<shop:code>ff</shop:code>");
    expect(lostFields(feed, format, options)).toEqual([]);
    expect(lostFields(feed, format)).toEqual(["extensions.shop", "items.extensions.shop"]);
  });

  test("is written once beside unknownElements", () => {
    const both = { extensions: [unknownElements, shop] };
    const xml = writeFeed(parse(rss("<s:price>1</s:price><s:other>2</s:other>"), both), "rss", both);
    expect(xml.match(/<shop:\w+/g)).toEqual(["<shop:price", "<shop:other"]);
  });

  test("gives way where its prefix is a known namespace's", () => {
    const mine = {
      extensions: [defineNamespace({ name: "mine", prefix: "media", uri: "urn:m", item: { a: "text" } })],
    };
    const xml = writeFeed(site({ mine: { a: "1" }, media: { title: "M" } }), "rss", mine);
    expect(parse(xml, mine).items[0].extensions).toMatchObject({ mine: { a: "1" }, media: { title: "M" } });
  });

  test.each([
    [{ price: { value: "9" } }, "InvalidType", "price.value"],
    [{ photo: "/a.png" }, "InvalidType", "photo"],
    [{ size: { width: -1 } }, "InvalidValue", "size.width"],
    [{ code: Object.create(null) }, "InvalidValue", "code"],
  ])("refuses to write %j", (data, code, path) => {
    const error = expect.objectContaining({ code, path: `items[0].extensions.shop.${path}` });
    expect(() => writeFeed(site({ shop: data }), "rss", options)).toThrow(error);
  });

  test.each([
    { prefix: "a b" },
    { prefix: "xmlns" },
    { prefix: "geo" },
    { uri: "" },
    { item: { "a><b": "text" } },
    { item: { a: "float" } },
    { item: { a: {} } },
    { item: { a: null } },
    { item: { a: [] } },
    { item: { a: { children: { b: 5 } } } },
    { items: { a: "text" } },
    { item: { a: { name: "b:c", type: "text" } } },
    { item: { a: { type: "text", attributes: { value: "text" } } } },
  ])("cannot be defined with %j", (keys) => {
    const error = expect.objectContaining({ code: "InvalidOption" });
    expect(() => defineNamespace({ prefix: "p", uri: "urn:p", ...keys })).toThrow(error);
  });
});

const at = (latitude: number, longitude: number) => ({ latitude, longitude });
const GML_RING = "<gml:LinearRing><gml:posList>1 2 3 4 5 6 1 2</gml:posList></gml:LinearRing>";

/** For each namespace: where the sample stands, the sample as it is written, and what it means. */
const SAMPLES = [
  [
    "acast",
    "feed",
    '<acast:network id="1" slug="s">N</acast:network>',
    { network: { value: "N", id: "1", slug: "s" } },
  ],
  ["admin", "feed", `<admin:generatorAgent rdf:resource="${HOME}"/>`, { generatorAgent: HOME }],
  ["arxiv", "item", '<arxiv:primary_category term="cs.AI"/>', { primaryCategory: { term: "cs.AI" } }],
  ["atomPub", "item", "<app:control><app:draft>yes</app:draft></app:control>", { control: { draft: true } }],
  ["blogChannel", "feed", `<blogChannel:blogRoll>${HOME}</blogChannel:blogRoll>`, { blogRoll: HOME }],
  ["ccRel", "item", `<cc:license rdf:resource="${HOME}"/>`, { license: [HOME] }],
  ["creativeCommons", "feed", `<creativeCommons:license>${HOME}</creativeCommons:license>`, { license: [HOME] }],
  [
    "dublinCore",
    "item",
    "<dc:identifier>a</dc:identifier><dc:identifier>b</dc:identifier>",
    { identifier: ["a", "b"] },
  ],
  ["dublinCoreTerms", "item", "<dcterms:rightsHolder>R</dcterms:rightsHolder>", { rightsHolder: ["R"] }],
  ["feedPress", "feed", "<feedpress:podcastId>7</feedpress:podcastId>", { podcastId: "7" }],
  ["geoShapes", "item", "<georss:line>45.5 -110 46 -109.5</georss:line>", { line: [at(45.5, -110), at(46, -109.5)] }],
  ["geoShapes", "item", "<georss:circle>1 2 500</georss:circle>", { circle: { ...at(1, 2), radiusInMeters: 500 } }],
  [
    "geoShapes",
    "item",
    `<georss:where><gml:Polygon><gml:exterior>${GML_RING}</gml:exterior></gml:Polygon></georss:where>`,
    { where: { polygon: { exterior: { ring: { points: [at(1, 2), at(3, 4), at(5, 6), at(1, 2)] } } } } },
  ],
  ["newznab", "feed", '<newznab:response offset="0" total="9"/>', { response: { offset: 0, total: 9 } }],
  [
    "openSearch",
    "feed",
    '<opensearch:Query role="request" startPage="2"/>',
    { query: [{ role: "request", startPage: 2 }] },
  ],
  ["pingback", "item", `<pingback:server>${HOME}</pingback:server>`, { server: HOME }],
  [
    "prism",
    "item",
    '<prism:publicationDate prism:platform="web">1971-01-01</prism:publicationDate>',
    { publicationDate: [{ value: { unixSeconds: 365 * 86_400 }, platform: "web" }] },
  ],
  [
    "rawVoice",
    "feed",
    `<rawvoice:donate href="${HOME}">Give</rawvoice:donate>`,
    { donate: { value: "Give", href: HOME } },
  ],
  ["scriptingSource", "item", "<source:markdown>*a*</source:markdown>", { markdown: "*a*" }],
  ["spotify", "feed", '<spotify:access><partner id="p"/></spotify:access>', { access: { partner: { id: "p" } } }],
  ["torznab", "item", '<torznab:attr name="seeders" value="7"/>', { attr: [{ name: "seeders", value: "7" }] }],
  ["trackback", "item", `<trackback:ping>${HOME}</trackback:ping>`, { ping: HOME }],
] as const;

describe("the namespaces that ship as values", () => {
  test.each(SAMPLES)("%s is read and written on a %s: %s", (name, place, sample, meaning) => {
    const given = { extensions: [exported[name]] };
    const feed = parse(place === "item" ? rss(sample) : rss("", sample), given);
    expect((place === "item" ? feed.items[0] : feed).extensions[name]).toMatchObject(meaning);
    for (const format of ["rss", "atom"] as const) {
      const xml = writeFeed(feed, format, { ...given, pretty: false });
      expect(xml).toContain(sample);
      expect(parse(xml, { strict: true }).diagnostics).toEqual([]);
    }
  });

  test("each has a sample, and a table that defineNamespace accepts", () => {
    expect(new Set(SAMPLES.map(([name]) => name))).toEqual(new Set(Object.keys(optional)));
    for (const [name, { definition }] of Object.entries(optional)) expect(defineNamespace(definition).name).toBe(name);
  });

  test("a shape that is off the Earth or lacks a number is neither read nor written", () => {
    const given = { extensions: [moonfeed.geoShapes] };
    const feed = parse(rss("<georss:line>1 2 3</georss:line><georss:box>91 0 92 1</georss:box>"), given);
    expect([feed.items[0].extensions, feed.diagnostics.length]).toEqual([{}, 2]);
    expect(() => writeFeed(site({ geoShapes: { line: [at(1, 2)] } }), "rss", given)).toThrow(/at least 2 points/);
  });
});

describe("the syndication module", () => {
  const SCHEDULE =
    "<sy:updatePeriod>daily</sy:updatePeriod><sy:updateFrequency>24</sy:updateFrequency><sy:updateBase>2000-01-01T12:00+00:00</sy:updateBase>";

  test.each(["rss", "atom"] as const)("survives in %s", (format) => {
    expect(writeFeed(parse(rss("", SCHEDULE)), format, { pretty: false })).toContain(SCHEDULE);
  });

  test("follows an edit of ttlMinutes in Atom, which has no other place for that", () => {
    const feed = { ...parse(formats.atom("", SCHEDULE)), ttlMinutes: 30 };
    expect(parse(writeFeed(feed, "atom")).ttlMinutes).toBe(30);
  });
});

test("the package's main entry exports every optional namespace", () => {
  expect(Object.keys(optional).filter((name) => !(name in mainEntry))).toEqual([]);
});
