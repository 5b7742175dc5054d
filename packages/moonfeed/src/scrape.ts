export {
  type Bookmark,
  checkSelectors,
  type KnownItem,
  type ScrapeChanges,
  type ScrapeOptions,
  type ScrapeSource,
  type Selectors,
  scrape,
  scrapeChanges,
} from "@moonfeed/scrape";
