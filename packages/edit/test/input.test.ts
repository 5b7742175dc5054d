import { parse } from "@moonfeed/detect";
import { editFeed } from "@moonfeed/edit";
import { expect, test } from "vitest";
import { item, json, rss, thrownBy } from "./documents.ts";

const retitle = (title) => (feed) => {
  feed.items[0].title = title;
};
const titled = (title, more = "") => rss(item(`<title>${title}</title>${more}`));
const latin1 = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

test("text gives text, with its byte order mark and line ends", () => {
  const document = (text) =>
    `\ufeff<?xml version="1.0"?>\r\n${rss(item(`<content:encoded>${text}</content:encoded>`))}\r\n`;
  expect(editFeed(document("a"), (feed) => Object.assign(feed.items[0], { contentHtml: "b\nc" }))).toBe(
    document("b\r\nc"),
  );
});

test.each([
  ["UTF-8", (text) => Buffer.from(`\ufeff${text}`), "é😀", "é€😀"],
  ["UTF-16", utf16, "é😀", "é€😀"],
  ["UTF-16", (text) => utf16(text).swap16(), "é😀", "é€😀"],
  ["ISO-8859-1", latin1, "\xe9\x80", "\xe9&#8364;&#128512;"],
  ["Shift_JIS", latin1, "\x93\xfa\x95\x5c", "&#233;&#8364;&#128512;"],
  ["ISO-2022-JP", latin1, "\x1b$BF|\x1b(B", "&#233;&#8364;&#128512;"],
])("bytes in %s give bytes in it, moved items included", (label, encode, old, written) => {
  const document = (...items) => encode(`<?xml version="1.0" encoding="${label}"?><!--${old}-->${rss(items.join(""))}`);
  const [first, second] = [
    (title) => item(`<title>${title}</title><category>${old}</category>`),
    item(`<title>${old}</title>`, "2"),
  ];
  const edited = editFeed(document(first("A"), second), (feed) => {
    retitle("é€😀")(feed);
    feed.items.reverse();
  });
  expect(Buffer.from(edited)).toEqual(document(second, first(written)));
});

test("CDATA is given up for a character that the encoding lacks", () => {
  const document = (title) => latin1(`<?xml version="1.0" encoding="ISO-8859-1"?>${titled(title)}`);
  expect(Buffer.from(editFeed(document("<![CDATA[A]]>"), retitle("€ & b")))).toEqual(document("&#8364; &amp; b"));
});

test("an ArrayBuffer is read in the encoding that the options name, and is not changed", () => {
  const { buffer } = Uint8Array.from(latin1(titled("\xe9")));
  const edited = editFeed(buffer, (feed) => retitle(`${feed.items[0].title}ü`)(feed), {
    contentType: "text/xml; charset=latin1",
  });
  expect([edited, buffer].map((bytes) => Buffer.from(bytes).toString("latin1"))).toEqual([
    titled("\xe9\xfc"),
    titled("\xe9"),
  ]);
});

test("entities of a DTD stay unexpanded outside what is changed", () => {
  const document = (title) => `<!DOCTYPE rss [<!ENTITY a "Acme">]>${titled(title, "<category>&a;</category>")}`;
  expect(editFeed(document("&a; news"), (feed) => retitle(`${feed.items[0].title}!`)(feed))).toBe(
    document("Acme news!"),
  );
});

test("numbers in JSON keep their digits", () => {
  const document = (title) =>
    `{"version":"https://jsonfeed.org/version/1","items":[{"id":12345678901234567890,"title":"${title}","_n":1.0}]}`;
  const edited = editFeed(document("A"), retitle("B"));
  expect([edited, parse(edited).items[0].id]).toEqual([document("B"), "12345678901234567890"]);
});

test.each([
  ["space before the declaration", (title) => `\n <?xml version="1.0"?>${titled(title)}`],
  ["a server's warnings", (title) => `<b>Warning</b>: x<br>${titled(title)}<script>y()</script>`],
  ["a bare ampersand", (title) => titled(title, "<link>https://example.org/?a&b</link>")],
  ["an HTML entity", (title) => titled(title, "<description>a&nbsp;b \x08 < c</description>")],
  ["raw HTML", (title) => titled(title, "<description><p>a<br>b</i></description>")],
  ["an undeclared prefix", (title) => titled(title, "<wfw:commentRss>/c</wfw:commentRss>")],
  ["an attribute with no quotes", (title) => titled(title, "<enclosure url=/a.mp3 length=1 />")],
])("a feed with %s is edited, and keeps that fault", (_fault, document) => {
  expect(editFeed(document("A"), () => {})).toBe(document("A"));
  expect(editFeed(document("A"), retitle("B"))).toBe(document("B"));
  const added = editFeed(document("A"), (feed) => feed.items.push({ id: "2", title: "C" }));
  expect(parse(added).items.map(({ title }) => title)).toEqual(["A", "C"]);
});

test("a text with a fault is mended when it is changed", () => {
  expect(editFeed(titled("Q&A"), (feed) => retitle(`${feed.items[0].title}!`)(feed))).toBe(titled("Q&amp;A!"));
});

test("a fault is listed however many warnings come before it", () => {
  let codes: string[] = [];
  editFeed(rss(`${"<item/>".repeat(120)}<item>&</item>`), ({ diagnostics }) => {
    codes = diagnostics.map(({ code }) => code);
  });
  expect(codes).toContain("InvalidXml");
});

test.each([
  [titled("A", "<enclosure url=/a.mp3 length=1 />"), (feed) => (feed.items[0].attachments[0].sizeInBytes = 2)],
  [
    rss(item("<title><![CDATA[A</title>") + item("<title>B</title>", "2")),
    (feed) => (feed.items[1].contentHtml = "<p>C</p>"),
  ],
])("an edit that a fault makes unsafe is refused: %#", (document, change) => {
  expect(thrownBy(() => editFeed(document, change))).toMatchObject({ code: "InvalidXml" });
});

test.each([
  ["InvalidXml", titled("A").slice(0, -6)],
  ["InvalidXml", titled("A").slice(0, -30)],
  ["InvalidXml", titled("A", "<category>B")],
  ["InvalidXml", rss("<item><title>A</title><item><title>B</title></item>")],
  ["InvalidXml", rss('<itunes:category text="A">')],
  ["InvalidXml", titled("&".repeat(500), "<category>B")],
  ["InvalidEncoding", latin1(titled("\xe9"))],
  ["InvalidJson", json([{ id: "1" }]).replace("}]", "},]")],
  ["InvalidType", json([1])],
  ["UnknownFormat", "<html></html>"],
  ["EmptyInput", " "],
  ["InvalidInput", 5],
])("refuses with %s before it calls the change", (code, input) => {
  expect(thrownBy(() => editFeed(input, () => expect.unreachable()))).toMatchObject({ code });
});

test.each([
  [async (feed) => retitle("B")(feed), /async/],
  [(feed) => ({ ...feed, title: "B" }), /not return a copy/],
  [{ title: "B" }, /must be a function/],
])("refuses a change that would be passed over: %#", (change, message) => {
  expect(thrownBy(() => editFeed(titled("A"), change))).toMatchObject({
    code: "InvalidInput",
    message: expect.stringMatching(message),
  });
});

test("what the change throws comes out as it is", () => {
  const error = new RangeError("mine");
  const change = () => {
    throw error;
  };
  expect(thrownBy(() => editFeed(titled("A"), change))).toBe(error);
});
