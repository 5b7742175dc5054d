import { expect, test } from "vitest";
import { absoluteLinks } from "../src/internal.ts";

const BASE = "https://example.org/a/";

test.each([
  ["<a href=b>", `<a href=${BASE}b>`],
  ["<a\nHREF\n=\n'../b'>", "<a\nHREF\n=\n'https://example.org/b'>"],
  ['<img src="//example.net/b">', '<img src="https://example.net/b">'],
  ['<img src="http.png">', `<img src="${BASE}http.png">`],
  ["<a href='b&#39;c'>", `<a href='${BASE}b&#39;c'>`],
  ['<video poster="b"><q cite="c">', `<video poster="${BASE}b"><q cite="${BASE}c">`],
  [`<img srcset="${BASE}b 1x, c 2x">`, `<img srcset="${BASE}b 1x, ${BASE}c 2x">`],
  [`<img srcset="${BASE}b, c">`, `<img srcset="${BASE}b, ${BASE}c">`],
])("%j becomes %j", (html, absolute) => {
  expect(absoluteLinks(html, BASE)).toBe(absolute);
});

test.each(['<a href="">', '<a href="#b">', '<img data-src="b">', "a &lt;a href=b&gt;", '<a href="&#104;ttp://c/">'])(
  "%j stays as it is",
  (html) => {
    expect(absoluteLinks(html, BASE)).toBe(html);
  },
);

test("a long base does not multiply the output", () => {
  const html = "<a href=b>".repeat(10_000);
  expect(absoluteLinks(html, `${BASE}${"c".repeat(2000)}/`).length).toBeLessThan(20 * html.length);
});
