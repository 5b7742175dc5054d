import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { parse } from "../src/index.ts";

const rss = (guid) => `<rss><channel><item><guid>${guid}</guid></item></channel></rss>`;

test.each([16_383, 16_384, 16_385, 40_000])(
  "decodes %i references that are far apart, and then dense ones",
  (count) => {
    const gap = "a".repeat(40);
    const { guid } = parse(rss(`${gap}&lt;`.repeat(count) + "&gt;".repeat(99_999))).items[0];
    expect(guid).toBe(`${gap}<`.repeat(count) + ">".repeat(99_999));
  },
);

test("decodes three million references in a heap of 96 MB", () => {
  const program = `
    import { parse } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
    console.log(parse(${JSON.stringify(rss("№"))}.replace("№", "a&#233;".repeat(3e6))).items[0].guid.length);`;
  const flags = ["--max-old-space-size=96", "--input-type=module", "--eval", program];
  expect(execFileSync(process.execPath, flags, { encoding: "utf8" })).toBe("6000000\n");
});
