import { parse, parseStream } from "@moonfeed/detect";
import { parseOpml } from "@moonfeed/opml";
import { describe, expect, test } from "vitest";

const declaration = (label) => (label ? `<?xml version="1.0" encoding="${label}"?>` : "");
const CHANNEL = "<title>T</title><link>https://example.org/</link><description>D</description>";

/** A valid feed whose last item has this title. Text is written as UTF-8. */
const feedOf = (label, title, before = "") =>
  Buffer.concat([
    Buffer.from(`${declaration(label)}<rss version="2.0"><channel>${CHANNEL}${before}<item><guid>z</guid><title>`),
    Buffer.from(title),
    Buffer.from("</title></item></channel></rss>"),
  ]);
const hex = (digits) => Buffer.from(digits, "hex");
const marked = (bytes) => Buffer.concat([hex("efbbbf"), bytes]);
const littleEndian = (bytes) => Buffer.from(String(bytes), "utf16le");
const bigEndian = (bytes) => littleEndian(bytes).swap16();
const header = (charset) => ({ contentType: `text/xml; charset=${charset}` });

/** Reads strictly, whole and in chunks of several sizes, which must all agree. */
async function read(bytes, options = {}) {
  const feed = parse(bytes, { strict: true, ...options });
  for (const size of [1, 2, 3, 7, 100]) {
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
      bytes.subarray(n * size, (n + 1) * size),
    );
    const stream = parseStream(chunks, { strict: true, ...options });
    const items = [];
    for await (const item of stream) items.push(item);
    expect({ ...stream.feed, items }).toEqual(feed);
  }
  return { title: feed.items.at(-1).title, diagnostics: feed.diagnostics };
}

const conflict = (used, other) => ({
  code: "EncodingConflict",
  severity: "warning",
  message: expect.stringMatching(`${used}.*${other}.*"encoding" option`),
  path: null,
  line: 1,
  column: 1,
});

describe("a header's ISO-8859-1", () => {
  test.each(["ISO-8859-1", '"iso-8859-1"', "ISO8859-1", "ISO_8859-1:1987", "ISO8859_1", "latin1", "Latin-1", "l1"])(
    "yields to the declaration in silence, spelt %s",
    async (charset) => {
      expect(await read(feedOf("UTF-8", "Måne"), header(charset))).toEqual({ title: "Måne", diagnostics: [] });
    },
  );

  test.each([
    ["a one-byte declaration", feedOf("windows-1251", hex("cbf3ede0"))],
    ["a byte order mark", marked(feedOf(null, "Луна"))],
    ["a declaration in UTF-16", bigEndian(feedOf("UTF-16", "Луна"))],
  ])("yields to %s", async (_, bytes) => {
    expect(await read(bytes, header("ISO-8859-1"))).toEqual({ title: "Луна", diagnostics: [] });
  });

  test("is used if the feed names no encoding that is known", async () => {
    expect(await read(feedOf(null, hex("4de56e65")), header("latin1"))).toEqual({ title: "Måne", diagnostics: [] });
    expect(await read(feedOf("ansi", hex("4de56e65")), header("latin1"))).toEqual({
      title: "Måne",
      diagnostics: [conflict("latin1", "ansi")],
    });
  });

  test("gets no second try when the declaration is wrong", () => {
    const { items, diagnostics } = parse(feedOf("UTF-8", hex("4de56e65")), header("ISO-8859-1"));
    expect(items[0].title).toBe("M\ufffdne");
    expect(diagnostics).toMatchObject([{ code: "InvalidEncoding" }]);
  });
});

describe("labels that disagree", () => {
  test.each([
    ["UTF-8", "ISO-8859-1", feedOf("ISO-8859-1", "Måne"), header("UTF-8")],
    ["windows-1252", "UTF-8", feedOf("UTF-8", hex("4de56e65")), header("windows-1252")],
    ["ISO-8859-15", "KOI8-R", feedOf("KOI8-R", hex("4de56e65")), header("ISO-8859-15")],
    ["UTF-8", "Big5", marked(feedOf("UTF-8", "Måne")), header("Big5")],
    ["UTF-8", "ISO-8859-1", marked(feedOf("ISO-8859-1", "Måne")), {}],
    ["UTF-16LE", "UTF-8", littleEndian(marked(feedOf("UTF-8", "Måne"))), {}],
    ["UTF-16BE", "utf-16le", bigEndian(marked(feedOf("UTF-16", "Måne"))), header("utf-16le")],
  ])("%s is used and %s is named", async (used, other, bytes, options) => {
    expect(await read(bytes, options)).toEqual({ title: "Måne", diagnostics: [conflict(used, other)] });
  });

  test.each([
    ["utf8", feedOf("UTF-8", "a")],
    ["cp1251", feedOf("Windows-1251", "a")],
    ["windows-1252", feedOf("ISO-8859-1", "a")],
    ["ks_c_5601-1987", feedOf("EUC-KR", "a")],
    ["GB18030", feedOf("gb2312", "a")],
    ["UTF-16", bigEndian(marked(feedOf("UTF-16", "a")))],
    ["UTF-8", feedOf("UTF-16", "a")],
  ])("a header's %s is only another name", async (charset, bytes) => {
    expect(await read(bytes, header(charset))).toEqual({ title: "a", diagnostics: [] });
  });

  test("the encoding option settles it", async () => {
    const options = { ...header("KOI8-R"), encoding: "latin1" };
    expect(await read(feedOf("Big5", "å"), options)).toEqual({ title: "Ã¥", diagnostics: [] });
  });

  test("text has no encoding", () => {
    expect(parse(String(feedOf("Big5", "å")), header("KOI8-R")).diagnostics).toEqual([]);
  });
});

describe("UTF-8 under a one-byte label", () => {
  const plain = Array.from({ length: 60 }, (_, n) => `<item><guid>${n}</guid><title>Plain</title></item>`).join("");

  test("is read by the label and reported, however late it comes", async () => {
    expect(await read(feedOf("ISO-8859-1", "Måne", plain))).toEqual({
      title: "MÃ¥ne",
      diagnostics: [conflict("ISO-8859-1", "well-formed UTF-8")],
    });
  });

  test("is reported in JSON and in OPML", () => {
    const json = JSON.stringify({ version: "https://jsonfeed.org/version/1.1", title: "月", items: [] });
    expect(parse(Buffer.from(json), header("latin1")).diagnostics).toEqual([conflict("latin1", "UTF-8")]);
    const opml = `${declaration("cp1250")}<opml version="2.0"><head><title>ž</title></head><body/></opml>`;
    expect(parseOpml(Buffer.from(opml), { strict: true }).diagnostics).toEqual([conflict("cp1250", "UTF-8")]);
  });

  test.each([
    ["ASCII", feedOf("latin1", "Moon")],
    ["a chance pair before other bytes", feedOf("latin1", hex("e5"), `<!-- å -->${plain}`)],
    ["a multi-byte encoding", feedOf("GBK", hex("c3a5"))],
  ])("is not claimed of %s", async (_, bytes) => {
    expect((await read(bytes)).diagnostics).toEqual([]);
  });

  test("has a place in a full list, beside its one error", () => {
    const repeats = "<item><guid>1</guid></item>".repeat(150);
    const { diagnostics } = parse(feedOf("latin1", "å & b", repeats));
    expect(diagnostics).toHaveLength(100);
    const codes = diagnostics.map(({ code }) => code).filter((code) => code !== "DuplicateId");
    expect(codes).toEqual(["EncodingConflict", "InvalidXml"]);
  });
});

test.each([
  ["EUC-KR", "b4de8c638141c652", "달똠갂힣"],
  ["windows-949", "a2e6", "€"],
  ["Big5", "a4eb87408862", "月䏰Ê̄"],
  ["GBK", "d4c2a2e3", "月€"],
  ["KOI8-U", "aebe", "ўЎ"],
  ["ISO-8859-16", "aa", "Ș"],
  ["ISO-2022-JP", "1b2442376e1b2842", "月"],
])("%s is read as the Encoding Standard says", async (label, digits, title) => {
  expect(await read(feedOf(label, hex(digits)))).toEqual({ title, diagnostics: [] });
});
