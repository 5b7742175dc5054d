import { type BuiltInExtension, decimalNumber, wholeNumber } from "@moonfeed/core";
import type { GoogleDocs, YouTube } from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini";

/** The ids in YouTube's feeds, and the figures that they give in Media RSS. */
export const youtube: BuiltInExtension = {
  name: "youtube",
  namespaces: { yt: "http://www.youtube.com/xml/schemas/2015" },
  feed: readYouTube,
  item: readYouTube,
};

/** The files in a Google Docs list. */
export const googleDocs: BuiltInExtension = {
  name: "googleDocs",
  namespaces: { docs: "http://schemas.google.com/docs/2007" },
  item(item): GoogleDocs | null {
    const checksum = item.text("docs:md5checksum");
    const originalFilename = item.text("docs:filename");
    const suggestedFilename = item.text("docs:suggestedfilename");
    return checksum || originalFilename || suggestedFilename ? { checksum, originalFilename, suggestedFilename } : null;
  },
};

function readYouTube(element: Element): YouTube | null {
  const videoId = element.text("yt:videoid");
  const channelId = element.text("yt:channelid");
  const playlistId = element.text("yt:playlistid");
  if (!(videoId || channelId || playlistId)) return null;
  const community = element.child("media:group")?.child("media:community") ?? element.child("media:community");
  const stars = community?.child("media:starrating");
  const views = wholeNumber(community?.child("media:statistics")?.attribute("views") ?? null);
  // A video that nobody has rated has an average of 0.00, which is off the scale.
  const rating = decimalNumber(stars?.attribute("average") ?? null) || null;
  return { videoId, channelId, playlistId, views, rating, ratingCount: wholeNumber(stars?.attribute("count") ?? null) };
}
