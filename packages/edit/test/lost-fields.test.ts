import { parse, writeFeed } from "@moonfeed/detect";
import { expect, test } from "vitest";
import { rss } from "../../../testing/feeds.ts";
import { DATE, HOME, POST, site } from "../../../testing/writing.ts";
import { lostFields } from "../src/index.ts";

const item = {
  id: "1",
  url: POST,
  publishedAt: DATE,
  contentText: "a\n  b",
  commentsUrl: `${HOME}c`,
  attachments: [{ url: `${HOME}a.mp3`, title: "T" }],
  podcast: { season: 2 },
};
const feed = site({ rights: "R", rss: { docs: HOME }, extensions: { _a: 1 }, items: [item] });

test.each([
  ["rss", ["extensions._a", "items.attachments.title"]],
  ["atom", ["extensions._a", "items.id", "rss"]],
  ["json", ["items.commentsUrl", "items.podcast", "rights", "rss"]],
] as const)("names what %s cannot carry", (format, expected) => {
  expect(lostFields(feed, format)).toEqual(expected);
});

test("names keys that are not in the model, and dates that could not be read", () => {
  expect(lostFields(site({ items: [{ url: POST, body: "B" }] }), "rss")).toEqual(["items.body"]);
  const undated = parse(rss("<item><guid>1</guid><pubDate>soon</pubDate></item>"));
  expect(lostFields(undated, "rss")).toEqual(["items.publishedAt"]);
});

test("lostFields judges the text that it is given", () => {
  expect(lostFields(site({ rights: "R" }), "rss", writeFeed(site({ rights: "R" }), "rss"))).toEqual([]);
  expect(lostFields(site({ rights: "R" }), "rss", writeFeed(site(), "rss"))).toEqual(["rights"]);
});
