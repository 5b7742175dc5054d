import { expect, test } from "vitest";
import { rss } from "../../../testing/feeds.ts";
import * as main from "../src/index.ts";
import * as lean from "../src/lean.ts";

test("the lean entry has every name of the main one", () => {
  expect(Object.keys(lean)).toEqual(expect.arrayContaining(Object.keys(main)));
});

test("each entry decodes its own entities, though a program holds both", () => {
  const feed = rss("<item><title>&sigma;&eacute;</title></item>");
  expect(() => lean.parseRss("no feed")).toThrow();
  expect([main, lean, main].map(({ parseRss }) => parseRss(feed).items[0].title)).toEqual(["σé", "&sigma;é", "σé"]);
});
