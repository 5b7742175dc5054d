import { defineExtension, parse, unknownElements } from "@moonfeed/detect";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const rss = (item, doctype = "") =>
  `${doctype}<rss version="2.0"><channel><title>T</title><link>https://example.org/</link><description>D</description>` +
  `<item><guid>1</guid>${item}</item></channel></rss>`;
const itemOf = (text, options) => parse(text, options).items[0];
const rawBody = (written) => itemOf(rss(`<description>${written}</description>`), { html: "raw" }).contentHtml;

describe("text with a reference every few characters", () => {
  const usual = [
    ["&lt;", "<"],
    ["&gt;", ">"],
    ["&amp;", "&"],
    ["&quot;", '"'],
    ["&#039;", "'"],
    ["&#38;", "&"],
    ...["p", "lt;", "%'", "a few words", "é", "\ufeffa"].map((text) => [text, text]),
  ];
  const unusual = [
    ["&apos;", "'"],
    ["&#10;.", "\n."],
    ["&#8217;", "’"],
    ["&#x41;", "A"],
    ["&#4294967356;", "\ufffd"],
    ["&eacute;", "é"],
    ...["&quo.", "&amp.", "&#;", "&#60.", "& ", "\ud800.", "\ufffd", "😀", "текст"].map((text) => [text, text]),
  ];

  test("is decoded as each reference alone is", () => {
    const piece = fc.oneof({ weight: 60, arbitrary: fc.constantFrom(...usual) }, fc.constantFrom(...unusual));
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 120, size: "max" }), (pieces) => {
        const side = (index) => `x${pieces.map((pair) => pair[index]).join("")}x`;
        expect(rawBody(side(0))).toBe(side(1));
      }),
      { seed: 11, numRuns: 1500 },
    );
  }, 60_000);

  test.each(["&", "&l", "&lt", "&amp", "&quot", "&#6"])("may end in %s, whatever came before it", (end) => {
    const dense = "&lt;&amp;&quot;&#60;".repeat(20);
    const item = itemOf(rss(`<title>${dense}${dense}</title><description>${dense}${end}</description>`), {
      html: "raw",
    });
    expect(item.contentHtml).toBe('<&"<'.repeat(20) + end);
  });

  test("is whole when it is far longer than what is decoded at once", () => {
    const gap = "😀".repeat(40_000);
    const half = "&lt;b&gt;a long word😀&lt;/b&gt; and plain text".repeat(5000);
    const decoded = "<b>a long word😀</b> and plain text".repeat(5000);
    expect(rawBody(half + gap + half) === decoded + gap + decoded).toBe(true);
  });

  test("has its faults reported where they stand", () => {
    const text = rss(`<description>${"&lt;b&gt;".repeat(50)}\n & ${"&lt;b&gt;".repeat(50)}</description>`);
    expect(parse(text).diagnostics).toMatchObject([{ code: "InvalidXml", line: 2, column: 2 }]);
  });
});

describe("white space around CDATA", () => {
  test.each([
    ["\n  <![CDATA[a]]>\n  ", "a"],
    ["<![CDATA[a]]> <![CDATA[b]]>", "a b"],
    ["a <![CDATA[b]]> c", "a b c"],
    ["<![CDATA[a]]> </stray>b", "a b"],
    ["<![CDATA[a]]> <!-- --> b", "a  b"],
  ])("in %j leaves %j", (written, text) => expect(rawBody(written)).toBe(text));

  test("does not change an id, whatever the options", () => {
    const xhtml = '<div xmlns="http://www.w3.org/1999/xhtml">a<br> <![CDATA[]]> </br>b</div>';
    const text = `<entry><title> <![CDATA[t]]> </title><content type="xhtml">${xhtml}</content></entry>`;
    expect(itemOf(text).id).toBe(itemOf(text, { extensions: [unknownElements] }).id);
  });

  test("stays in an unknown element", () => {
    const { unknown } = itemOf(rss("<other> <![CDATA[a]]> </other>"), { extensions: [unknownElements] }).extensions;
    expect(unknown).toMatchObject([{ text: "a", children: [" a "] }]);
  });
});

describe("control characters do not reach safe HTML", () => {
  const html = "<b>a\x01b</b><scr\x02ipt>c</script>";
  const escaped = html.replaceAll("<", "&lt;");
  const entry = (content) => `<entry xmlns="http://purl.org/atom/ns#"><id>1</id>${content}</entry>`;

  test.each([
    ["text", rss(`<description>${escaped}</description>`)],
    ["CDATA", rss(`<description><![CDATA[${html}]]></description>`)],
    ["references", rss(`<description>${escaped.replace("\x01", "&#1;").replace("\x02", "&#2;")}</description>`)],
    ["raw markup", rss("<description><b>a\x01b</b></description>")],
    ["an entity", rss("<description>&e;</description>", `<!DOCTYPE rss [<!ENTITY e "${escaped}">]>`)],
    ["base64", entry(`<content type="text/html" mode="base64">${btoa(html)}</content>`)],
    ["JSON", JSON.stringify({ version: "https://jsonfeed.org/version/1", items: [{ id: "1", content_html: html }] })],
  ])("from %s", (_, text) => expect(itemOf(text).contentHtml).toBe("<b>ab</b>"));

  test("from an extension", () => {
    const own = defineExtension({ name: "own", item: (item, context) => context.html(html, item) });
    expect(itemOf(rss(""), { extensions: [own] }).extensions.own).toBe("<b>ab</b>");
  });
});

test("an entity's line ends are those of the rest of the document", () => {
  expect(itemOf(rss("<copyright>&e;</copyright>", '<!DOCTYPE rss [<!ENTITY e "a\r\nb">]>')).rights).toBe("a\nb");
});
