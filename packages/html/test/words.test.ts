import { expect, test } from "vitest";
import { bytesBefore, bytesBeforeOfTwo, markTextEnd, markValueEnd, markWordsEnd } from "../src/walk/words.ts";

const isOneOf = (characters, byte) => characters.includes(String.fromCharCode(byte));

test.each([
  ["markTextEnd", markTextEnd, (byte) => isOneOf("\0<", byte)],
  ["markValueEnd", markValueEnd, (byte) => isOneOf("\0<\"'#&", byte)],
  ["markWordsEnd", markWordsEnd, (byte, next) => byte < 32 || isOneOf("<&", byte) || (byte === 32 && next === 32)],
])("%s finds the first byte that it is for, whatever stands beside it", (_, mark, isWanted) => {
  const wrong = [];
  const bytes = new Uint8Array(5);
  const view = new DataView(bytes.buffer);
  for (let pair = 0; pair < 65_536; pair++) {
    for (let place = 0; place < 4; place++) {
      bytes.fill(97);
      view.setUint16(place, pair);
      const marks = mark(view.getInt32(0, true), view.getInt32(1, true));
      const first = bytes.findIndex((byte, index) => index < 4 && isWanted(byte, bytes[index + 1]));
      if ((marks === 0 ? -1 : bytesBefore(marks)) !== first) wrong.push([...bytes]);
    }
  }
  expect(wrong).toEqual([]);
});

test("the first mark of two words is counted across both", () => {
  expect([bytesBeforeOfTwo(0x8000, 0x80), bytesBeforeOfTwo(0, 0x80), bytesBeforeOfTwo(0, 0x80 << 24)]).toEqual([
    1, 4, 7,
  ]);
});
