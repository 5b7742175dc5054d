import { expect, test } from "vitest";
import { mergeFeeds, parse } from "../src/index.ts";

// A field may be as long as all the items together, so work on it for each item would be quadratic.
test.each(["guid", "link"])("works on a feed's address no more often for many items with a %s than for one", (tag) => {
  const readsFor = (count) => {
    const items = Array.from({ length: count }, (_, index) => {
      const value = tag === "link" ? `https://example.org/${index}` : index;
      return `<item><title>${index}</title><${tag}>${value}</${tag}></item>`;
    });
    const feed = parse(`<rss><channel>${items.join("")}</channel></rss>`);
    let reads = 0;
    // Every comparison of addresses starts by tidying them with `replace`.
    const address = new String("https://example.org/");
    Object.defineProperty(address, "replace", {
      get() {
        reads++;
        return String.prototype.replace;
      },
    });
    const copies = ["rss", "atom"].map((format) => ({ ...feed, format, homePageUrl: address, feedUrl: address }));
    expect(mergeFeeds(copies).items).toHaveLength(count);
    return reads;
  };
  expect(readsFor(1)).toBeGreaterThan(0);
  expect(readsFor(50)).toBe(readsFor(1));
});
