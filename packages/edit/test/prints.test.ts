import { readFileSync } from "node:fs";
import { parse } from "@moonfeed/detect";
import { expect, test } from "vitest";
import { fingerprintItems } from "../src/index.ts";

const NAMES = [
  "rss/full.xml",
  "rss/blog-article.xml",
  "rss/description-with-no-markup.xml",
  "atom/full.xml",
  "json/full.json",
  "podcast/apple.xml",
  "vendors/media.xml",
];
const fixture = (name) => readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url));

// Users store prints. If this fails, the reader gives these items other contents than it did, and every such stored item
// would be announced as updated. Raise `READING` in `item-print.ts`, and only then renew the snapshot.
test("an item's print changes only together with the number of the reading", () => {
  const prints = NAMES.flatMap((name) => fingerprintItems(parse(fixture(name)).items));
  expect(prints.map(({ fingerprint }) => fingerprint.split(".", 2).join("."))).toMatchInlineSnapshot(`
    [
      "2.394dq3",
      "2.kcuv4t",
      "2.k5jjhq",
      "2.uekjko",
      "2.ga0dk7",
      "2.1b1tno",
      "2.6stiu5",
      "2.uf322b",
      "2.inv0an",
      "2.2jd6og",
      "2.pqloeo",
      "2.ofsi35",
      "2.j6o036",
      "2.8g74f5",
    ]
  `);
});
