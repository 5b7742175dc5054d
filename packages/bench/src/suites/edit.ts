import type { EditableFeed } from "moonfeed";
import { generateFeed } from "../generate.ts";
import { type Comparison, type Contender, eachFile, type Suite } from "../suite.ts";

type Change = (feed: EditableFeed) => void;

const CHANGES: Record<string, Change> = {
  "edit one title"(feed) {
    feed.title = "Edited";
  },
  "filter and add"(feed) {
    feed.items = feed.items.filter((_, index) => index % 2 === 0);
    feed.items.unshift({ title: "New", url: "https://example.org/new", publishedAt: new Date("2024-03-05T10:00:00Z") });
  },
  "edit every title"(feed) {
    for (const item of feed.items) item.title = `Edited: ${item.title}`;
  },
  "edit every URL"(feed) {
    for (const [index, item] of feed.items.entries()) item.url = `https://example.org/moved/${index}`;
  },
};

/** Gives the work on one input, which returns its number of items. With no change, the work is to parse it. */
async function load(change?: Change): Promise<(bytes: Uint8Array) => number> {
  const { editFeed, parse } = await import("moonfeed");
  if (change === undefined) return (bytes) => parse(bytes).items.length;
  return (bytes) => {
    let count = 0;
    editFeed(bytes, (feed) => {
      count = feed.items.length;
      change(feed);
    });
    return count;
  };
}

/** `parse` is the subject, so each ratio is the cost of an edit in parses. */
function contenders(make: (change?: Change) => Contender): Comparison["contenders"] {
  return {
    parse: make(),
    ...Object.fromEntries(Object.entries(CHANGES).map(([name, change]) => [name, make(change)])),
  };
}

function generated(size: number): Comparison {
  return {
    title: `editFeed, ${size} items`,
    generated: true,
    unit: "items",
    contenders: contenders((change) => async () => {
      const bytes = Buffer.concat([...generateFeed(size, 2_000)]);
      const run = await load(change);
      return [{ size, run: () => run(bytes) }];
    }),
  };
}

/** What editing costs beside reading. The time is linear if the items a second stay level as the feed grows. */
export default [
  {
    title: "editFeed, the folder",
    contenders: contenders((change) =>
      eachFile(async () => {
        const run = await load(change);
        return ({ bytes }) => run(bytes);
      }),
    ),
  },
  ...[5, 500, 10_000].map(generated),
] satisfies Suite;
