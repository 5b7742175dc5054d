import { expect, test } from "vitest";
import { readHtml } from "../src/index.ts";
import { cases } from "./cases.ts";

cases("clean input stays byte for byte", [
  ["<p>Tide is <b>high</b> &lt;six&gt;</p>"],
  ["Q&A > more"],
  ['a<br>b<br/>c<br />d<img src="https://example.org/a?b=1&amp;c=2" alt="" />'],
  ['<pre><code class="language-c++">\na  b</code></pre>'],
  ['<table><caption>c</caption><tr><th scope="col">a</th><td colspan="2">b</td></tr></table>'],
  ['<video controls poster="https://example.org/p"><source src="https://example.org/v" type="video/mp4"></video>'],
  ['<picture><source srcset="a,b.png 1x,c.png 2x" media="(min-width: 9em)"></picture>'],
  ['<details open><summary lang="ja" dir="ltr"><ruby>日<rt>ひ</rt></ruby></summary></details>'],
  ["<dl><div><dt>a</dt><dd>b</dd></div></dl>"],
  ['<a href="mailto:a@example.org">a</a><img src="data:image/png;base64,AA==">'],
]);

cases("only the allow-list is written", [
  ['<p onclick="x" style="y" class="z" title="t">a</p>', '<p title="t">a</p>'],
  ["a<script>b<p></script>c<style>d</style >e", "ace"],
  ["<script><!--<script></script>a--></script>b", "b"],
  ["<template><template>a</template>b</template>c", "c"],
  ['<form action="x"><input><select><option>a</select><textarea>b</textarea>c</form>', "c"],
  ["<font color=red>a</font><x-y>b</x-y>", "ab"],
  ["<main>a</main>b", "a\nb"],
  ['<noscript><img src="a"></noscript>', '<img src="a">'],
  ["<svg><title/><desc>a</desc><script>b</script><![CDATA[c<d]]></svg>", "c&lt;d"],
  ["<xmp><b>&amp;</xmp>", "&lt;b>&amp;amp;"],
  ['<code class="hljs language-js big">a</code>', '<code class="language-js">a</code>'],
  ['<iframe src="https://example.org/v">no</iframe>', '<a href="https://example.org/v">https://example.org/v</a>'],
  ['<iframe src="javascript:x"></iframe>a', "a"],
  ['<script src="x"/><p>a</p>', "<p>a</p>"],
]);

cases("tags are read as a browser reads them", [
  ['<P TITLE=a lang = \'b"\'dir="c">x</P >', '<p title="a" lang="b&quot;" dir="c">x</p>'],
  ['<b title="<i>" title="2">x</b>', '<b title="&lt;i>">x</b>'],
  ["a<!-- <b> -->b<!-->c<!--->d<!--!>x--!>e<?x>f<!x>g</ x>h</>i", "abcdefghi"],
  ["a < b <3 </", "a &lt; b &lt;3 &lt;/"],
  ["<<x>script>", "&lt;script>"],
  ['<b>a<img src="x', "<b>a</b>"],
  ["a<!-- b", "a"],
  ["a\0b\x1bc<scr\0ipt>d", "abc"],
  ['<b Title="a">x</B><blockquotes>y</blockquotes><hh1>z', '<b title="a">x</b>yz'],
  ["a</br>b", "a<br>b"],
]);

cases("tags are balanced", [
  ["<p>a<p>b<div>c", "<p>a</p><p>b</p><div>c</div>"],
  ["<b><i>a</b>b</i></span>", "<b><i>a</i></b>b"],
  ["<ul><li>a<ol><li>b</ol><li>c", "<ul><li>a<ol><li>b</li></ol></li><li>c</li></ul>"],
  ["<li>a<li>b", "<ul><li>a</li><li>b</li></ul>"],
  ["<a>a<a>b", "<a>a</a><a>b</a>"],
  ["<h1>a<h2>b</h3>c", "<h1>a</h1><h2>b</h2>\nc"],
  [
    "<table><tr><td>a<td><b>b<tr><td>c</table>",
    "<table><tr><td>a</td><td><b>b</b></td></tr><tr><td>c</td></tr></table>",
  ],
  ["<table><tr><p>a", "<table><tr><td><p>a</p></td></tr></table>"],
  ["</div><td>a</td></table>", "a"],
]);

cases("URLs with a scheme that is not allowed go", [
  ...[
    "javascript:x",
    " JaVa\nScript:x",
    "&#106;avascript&colon;x",
    "&#1;javascript:x",
    "data:image/png,x",
    "foo:x",
    "",
  ].map((url) => [`<a href="${url}">a</a>`, "<a>a</a>"]),
  ['<img src="data:image/svg+xml,x" srcset="javascript:x 1x, b 2x">', '<img srcset="b 2x">'],
]);

cases(
  "URLs become absolute",
  [
    ['<a href="../c?d&amp;e&copy=2">a</a>', '<a href="https://example.org/c?d&amp;e&amp;copy=2">a</a>'],
    ['<img srcset="x, //example.com/y 2x">', '<img srcset="https://example.org/a/x, https://example.com/y 2x">'],
    ['<img src="c" xml:base="tag:x">', '<img src="https://example.org/a/c">'],
    ['<a href="#c">a</a>', '<a href="https://example.org/a/b#c">a</a>'],
    [
      '<x xml:base="/c/"><x></x><img src="d" xml:base="e/"><img src="f"></x><img src="g">',
      '<img src="https://example.org/c/e/d"><img src="https://example.org/c/f"><img src="https://example.org/a/g">',
    ],
  ],
  { baseUrl: "https://example.org/a/b" },
);

cases(
  "an id stays, with a prefix, only if the same HTML links to it",
  [
    ['<a href="#n">1</a><p id="n">a</p>', '<a href="#user-content-n">1</a><p id="user-content-n">a</p>'],
    ['<a name="n"></a><a href="#n">1</a>', '<a name="user-content-n"></a><a href="#user-content-n">1</a>'],
    ['<img id="cookie" name="body">', "<img>"],
    ['<a href="#n%3A1">1</a><p id="n:1">a</p>', '<a href="#user-content-n%3A1">1</a><p id="user-content-n:1">a</p>'],
    ['<a href="#n">1</a><p id="user-content-n">a</p>', '<a href="#user-content-n">1</a><p id="user-content-n">a</p>'],
    ...["https://example.org/post/?p=1&amp;utm=a", "http://www.example.org/post", "/post/?p=1", "../post/"].map(
      (own) => [
        `<p><a href="${own}#n">1</a></p><p id="n">a</p>`,
        '<p><a href="#user-content-n">1</a></p><p id="user-content-n">a</p>',
      ],
    ),
    ...["https://example.org/other/", "https://example.org/post/?p=2", "https://example.com/post/"].map((other) => [
      `<a href="${other}#n">1</a><p id="n">a</p>`,
      `<a href="${other}#n">1</a><p>a</p>`,
    ]),
    ['<a href="https://example.org/post/#comments">1</a>'],
  ],
  { baseUrl: "https://example.org/post/?p=1&utm=a" },
);

test.each([
  ['<a href="/a">a</a>', true],
  ['<img srcset="https://example.org/a 1x, b 2x">', true],
  ['<iframe src="//example.org/"></iframe>', true],
  ['<a href="https://example.org/">a</a><a href="mailto:a@example.org">b</a>', false],
  ['<script src="a"></script><a href="">a</a>', false],
  ['<a href="#n" id="n">a</a>', false],
])("hasRelativeUrls of %s is %s, with or without a base", (html, expected) => {
  for (const base of [null, "https://example.org/"]) {
    expect(readHtml(html, base, { html: true, text: false }).hasRelativeUrls).toBe(expected);
  }
});
