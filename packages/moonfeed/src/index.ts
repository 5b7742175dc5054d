export { parseAtom, writeAtom } from "@moonfeed/atom";
export { diffFeeds, type FeedDiff, fingerprintItems, type ItemMatch, type ItemPrint, matchItems } from "@moonfeed/core";
export {
  compareDateTimes,
  DateTimeError,
  type DateTimeErrorCode,
  type DateTimeOptions,
  formatRfc3339,
  formatRssDateTime,
  parseDateTime,
  parseRfc3339,
  parseRssDateTime,
  type Zones,
} from "@moonfeed/datetime";
export * from "@moonfeed/detect";
export { type EditableFeed, type EditableItem, type EditableList, type EditOptions, editFeed } from "@moonfeed/edit";
export {
  acast,
  admin,
  arxiv,
  atomPub,
  blogChannel,
  type Coordinates,
  ccRel,
  creativeCommons,
  dublinCore,
  dublinCoreTerms,
  feedPress,
  geoShapes,
  newznab,
  openSearch,
  pingback,
  prism,
  rawVoice,
  scriptingSource,
  spotify,
  torznab,
  trackback,
} from "@moonfeed/extensions";
export { type HtmlOptions, htmlToText, type SanitizeOptions, sanitizeHtml, type UrlPlace } from "@moonfeed/html";
export { parseJsonFeed, writeJsonFeed } from "@moonfeed/jsonfeed";
export * from "@moonfeed/opml";
export { parseRss, writeRss } from "@moonfeed/rss";
