import { expect, test } from "vitest";
import {
  afterWebScheme,
  firstBytes,
  firstMarked,
  firstMarkedOfTwo,
  markLineEnd,
  markMarkup,
  markNameEnd,
  markStops,
} from "../src/bytes/words.ts";

const wordOf = (bytes) => new DataView(Uint8Array.from(bytes).buffer).getInt32(0, true);
const isOneOf = (characters) => (byte) => characters.includes(String.fromCharCode(byte));

test.each([
  [
    "markStops",
    (word) => markStops(word, 0x02020202, 0x3e3e3e3e, 0x26262626),
    (byte) => byte < 32 || byte > 126 || isOneOf("<>&")(byte),
  ],
  ["markMarkup", markMarkup, (byte) => byte < 32 || isOneOf("<&\x7f\xa8\xa9")(byte)],
  ["markNameEnd", markNameEnd, (byte) => byte < 45 || byte > 127 || isOneOf("/<=>?")(byte)],
  ["markLineEnd", markLineEnd, (byte) => byte <= 13 || byte > 127],
])("%s finds the first byte that it is for, whatever stands beside it", (_, mark, isWanted) => {
  const wrong = [];
  // UTF-8 has no byte 255.
  for (let one = 0; one < 255; one++) {
    for (let other = 0; other < 255; other++) {
      for (const bytes of [
        [one, other, 97, 97],
        [97, one, other, 97],
        [97, 97, one, other],
      ]) {
        const marks = mark(wordOf(bytes));
        if ((marks === 0 ? -1 : firstMarked(marks)) !== bytes.findIndex(isWanted)) wrong.push(bytes);
      }
    }
  }
  expect(wrong).toEqual([]);
});

test("the first mark of two words is counted across both", () => {
  const markAt = (index) => 0x80 << (8 * index);
  for (let index = 0; index < 4; index++) {
    expect(firstMarkedOfTwo(markAt(index), markAt(0))).toBe(index);
    expect(firstMarkedOfTwo(0, markAt(index) | markAt(3))).toBe(4 + index);
  }
});

test("firstBytes keeps from none to three bytes", () => {
  expect([0, 1, 2, 3].map((count) => firstBytes(wordOf([1, 2, 3, 255]), count))).toEqual([0, 0x01, 0x0201, 0x030201]);
});

test("afterWebScheme knows both schemes, in lower case", () => {
  const after = (text) => afterWebScheme(new DataView(new TextEncoder().encode(` ${text}`.padEnd(12)).buffer), 1);
  expect(["http://a", "https://", "https:/a", "httpx://", "HTTP://a"].map(after)).toEqual([8, 9, -1, -1, -1]);
});
