import { parse, writeFeed } from "@moonfeed/detect";
import { expect, test } from "vitest";
import { diffFeeds, editFeed, lostFields, mergeFeeds } from "../src/index.ts";

const site = { title: "T", homePageUrl: "https://example.org/" };
const urlOf = (length, end) => "https://example.org/".padEnd(length - 1, "k") + end;
const [a, b] = [urlOf(15_000, "a"), urlOf(15_000, "b")];
const linked = (...urls) => parse(writeFeed({ ...site, items: urls.map((url) => ({ url, title: "t" })) }, "rss"));
const ids = (items) => items.map(({ id }) => id);
const tooLong = expect.objectContaining({ code: "LimitExceeded" });

test("long ids that differ only at their end are told apart", () => {
  expect(ids(mergeFeeds([linked(a, b), { ...linked(b), format: "atom" }]).items)).toEqual([a, b]);
  expect(ids(diffFeeds(linked(a), linked(b, a)).added)).toEqual([b]);
  expect(lostFields(linked(a, b), "rss")).toEqual([]);
});

test("titles of any length tell merged items apart", () => {
  const post = (id, end) => ({ id, url: "https://example.org/log", title: "t".repeat(40_000) + end });
  const rss = parse(writeFeed({ ...site, items: [post("1", "a"), post("2", "b")] }, "rss"));
  const json = parse(writeFeed({ ...site, items: [post("3", "b"), post("4", "c")] }, "json"));
  expect(mergeFeeds([rss, json]).items.map(({ title }) => title.at(-1))).toEqual(["a", "b", "c"]);
});

test("an id of over 16,000 characters is refused in a merge and in an edit", () => {
  const feed = linked(a);
  const item = { ...feed.items[0], id: urlOf(16_001, "a") };
  expect(() => mergeFeeds([{ ...feed, items: [item] }])).toThrow(tooLong);
  const change = ({ items }) => void items.push({ id: item.id, title: "t" });
  expect(() => editFeed(writeFeed(feed, "rss"), change)).toThrow(tooLong);
});
