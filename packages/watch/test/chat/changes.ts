import { parse } from "@moonfeed/detect";

const [BLANK] = parse("<rss><channel><item><guid isPermaLink='false'>1</guid></item></channel></rss>").items;

/** A change to an item that has only these fields. */
export const changeOf = (fields = {}, rest = {}) => ({
  id: "change-1",
  source: "moon",
  feedTitle: "Moon Log",
  change: "added",
  item: { ...BLANK, ...fields },
  ...rest,
});

/** A signal that is never aborted. */
export const signal = new AbortController().signal;
