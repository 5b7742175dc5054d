import { expect, test } from "vitest";
import { htmlToText, looseHtmlToText, mendHtml, sanitizeHtml } from "../src/index.ts";

// Each unit's length is odd, so the ends of pieces fall at every place in it.
const COUNT = 70_000;

test.each([
  ["entities", htmlToText, "&amp;", "&"],
  ["white space", htmlToText, "a \n b", "a b"],
  ["controls", sanitizeHtml, "a\x01b", "ab"],
  ["parameters", mendHtml, "&copy=2", "&amp;copy=2"],
  ["line ends", (text) => htmlToText(`<pre>${text}`), "a\r\n\rb", "a\n\nb"],
  ["edits", sanitizeHtml, "a<x>b", "ab"],
  ["tags in a title", looseHtmlToText, "<b>ab</b>", "ab"],
])("a long text is converted like a short one: %s", (_, convert, unit, converted) => {
  expect(convert(unit.repeat(COUNT)) === converted.repeat(COUNT)).toBe(true);
});

test("the first of an attribute counts, however many come before it", () => {
  expect(sanitizeHtml(`<a${' lang="en"'.repeat(50)} title="a" title="b">`)).toBe('<a lang="en" title="a"></a>');
});
