import { parse, writeFeed } from "@moonfeed/detect";
import { describe, expect, test } from "vitest";
import { rss } from "../../../testing/feeds.ts";
import { FORMATS, HOME, site } from "../../../testing/writing.ts";
import { editFeed } from "../src/index.ts";
import { addItem, convertedFeed, hasItem, readForWriting } from "../src/internal.ts";

const day = (number) => new Date(Date.UTC(2024, 2, number));
const BODY = `<p>${"word ".repeat(100)}</p>`;
const post = (number) => ({
  id: `${number}`,
  title: `Post ${number}`,
  url: `${HOME}${number}`,
  summary: null,
  contentHtml: BODY,
  contentText: null,
  publishedAt: day(number),
});

describe.each(FORMATS)("adding to %s", (format) => {
  // The file grows at the bottom.
  const text = writeFeed(site({ items: [1, 2, 3].map((number) => ({ ...post(number), summary: "Short" })) }), format);
  const added = (pruning) => parse(editFeed(text, (feed) => void addItem(feed, post(4), day(4), pruning))).items;

  test.each([
    [{}, [4, 1, 2, 3]],
    [{ keep: 2 }, [4, 3]],
    [{ maxAge: 2 }, [4, 2, 3]],
  ])("with %j leaves the posts %j", (pruning, numbers) => {
    expect(added(pruning).map(({ title }) => title)).toEqual(numbers.map((number) => `Post ${number}`));
  });

  test("keeps only as many bodies as are asked for", () => {
    const hasBody = ({ contentHtml }) => Boolean(contentHtml?.includes("word"));
    expect(added({ full: 2 }).map(hasBody)).toEqual([true, true, false, false]);
  });

  test("knows an item by its id or its URL", () => {
    const feed = parse(text);
    expect([hasItem(feed, "1"), hasItem(feed, "9", `${HOME}1`), hasItem(feed, "9")]).toEqual([true, true, false]);
  });
});

test("a converted feed takes a missing title and link from its items' site", () => {
  const feed = parse("<rss><channel><item><link>https://www.example.org/a</link></item></channel></rss>");
  expect(convertedFeed(feed, "atom")).toMatchObject({ title: "example.org", homePageUrl: "https://www.example.org/" });
});

test("reading for writing keeps unknown elements, and counts the items that were sanitized", () => {
  const item = (html) => `<item><own/><description><![CDATA[${html}]]></description></item>`;
  const text = rss(item("<p>a</p>") + item("<p>b</p><script>c</script>"));
  const { feed, sanitized } = readForWriting((options) => parse(text, options), {});
  expect(sanitized).toBe(1);
  expect(feed.items[0].extensions.unknown).toMatchObject([{ name: "own" }]);
});
