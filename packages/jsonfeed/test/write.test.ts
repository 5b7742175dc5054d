import { writeFeed } from "@moonfeed/detect";
import { lostFields } from "@moonfeed/edit";
import { expect, test } from "vitest";
import { thrownBy } from "../../../testing/feeds.ts";
import { HOME, itemBack, POST, site } from "../../../testing/writing.ts";

test("writes custom keys, hubs and the next page", () => {
  const links = [
    { rel: "hub", url: `${HOME}hub` },
    { rel: "prev-archive", url: `${HOME}1` },
  ];
  const extensions = { '_a"': { b: [1, "\n"] }, other: 1 };
  const data = JSON.parse(writeFeed(site({ links, extensions }), "json"));
  expect(data).toMatchObject({
    '_a"': { b: [1, "\n"] },
    hubs: [{ type: "WebSub", url: `${HOME}hub` }],
    next_url: `${HOME}1`,
  });
  expect(data).not.toHaveProperty("other");
});

test("names a custom key that is not JSON", () => {
  const error = thrownBy(() => writeFeed(site({ extensions: { _a: 1n } }), "json"));
  expect(error).toMatchObject({ code: "InvalidValue", path: "extensions._a" });
});

test("an HTML summary with no body keeps its links and pictures in JSON Feed", () => {
  const item = { url: POST, summaryHtml: `<a href="${HOME}b">See</a><img src="${HOME}c.png">` };
  expect(itemBack("json", item)).toMatchObject({ summary: "See", contentHtml: item.summaryHtml, contentText: null });
  expect(lostFields(site({ items: [item] }), "json")).toEqual([]);
  expect(lostFields(site({ items: [{ ...item, contentHtml: "<p>B</p>" }] }), "json")).toEqual(["items.summaryHtml"]);
});

test.each([0, 1, 3])("%i items are laid out as JSON.stringify would, whatever brackets the texts hold", (count) => {
  const extensions = { _list: [[], ["]"]] };
  const items = Array.from({ length: count }, (_, index) => ({ id: `${index}]`, contentText: "[\n  [", extensions }));
  const whole = {
    version: "https://jsonfeed.org/version/1.1",
    title: "]",
    ...extensions,
    items: items.map(({ id }) => ({ id, content_text: "[\n  [", ...extensions })),
  };
  const feed = { title: "]", extensions, items };
  expect(writeFeed(feed, "json")).toBe(`${JSON.stringify(whole, null, 2)}\n`);
  expect(writeFeed(feed, "json", { pretty: false })).toBe(JSON.stringify(whole));
});
