import fc from "fast-check";
import { expect, test } from "vitest";
import {
  countCharacters,
  decodeUtf8,
  encodeUtf8,
  inPieces,
  locate,
  readUsualReference,
  skipCharacters,
  textIn,
  trimmedEnd,
  trimmedStart,
  usualReference,
} from "../src/internal.ts";

const texts = fc
  .array(fc.constantFrom(..."a \n\r\té€😀\u00a0\u2028\u3000\ufeff\ufffd\u200b", "\ud83d", "\ude00"), { maxLength: 40 })
  .map((parts) => parts.join(""));
const holds = (check) => fc.assert(fc.property(texts, check), { seed: 3, numRuns: 2000 });

test("any string comes back from its bytes, halves of surrogate pairs included", () => {
  holds((text) => decodeUtf8(encodeUtf8(text)) === text);
});

test("bytes are counted, skipped and trimmed as their string is", () => {
  holds((text) => {
    const bytes = encodeUtf8(text);
    const start = trimmedStart(bytes, 0, bytes.length);
    expect(countCharacters(bytes, 0, bytes.length)).toBe(text.length);
    expect(skipCharacters(encodeUtf8(`${text}.`), 0, text.length)).toBe(bytes.length);
    expect(textIn(bytes, start, trimmedEnd(bytes, start, bytes.length))).toBe(text.trim());
  });
});

test("a place counts LF, CR and CR LF as one line end each, and columns as a string does", () => {
  holds((text) => {
    const lines = text.split(/\r\n|[\r\n]/);
    expect(locate(`${text}.`, text.length)).toEqual({ line: lines.length, column: lines.at(-1).length + 1 });
  });
});

function usual(text) {
  const end = readUsualReference(new DataView(Uint8Array.from(encodeUtf8(text + "\0".repeat(8))).buffer), 0);
  return end === text.length ? String.fromCodePoint(usualReference.code) : end === 0 ? null : "a part";
}

test("a usual reference is one of XML's five, or the number of a character", () => {
  const written = "&lt; &gt; &amp; &quot; &apos; &#65; &#x1F600; &#xe9; &#0000010;".split(" ");
  expect(written.map(usual)).toEqual([..."<>&\"'A😀é\n"]);
});

test("what XML and HTML read differently, or refuse, is no usual reference", () => {
  const written = "& &lt &quot &nbsp; &#; &#x; &#65 &#X41; &#6a; &#0; &#1; &#146; &#xD83D; &#xFFFE; &#x110000;".split(
    " ",
  );
  expect(written.map(usual)).toEqual(written.map(() => null));
});

test("a text that would outgrow a string is refused", () => {
  expect(() => inPieces("a".repeat(100_000), (piece) => piece.repeat(5000))).toThrow(
    expect.objectContaining({ code: "LimitExceeded" }),
  );
});
