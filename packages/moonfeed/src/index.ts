export { parseAtom, writeAtom } from "@moonfeed/atom/internal";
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
export {
  diffFeeds,
  type EditableFeed,
  type EditableItem,
  type EditableList,
  type EditOptions,
  editFeed,
  type FeedDiff,
  fingerprintItems,
  type ItemMatch,
  type ItemPrint,
  type LostFieldsOptions,
  lostFields,
  type MergeOptions,
  matchItems,
  mergeFeeds,
  type Pages,
  type PaginateOptions,
  paginate,
} from "@moonfeed/edit";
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
} from "@moonfeed/extensions/internal";
export {
  type HtmlOptions,
  htmlToText,
  type SanitizeOptions,
  sanitizeHtml,
  type UrlPlace,
} from "@moonfeed/html";
export { parseJsonFeed, writeJsonFeed } from "@moonfeed/jsonfeed/internal";
export * from "@moonfeed/opml";
export { parseRss, writeRss } from "@moonfeed/rss/internal";
