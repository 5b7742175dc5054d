import { expect, test } from "vitest";
import { htmlToText, looksLikeHtml, looseHtmlToText } from "../src/index.ts";

test.each([
  ["Q&A session", "Q&A session"],
  ["a < b", "a < b"],
  [" a \n\t b &amp;lt; &eacute;&#27;", "a b &lt; é"],
  ["un<b>believ</b>able <i> yes </i> no", "unbelievable yes no"],
  ["<p>a</p>\n<p>&nbsp;</p><p>b</p>c", "a\n\nb\n\nc"],
  ["a<br>b <br><br> c<br></p>d", "a\nb\n\nc\n\nd"],
  ["<div>a</div><div>b</div>", "a\nb"],
  ["a<ul><li>b<ul><li>c</ul><li>d</ul>e", "a\n\nb\nc\nd\n\ne"],
  ["<table><tr><td>a<td>b<tr><td>c</table>", "a b\nc"],
  ["a<pre>\n b  <b>c</b>\r\n\n  d\n</pre>e  f", "a\n\n b  c\n\n  d\n\ne f"],
  ["a<script>b</script><style>c</style><!-- d -->e", "ae"],
  ['a<iframe src="https://example.org/">b</iframe>c', "a c"],
  ["&am<b>p;", "&amp;"],
])("htmlToText(%j) is %j", (html, text) => expect(htmlToText(html)).toBe(text));

test.each([
  ["A <b>bold</b>  <EM>move</EM>", "A bold  move"],
  ['<a href="x">a</a><img src="y">', "a"],
  ["a<br/>b<br>c <br /> d", "a b c  d"],
  ["<p>a</p><p>b</p>", "a b"],
  ["a<script>b</script>", "a"],
  ["<b>The <b> tag</b>", "<b>The  tag"],
  ["&amp;amp; &lt;b&gt;a&lt;/b&gt; &#8217;", "&amp; <b>a</b> ’"],
])("looseHtmlToText(%j) is %j", (title, text) => expect(looseHtmlToText(title)).toBe(text));

test.each([
  "Styling the <dialog> element",
  "On <img>, <b> and <script>",
  "Vec<T> and <T>a</T>",
  "a < b > c",
  "?a=1&copy=2",
  "Write to <a@example.org>",
])("%j is plain text", (text) => {
  expect(looseHtmlToText(text)).toBe(text);
  expect(looksLikeHtml(text)).toBe(false);
});

test.each(["<i>a</i>", "a <p>b", "a <BR> b", '<img src="a">'])("%j looks like HTML", (text) => {
  expect(looksLikeHtml(text)).toBe(true);
});
