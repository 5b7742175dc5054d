import { readFileSync } from "node:fs";
import { decodeHTML, decodeHTMLAttribute, decodeHTMLStrict } from "entities/decode";
import { expect, test } from "vitest";
import { decodeCommon } from "../src/text/common-entities.ts";

const DECODERS = { text: decodeHTML, attribute: decodeHTMLAttribute, strict: decodeHTMLStrict };

test.each(Object.entries(DECODERS))("common references are decoded as HTML does in %s", (place, decode) => {
  const starts = "&amp &LT &apos &nbsp &eacute &yuml &mdash &euro &colon &Tab &fjlig & &# &#x &zzz".split(" ");
  const numbers = ["&#65", "&#X41", "&#x1F600", "&#0", "&#146", "&#xD800", "&#1114112", `&#${"9".repeat(400)}`];
  expect(decodeCommon("?a&region=1&copyright", place)).toBe(decode("?a&region=1&copyright"));
  for (const start of [...starts, ...numbers]) {
    for (const text of [`a${start};b`, `${start} `, `${start}=`, start]) {
      expect(decodeCommon(text, place), text).toBe(decode(text));
    }
  }
});

test("a rare entity stays as it is written", () => {
  expect(decodeCommon("&sigma; &Eacute; &EACUTE; &constructor;", "text")).toBe("&sigma; É &EACUTE; &constructor;");
});

test("every name in the table has the character that HTML gives it", () => {
  const source = readFileSync(new URL("../src/text/common-entities.ts", import.meta.url), "utf8");
  const entities = [...new Set(source.match(/\b[a-z]\w*/gi))].map((name) => `&${name};`);
  const decoded = entities.filter((entity) => decodeCommon(entity, "strict") !== entity);
  expect(decoded.length).toBeGreaterThan(180);
  expect(decoded.map((entity) => decodeCommon(entity, "strict"))).toEqual(decoded.map((one) => decodeHTMLStrict(one)));
});
