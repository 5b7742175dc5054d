import fc from "fast-check";
import { expect, test } from "vitest";
import { htmlToText, readHtml, sanitizeHtml } from "../src/index.ts";
import { faultsOf, OPTIONS, soup } from "./audit.ts";

const runs = { seed: 7, numRuns: 2000 };
const base = fc.constantFrom(null, "https://example.org/a/b?c&d", "javascript://x/");

test("the audit notices unsafe and leaking HTML", () => {
  for (const html of [
    "<script></script>",
    '<a href="java\nscript:x"></a>',
    "<b>",
    "</div>",
    "<li></li>",
    '<p id="x"></p>',
    "<math><mtext><b></b></mtext></math>",
    "<math><mi><mi></mi></mi></math>",
    '<math href="https://example.org/"></math>',
    '<iframe src="https://example.org/" sandbox=""></iframe>',
  ]) {
    expect(faultsOf(html), html).not.toEqual([]);
  }
});

test("a browser finds only allowed, balanced markup in the output, and a second pass changes nothing", () => {
  fc.assert(
    fc.property(soup, base, fc.oneof(fc.constant({}), fc.constantFrom(...OPTIONS)), (input, baseUrl, options) => {
      const html = sanitizeHtml(input, { ...options, baseUrl });
      expect(faultsOf(html, options)).toEqual([]);
      expect(sanitizeHtml(html, { ...options, baseUrl })).toBe(html);
    }),
    runs,
  );
}, 60_000);

test("one walk gives the same as two", () => {
  fc.assert(
    fc.property(soup, base, (input, baseUrl) => {
      expect(readHtml(input, baseUrl, { html: true, text: true })).toMatchObject({
        html: sanitizeHtml(input, { baseUrl }),
        text: htmlToText(input),
      });
    }),
    runs,
  );
}, 60_000);

test.each(["<div><b>x", "<table><td>x", "<ul><li>x", "<dl><li>x<dd>", "<ruby><rt>x"])(
  "deep %s loses tags, not text",
  (unit) => {
    const html = sanitizeHtml(unit.repeat(1000));
    expect(html.match(/x/g)).toHaveLength(1000);
    expect(faultsOf(html)).toEqual([]);
    expect(sanitizeHtml(html)).toBe(html);
  },
);

test("nesting stops at 100 levels", () => {
  expect(sanitizeHtml(`${"<b>".repeat(100_000)}x`)).toBe(`${"<b>".repeat(100)}x${"</b>".repeat(100)}`);
});

test("a long base cannot multiply the output without bound", () => {
  const input = `<img srcset="${"a, ".repeat(20_000)}">`;
  const html = sanitizeHtml(input, { baseUrl: `https://example.org/${"a".repeat(2000)}/` });
  expect(html.length).toBeLessThan(input.length * 20);
});
