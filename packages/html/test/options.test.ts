import { expect, test } from "vitest";
import { type HtmlOptions, sanitizeHtml } from "../src/index.ts";
import { cases } from "./cases.ts";

const link = (url: string) => `<a href="${url}">${url}</a>`;
const frame = (url: string) => `<iframe src="${url}"></iframe>`;
const SANDBOX = "allow-scripts allow-popups allow-popups-to-escape-sandbox allow-presentation";
const kept = (url: string, more = "", sandbox = `${SANDBOX} allow-same-origin`) =>
  `<iframe src="${url}"${more} sandbox="${sandbox}" loading="lazy" referrerpolicy="strict-origin-when-cross-origin" allowfullscreen></iframe>`;

cases(
  "embeds: true keeps the usual players",
  [
    [
      '<iframe src="http://www.youtube.com/embed/a?b&amp;c" width="560" srcdoc="x" onload="x" sandbox="allow-forms">x</iframe>',
      kept("https://www.youtube.com/embed/a?b&amp;c", ' width="560"'),
    ],
    ['<iframe data-src="//player.vimeo.com/video/1"></iframe>', kept("https://player.vimeo.com/video/1")],
    ...[
      "example.org/",
      "notyoutube.com/",
      "youtube.com.example.org/",
      "youtube.com@example.org/",
      "example.org\\.youtube.com/",
    ].map((rest) => [frame(`https://${rest}`), link(`https://${rest}`)]),
  ],
  { embeds: true },
);

cases(
  "a list of hosts replaces the usual ones",
  [
    [frame("https://video.example.org/a"), kept("https://video.example.org/a")],
    [frame("https://player.vimeo.com/video/1"), link("https://vimeo.com/1")],
  ],
  { embeds: ["Example.org"] },
);

test("rewriteUrl gets each URL that is kept, decoded and absolute, with its place", () => {
  const seen: string[] = [];
  const html = sanitizeHtml(
    '<p><a href="https://example.com/?a&amp;b">a</a></p><img data-src="b" srcset="c 2x"><img src="javascript:x"><video poster="d"></video><q cite="e"></q>',
    {
      baseUrl: "https://example.org/",
      rewriteUrl(url, { element, attribute }) {
        seen.push(`${element} ${attribute} ${url}`);
        return element === "img" ? `/proxy?u=${url.at(-1)}&"` : attribute === "cite" ? null : undefined;
      },
    },
  );
  expect(seen).toEqual([
    "a href https://example.com/?a&b",
    "img src https://example.org/b",
    "img srcset https://example.org/c",
    "video poster https://example.org/d",
    "q cite https://example.org/e",
  ]);
  expect(html).toBe(
    '<p><a href="https://example.com/?a&amp;b">a</a></p><img src="/proxy?u=b&amp;&quot;" srcset="/proxy?u=c&amp;&quot; 2x"><img><video controls poster="https://example.org/d"></video><q></q>',
  );
});

test("what rewriteUrl gives is checked", () => {
  expect(sanitizeHtml('<a href="a">a</a><img srcset="a">', { rewriteUrl: () => "javascript:x" })).toBe("<a>a</a><img>");
});

test("a frame that rewriteUrl moves off its host loses its origin", () => {
  const html = sanitizeHtml(frame("https://player.vimeo.com/video/1"), { embeds: true, rewriteUrl: () => "/proxy" });
  expect(html).toBe(kept("/proxy", "", SANDBOX));
});

cases(
  "linkAttributes are added to links that leave the article",
  [
    [
      '<p><a href="https://example.org/" rel="me">a</a></p>',
      '<p><a href="https://example.org/" rel="nofollow" target="_blank">a</a></p>',
    ],
    [
      frame("https://example.org/"),
      '<a href="https://example.org/" rel="nofollow" target="_blank">https://example.org/</a>',
    ],
    ['<embed src="#a">', '<a href="#a">#a</a>'],
    ['<a href="#user-content-n">1</a><a name="user-content-n"></a>'],
  ],
  { linkAttributes: { rel: "nofollow", target: "_blank" } },
);

cases(
  "allow keeps further elements and attributes",
  [
    ['<nav class="a b"><x-note data-a="1">a</x-note></nav>'],
    ["<p>a<NAV>b", "<p>a</p><nav>b</nav>"],
    ['<input type="checkbox" checked>'],
    ['<p style="color:red" align="left">a</p><b style="color:red">b</b>', '<p style="color:red">a</p><b>b</b>'],
    ['<p style="background:URL&#40;a)">a</p><p style="a:\\75rl(a)">b</p>', "<p>a</p><p>b</p>"],
    ['<x-note src="javascript:x" data-a=" javascript:x" onclick="x"></x-note>', "<x-note></x-note>"],
    ['<pre class="a" data-lang="c">a</pre>', '<pre class="language-c a" data-lang="c">a</pre>'],
  ],
  {
    allow: {
      elements: ["nav", "x-note", "input", "p"],
      attributes: { "*": ["class", "data-*"], p: ["style"], input: ["type", "checked"], "x-note": ["src"] },
    },
  },
);

test.each<HtmlOptions>([
  ..."script SCRIPT style iframe object embed svg form base meta link noscript template annotation-xml a>"
    .split(" ")
    .map((name) => ({ allow: { elements: [name] } })),
  ..."onclick ONERROR srcdoc formaction xlink:href ping id name is * a=b"
    .split(" ")
    .map((name) => ({ allow: { attributes: [name] } })),
  { embeds: ["https://example.org/"] },
  JSON.parse('{ "linkAttributes": { "onclick": "x" } }'),
  JSON.parse('{ "allow": ["nav"] }'),
])("%j is refused", (options) => {
  expect(() => sanitizeHtml("a", options)).toThrow(expect.objectContaining({ code: "InvalidOption" }));
});

test("rewriteUrl is given an address as a browser reads it, without tabs and line breaks", () => {
  const rewriteUrl = (url) => `/proxy?${encodeURIComponent(url)}`;
  expect(sanitizeHtml('<img src="https://example.org/a\n\tb.png ">', { rewriteUrl })).toBe(
    '<img src="/proxy?https%3A%2F%2Fexample.org%2Fab.png">',
  );
});

test("a formula's element whose content is dropped stays the same when it is sanitized again", () => {
  const options = { allow: { attributes: ["class", "data-*"] } };
  const once = sanitizeHtml(
    `<div class="latex-rendered" data-attrs='{"persistentExpression":"x"}'><!-- --></div>`,
    options,
  );
  expect(once).toBe('<div class="latex-rendered"></div>');
  expect(sanitizeHtml(once, options)).toBe(once);
});
