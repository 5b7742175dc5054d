import type { Fields } from "@moonfeed/core/internal";
import type { XmlWriter } from "@moonfeed/xmlmini/internal";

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
