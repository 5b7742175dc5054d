import { expect, test } from "vitest";
import { escapeAttribute, escapeText, isWritableName, XmlWriter } from "../src/internal.ts";

function inRoot(write, options = { indent: null }) {
  const xml = new XmlWriter(options);
  xml.open("r");
  write(xml);
  return xml.toElement();
}

test("escapes markup, and the white space that a parser would change", () => {
  expect(escapeText('<a> & "b" ]]>\r\n\t')).toBe('&lt;a&gt; &amp; "b" ]]&gt;&#13;\n\t');
  expect(escapeAttribute('<a> & "b"\r\n\t')).toBe("&lt;a&gt; &amp; &quot;b&quot;&#13;&#10;&#9;");
});

test("leaves out what XML cannot hold", () => {
  expect(escapeText("a\0\x1b\ufffe\uffffb\ud800c😀")).toBe("ab\ufffdc😀");
});

test.each([
  ["a]]>b", "<![CDATA[a]]]]><![CDATA[>b]]>"],
  ["a]]\0>b", "<![CDATA[a]]]]><![CDATA[>b]]>"],
  ["<p>\r\n", "&lt;p&gt;&#13;\n"],
])("keeps %j inside its element as CDATA", (value, expected) => {
  expect(inRoot((xml) => xml.cdata("a", value))).toBe(`<r><a>${expected}</a></r>`);
});

test("leaves out absent values, but not zero, false or an empty string", () => {
  const text = inRoot((xml) => {
    xml.text("a", null);
    xml.text("b", 0, { c: false, d: undefined, e: "" });
  });
  expect(text).toBe('<r><b c="false" e="">0</b></r>');
});

test("declares only the namespaces that are used", () => {
  const options = { indent: null, namespaces: { a: "urn:a", b: "urn:b", c: "urn:c" } };
  expect(inRoot((xml) => xml.empty("a:x", { "c:y": 1 }), options)).toBe(
    '<r xmlns:a="urn:a" xmlns:c="urn:c"><a:x c:y="1"/></r>',
  );
});

test("indents from a margin", () => {
  expect(inRoot((xml) => xml.empty("a"), { indent: "\t", margin: " ", newline: "\r\n" })).toBe(
    "<r>\r\n \t<a/>\r\n </r>",
  );
});

test("keeps a stylesheet's address inside its instruction", () => {
  const xml = new XmlWriter({ indent: null });
  xml.open("r");
  expect(xml.toDocument([{ type: "text/xsl", href: 'a?>"&' }])).toBe(
    '<?xml version="1.0" encoding="UTF-8"?><?xml-stylesheet type="text/xsl" href="a?&gt;&quot;&amp;"?><r></r>',
  );
});

test.each(["", "1a", "a b", "a:b:c", "a>", "a\ud800", "a\u{f0000}"])("refuses the name %j", (name) => {
  expect(isWritableName(name)).toBe(false);
  expect(() => inRoot((xml) => xml.empty(name))).toThrow("not an XML name");
});

test.each([0, 1, 2, 3])("escapes a long text as it does its parts, at offset %i", (offset) => {
  const start = "a".repeat(offset);
  expect(escapeText(start + "😀&".repeat(50_000))).toBe(start + "😀&amp;".repeat(50_000));
  expect(inRoot((xml) => xml.cdata("c", start + "]]>".repeat(50_000)))).toBe(
    `<r><c><![CDATA[${start}${"]]]]><![CDATA[>".repeat(50_000)}]]></c></r>`,
  );
});
