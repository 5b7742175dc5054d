import { parse } from "@moonfeed/detect";
import { expect, test } from "vitest";

const rss = (inner) => `<rss version="2.0"><channel>${inner}</channel></rss>`;
const items = (count) => "<item/>".repeat(count);
const titleOf = (title, options) => parse(rss(`<item><title>${title}</title></item>`), options).items[0].title;

test("far too many items are refused before most are read", () => {
  let read = 0;
  const counter = { name: "counter", item: () => void read++ };
  const options = { limits: { items: 100_000 }, extensions: [counter] };
  expect(() => parse(rss(items(100_001)), options)).toThrow("more than 100000 items");
  expect(read).toBeLessThan(40_000);
});

test("items in CDATA and comments, and other names, do not count towards the limit", () => {
  const others = "<![CDATA[<item>]]><!-- <item> --><items/><itemx/>";
  expect(parse(rss(items(40_000) + others), { limits: { items: 40_000 } }).items).toHaveLength(40_000);
});

test("items past maxItems do not count towards the limit", () => {
  expect(parse(rss(items(50_000)), { limits: { items: 40_000 }, maxItems: 35_000 }).items).toHaveLength(35_000);
});

test("a text may have any number of bare less-than signs", () => {
  const title = `${"1 < 2 << ".repeat(500)}3`;
  expect(titleOf(title, { limits: { elements: 20 } })).toBe(title);
});

test("bare less-than signs between references are kept in order", () => {
  expect(titleOf("1 < 2 &#51; < 4\r\n< 5<!-- --> < 6 < 7")).toBe("1 < 2 3 < 4 < 5 < 6 < 7");
  expect(titleOf("< &#51;".repeat(30), { limits: { elements: 20 } })).toBe("< 3".repeat(30));
});
