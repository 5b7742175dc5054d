import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { listFeeds, parseOpml, writeOpml } from "../src/index.ts";

const list = (body, head = "") => `<opml version="2.0"><head>${head}</head><body>${body}</body></opml>`;
const feed = (name) => `<outline text="${name}" xmlUrl="https://example.org/${name}"/>`;
const urls = (input, options?) => listFeeds(parseOpml(input, options)).map(({ feedUrl }) => feedUrl);
const coded = (code, message = /./) => expect.objectContaining({ code, message: expect.stringMatching(message) });

describe("parseOpml", () => {
  test("reads the head and nested folders", () => {
    const head = "<title>Mine</title><dateCreated>Thu, 01 Jan 1970 00:01:00 GMT</dateCreated><ownerName>O</ownerName>";
    const opml = parseOpml(
      list(`<outline text="A"><outline title="B">${feed("b")}</outline></outline>${feed("c")}`, head),
    );
    expect(opml).toMatchObject({ version: "2.0", title: "Mine", createdAt: { unixSeconds: 60 }, owner: { name: "O" } });
    expect(opml.diagnostics).toEqual([]);
    expect(listFeeds(opml)).toEqual([
      { feedUrl: "https://example.org/b", title: "b", homePageUrl: null, folders: ["A", "B"] },
      { feedUrl: "https://example.org/c", title: "c", homePageUrl: null, folders: [] },
    ]);
  });

  test("takes names in any case, and a bare ampersand, which it reports", () => {
    const input =
      '<OPML><BODY><Outline TEXT="Q&A" XMLURL="https://example.org/?a=1&copy=2" htmlurl="https://example.org/"/></BODY></OPML>';
    const { outlines, diagnostics } = parseOpml(input);
    expect(outlines).toMatchObject([
      { title: "Q&A", feedUrl: "https://example.org/?a=1&copy=2", homePageUrl: "https://example.org/" },
    ]);
    expect(diagnostics[0]).toMatchObject({ code: "InvalidXml", line: 1 });
    expect(() => parseOpml(input, { strict: true })).toThrow(coded("InvalidXml"));
  });

  test.each([
    ['xmlUrl="feed://example.org/f"', ["http://example.org/f"]],
    ['xmlUrl="fee&#13;d://example.org/f"', ["http://example.org/f"]],
    ['xmlUrl="feed:https://example.org/f"', ["https://example.org/f"]],
    ['xmlUrl=" https://example.org/f "', ["https://example.org/f"]],
    ['xmlUrl="f"', ["https://example.org/lists/f"]],
    ['type="RSS" url="https://example.org/f"', ["https://example.org/f"]],
    ['type="link" url="https://example.org/f"', []],
    ['xmlUrl="javascript:alert(1)"', []],
    ['xmlUrl="file:///notes.xml"', []],
    ['xmlUrl=""', []],
    ['text="The "best" blog" xmlUrl="https://example.org/f"', ["https://example.org/f"]],
    ['description="<b>bold</b>" xmlUrl="https://example.org/f"', ["https://example.org/f"]],
  ])("finds the feed of <outline %s>", (attributes, expected) => {
    expect(urls(list(`<outline ${attributes}/>`), { baseUrl: "https://example.org/lists/" })).toEqual(expected);
  });

  test("lists a URL once, and nothing that is commented out", () => {
    const body = `${feed("a")}<outline text="F">${feed("a")}</outline><outline isComment="true">${feed("b")}</outline>`;
    expect(urls(list(body))).toEqual(["https://example.org/a"]);
  });

  test("keeps the whole feeds of a folder that is cut off", () => {
    const cut = `<opml><body><outline text="F">${feed("a")}${feed("b")}<outline xmlUrl="https://exa`;
    expect(urls(cut)).toEqual(["https://example.org/a", "https://example.org/b"]);
  });

  test("makes siblings of feeds whose tags are not closed", () => {
    const { outlines } = parseOpml(list((feed("a") + feed("b") + feed("c")).replaceAll("/>", ">")));
    expect(outlines.map(({ title }) => title)).toEqual(["a", "b", "c"]);
  });

  test("finds the feeds after a head that is not closed", () => {
    expect(urls(`<opml><head><title>T</title><body>${feed("a")}</body></opml>`)).toEqual(["https://example.org/a"]);
  });

  test.each([
    ["UTF-8 with a mark", Buffer.from(`\ufeff${list(feed("é"))}`)],
    ["UTF-16", Buffer.from(`\ufeff${list(feed("é"))}`, "utf16le")],
    ["Latin-1", Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${list(feed("é"))}`, "latin1")],
  ])("decodes %s", (_name, bytes) => {
    expect(parseOpml(bytes)).toMatchObject({ outlines: [{ title: "é" }], diagnostics: [] });
  });

  test("reports bytes that do not fit the encoding", () => {
    expect(parseOpml(Buffer.from(list(feed("é")), "latin1")).diagnostics).toMatchObject([{ code: "InvalidEncoding" }]);
  });

  test.each([
    [" ", {}, coded("EmptyInput")],
    ["<?xml version='1.0'?>", {}, coded("MalformedPrefix")],
    ["<html><body>Log in</body></html>", {}, coded("UnknownFormat", /an HTML page, not an OPML list/)],
    ["<rss/>", {}, coded("UnknownFormat", /an RSS feed/)],
    [list(feed("a")), { limits: { documentSize: 10 } }, coded("LimitExceeded")],
    [list("<outline>".repeat(300)), {}, coded("LimitExceeded", /limits.depth/)],
  ])("refuses what is no list or too big: %#", (input, options, error) => {
    expect(() => parseOpml(input, options)).toThrow(error);
  });
});

describe("writeOpml", () => {
  test("writes what the spec requires from a few keys", () => {
    const outlines = [{ title: "F", children: [{ feedUrl: "https://example.org/?a&b" }] }];
    expect(writeOpml({ title: "T", createdAt: new Date(0), outlines }, { pretty: false })).toBe(
      '<?xml version="1.0" encoding="UTF-8"?><opml version="2.0"><head><title>T</title>' +
        '<dateCreated>Thu, 01 Jan 1970 00:00:00 GMT</dateCreated></head><body><outline text="F" title="F">' +
        '<outline text="https://example.org/?a&amp;b" type="rss" xmlUrl="https://example.org/?a&amp;b"/></outline></body></opml>',
    );
  });

  test("keeps a reader's own attributes, prefixed ones too", () => {
    const before = parseOpml(
      '<opml version="2.0" xmlns:app="urn:app"><body><outline text="Mine" title="Theirs" xmlUrl="https://example.org/" ' +
        'category="/a, b" isComment="true" app:muted="1" sortOrder="3"/><outline text="L" type="link" url="u"/></body></opml>',
    );
    expect(before.outlines[0].attributes).toEqual({
      title: "Theirs",
      "xmlns:app": "urn:app",
      "app:muted": "1",
      sortOrder: "3",
    });
    expect(parseOpml(writeOpml(before), { strict: true })).toEqual(before);
  });

  test("keeps any title as text", () => {
    const text = fc.string({ unit: fc.constantFrom(..."<>&\"' a\n\t;#é😀", "&amp;", "]]>") });
    const property = fc.property(text, (title) => {
      const read = parseOpml(writeOpml({ title, outlines: [{ title }] }), { strict: true });
      expect([read.title, read.outlines[0].title]).toEqual(Array(2).fill(title.trim() || null));
    });
    fc.assert(property, { seed: 1 });
  });

  test("refuses what it cannot write", () => {
    const loop = { children: [] };
    loop.children.push(loop);
    expect(() => writeOpml({ outlines: [loop] })).toThrow(coded("LimitExceeded"));
    expect(() => writeOpml({ outlines: [], createdAt: new Date(Number.NaN) })).toThrow(coded("InvalidDateTime"));
    expect(() => writeOpml({ outlines: [] }, { stylesheet: "javascript:x" })).toThrow(coded("InvalidOption"));
  });

  test.each([
    [{ attributes: { "a b": "" } }, "InvalidValue", "outlines[0].attributes"],
    [{ attributes: { "x:y": "" } }, "InvalidValue", "outlines[0].attributes"],
    ["https://example.org/", "InvalidType", "outlines[0]"],
    [{ children: [{ title: {} }] }, "InvalidType", "outlines[0].children[0].title"],
    [{ categories: "news" }, "InvalidType", "outlines[0].categories"],
    [{ xmlUrl: "https://example.org/" }, "MissingField", "outlines[0].feedUrl"],
  ])("names the field at fault in %j", (outline, code, path) => {
    expect(() => writeOpml({ outlines: [outline] })).toThrow(expect.objectContaining({ code, path }));
  });

  test("takes a date as text, and leaves out a URL that would run code", () => {
    const text = writeOpml({ createdAt: "2024-01-02", outlines: [{ title: "A", homePageUrl: "javascript:x" }] });
    expect(text).toContain("<dateCreated>Tue, 02 Jan 2024 00:00:00 GMT</dateCreated>");
    expect(text).toContain('<outline text="A" title="A"/>');
  });

  test("puts what listFeeds gave back in its folders", () => {
    const body = `<outline text="F">${feed("a")}<outline text="G">${feed("b")}</outline>${feed("c")}</outline>${feed("d")}`;
    const before = parseOpml(list(body));
    expect(parseOpml(writeOpml({ outlines: listFeeds(before) })).outlines).toEqual(before.outlines);
  });
});

test("only the first of two types counts, also when the list is written", () => {
  const opml = parseOpml('<opml><outline text="a" type="link" type="rss" url="https://example.org/"/></opml>');
  expect(listFeeds(parseOpml(writeOpml(opml)))).toEqual([]);
});
test("a feed whose xmlUrl is unsafe is read from its url", () => {
  const outline = '<outline type="rss" xmlUrl="javascript:x" url="https://example.org/feed"/>';
  expect(parseOpml(`<opml version="2.0"><body>${outline}</body></opml>`)).toMatchObject({
    outlines: [{ feedUrl: "https://example.org/feed" }],
    diagnostics: [{ code: "UnsafeUrl" }],
  });
});

test("an empty list has the outline that OPML requires, and reads back as empty", () => {
  const xml = writeOpml({ outlines: [] });
  expect(xml).toContain("<outline ");
  expect(parseOpml(xml, { strict: true }).outlines).toEqual([]);
});
