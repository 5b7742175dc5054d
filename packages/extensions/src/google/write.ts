import type { CheckedCommon, Fields, NamespaceWriter } from "@moonfeed/core";
import type { XmlWriter } from "@moonfeed/xmlmini";

/** YouTube's ids, and the files in a Google Docs list. */
export const googleWriter: NamespaceWriter = {
  namespaces: { yt: "http://www.youtube.com/xml/schemas/2015", docs: "http://schemas.google.com/docs/2007" },
  feed: writeYouTube,
  item(xml, item) {
    writeYouTube(xml, item);
    const file = item.extensions?.asObject(item.extensions.data.googleDocs, "googleDocs");
    if (!file) return;
    xml.text("docs:md5Checksum", file.string("checksum"));
    xml.text("docs:filename", file.string("originalFilename"));
    xml.text("docs:suggestedFilename", file.string("suggestedFilename"));
  },
};

/** A video's figures, which YouTube gives in Media RSS. */
export function writeYouTubeFigures(xml: XmlWriter, extensions: Fields): void {
  const youtube = extensions.asObject(extensions.data.youtube, "youtube");
  if (youtube === null) return;
  const [views, average, count] = [youtube.count("views"), youtube.amount("rating"), youtube.count("ratingCount")];
  if ((views ?? average ?? count) === null) return;
  xml.open("media:community");
  if ((average ?? count) !== null) xml.empty("media:starRating", { count, average, min: 1, max: 5 });
  if (views !== null) xml.empty("media:statistics", { views });
  xml.close();
}

function writeYouTube(xml: XmlWriter, { extensions }: CheckedCommon): void {
  const youtube = extensions?.asObject(extensions.data.youtube, "youtube");
  if (!youtube) return;
  xml.text("yt:videoId", youtube.string("videoId"));
  xml.text("yt:channelId", youtube.string("channelId"));
  xml.text("yt:playlistId", youtube.string("playlistId"));
}
