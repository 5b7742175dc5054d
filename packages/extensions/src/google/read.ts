import { type BuiltInExtension, decimalNumber, type Reading, tableReader, wholeNumber } from "@moonfeed/core/internal";
import type { YouTube } from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";
import { GOOGLE_DOCS, YOUTUBE } from "./tables.ts";

const ids = /* @__PURE__ */ tableReader(YOUTUBE);

/** The ids in YouTube's feeds, and the figures that they give in Media RSS. */
export const youtube: BuiltInExtension = /* @__PURE__ */ Object.assign({}, ids, {
  feed: readYouTube,
  item: readYouTube,
});

/** The files in a Google Docs list. */
export const googleDocs: BuiltInExtension = /* @__PURE__ */ tableReader(GOOGLE_DOCS);

function readYouTube(element: Element, reading: Reading): YouTube | null {
  const found = ids.item(element, reading);
  if (found === null) return null;
  const { videoId, channelId, playlistId } = found;
  const community = element.child("media:group")?.child("media:community") ?? element.child("media:community");
  const stars = community?.child("media:starrating");
  const views = wholeNumber(community?.child("media:statistics")?.attribute("views") ?? null);
  // A video that nobody has rated has an average of 0.00, which is off the scale.
  const rating = decimalNumber(stars?.attribute("average") ?? null) || null;
  return { videoId, channelId, playlistId, views, rating, ratingCount: wholeNumber(stars?.attribute("count") ?? null) };
}
