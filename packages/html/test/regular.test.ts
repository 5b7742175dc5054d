import fc from "fast-check";
import { expect, test } from "vitest";
import { htmlToText, readHtml, sanitizeHtml } from "../src/index.ts";
import { faultsOf } from "./audit.ts";

const article = fc
  .array(
    fc.constantFrom(
      ..."p li ul pre b code span a table td".split(" ").flatMap((name) => [`<${name}>`, `</${name}>`]),
      ...["</p>\n<p>", "</li><li>", "<b>x</b>", "<br />", "x > y", " ", "&am", "p;", "&lt;", "<b>".repeat(97)],
      ...['<a href="https://example.org/">x</a>', '<a href="https://example.org/" rel="x">', '<a href="a">x</a>'],
      ...['<span class="k">', '<span style="a">&am</span>', '<span class="k">x</span>', '<p xml:base="b/">'],
      ...[
        "<font>",
        "</font>",
        "<o:p>",
        "</img>",
        "<FORM>",
        "<B>",
        "<a href='https://example.org/?a&b'>",
        "<li value='\"'>",
      ],
      ...['<td colspan="2" colspan="3">', '<p style="display: none">', '<div class="highlight-c">', '<p title="<">'],
    ),
    { maxLength: 25, size: "max" },
  )
  .map((parts) => parts.join(""));

test("regular markup reads the same as loose markup, which is read the general way", () => {
  fc.assert(
    fc.property(article, fc.boolean(), (html, text) => {
      const spaced = html.replace(/(?<= [\w:]+)=/g, " =").replace(/(?<=<\/?(?!br)\w+)>/g, " x>");
      const reading = readHtml(html, "https://example.org/", { html: true, text });
      expect(reading).toEqual(readHtml(spaced, "https://example.org/", { html: true, text }));
      expect(faultsOf(reading.html)).toEqual([]);
    }),
    { seed: 7, numRuns: 2000 },
  );
}, 60_000);

test("highlighted code keeps its spans and its white space, and loses their attributes", () => {
  const html = '<pre><span class="l"><span style="a">if</span>  a &lt; b\n</span><span onclick="c">d</span></pre>';
  expect(sanitizeHtml(html)).toBe("<pre><span><span>if</span>  a &lt; b\n</span><span>d</span></pre>");
  expect(htmlToText(html)).toBe("if  a < b\nd");
});

test("removing highlighted spans forms no entity", () => {
  expect(htmlToText("<pre><span>&am</span><span>p;</span></pre>")).toBe("&amp;");
});
