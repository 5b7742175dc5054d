import { expect, test } from "vitest";
import { parseJsonFeed } from "../src/index.ts";

const feedOf = (rest) => `{"version":"https://jsonfeed.org/version/1.1","title":"t",${rest}}`;
const withCustom = (value) => feedOf(`"items":[],"_a":${value}`);
const refusal = (cause) => expect.objectContaining({ code: "LimitExceeded", message: expect.stringContaining(cause) });

test("the feed and 255 lists are within the depth, and one more list is not", () => {
  const nested = (lists) => withCustom("[".repeat(lists) + "]".repeat(lists));
  expect(parseJsonFeed(nested(255)).title).toBe("t");
  expect(() => parseJsonFeed(nested(256))).toThrow(refusal("limits.depth"));
});

test("brackets in a string neither open nor close a value", () => {
  expect(parseJsonFeed(withCustom(`"\\"${"[".repeat(300)}"`)).extensions._a).toHaveLength(301);
  expect(() => parseJsonFeed(withCustom(`${'["]",'.repeat(300)}0${"]".repeat(300)}`))).toThrow(refusal("limits.depth"));
});

test.each(["-1.5e3", "true", "null", '"a"', "[]"])("%s counts as one value", (value) => {
  // The feed, its four keys and their values are 9 of the 20.
  const read = (count) => parseJsonFeed(withCustom(`[${Array(count).fill(value)}]`), { limits: { elements: 5 } });
  expect(read(11).extensions._a).toHaveLength(11);
  expect(() => read(12)).toThrow(refusal("limits.elements"));
});

test("too many items are refused before the rest is parsed", () => {
  const limits = { items: 2 };
  expect(() => parseJsonFeed(feedOf('"items":[{},{},{}, no JSON'), { limits })).toThrow(refusal("limits.items"));
  expect(parseJsonFeed(feedOf('"items":[{},{},{}]'), { limits, maxItems: 2 }).items).toHaveLength(2);
  expect(parseJsonFeed(feedOf('"items":[{"_a":{}},{},[]],"_b":[{},{},{}]'), { limits }).items).toHaveLength(2);
});

test("very long keys are limited in number, and very long values are not", () => {
  const long = (count) => Array.from({ length: count }, (_, index) => `"${index}${"k".repeat(16_383)}"`);
  const keyed = (count) => withCustom(`{${long(count).map((key) => `${key}:0`)}}`);
  expect(Object.keys(parseJsonFeed(keyed(256)).extensions._a)).toHaveLength(256);
  expect(() => parseJsonFeed(keyed(257))).toThrow(refusal("256 keys"));
  expect(parseJsonFeed(withCustom(`[${long(257)}]`)).extensions._a).toHaveLength(257);
});

test("raw line breaks are mended throughout a long string", () => {
  const text = "a\n😀\t".repeat(20_001);
  expect(parseJsonFeed(withCustom(`"${text}"`)).extensions._a).toBe(text);
});
