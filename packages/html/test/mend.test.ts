import { expect, test } from "vitest";
import { mendHtml } from "../src/index.ts";

test.each([
  '<img src = "a.png">',
  "<hr noshade>",
  "a<BR>b",
  '<x-y z="1">',
  "<o:p/>",
  "a<!-- b -->",
  'cut <a href="htt',
  "<b>x<y</b>",
  "a &copy b &amp; c",
])("markup stays as it is: %s", (html) => expect(mendHtml(html)).toBe(html));

test.each([
  ["0<p<1", "0&lt;p&lt;1"],
  ["if x<a and y = 2", "if x&lt;a and y = 2"],
  ["see <https://example.org/>", "see &lt;https://example.org/>"],
  ["#include <stdio.h>", "#include &lt;stdio.h>"],
  ["?a=1&copy=2&b=3", "?a=1&amp;copy=2&b=3"],
  ["<![CDATA[<p>a</p>]]>", "<p>a</p>"],
])("what HTML would swallow is kept: %s", (text, html) => expect(mendHtml(text)).toBe(html));
