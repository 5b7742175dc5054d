export {
  checkSelectors,
  type JsonPaths,
  type KnownItem,
  type ScrapeOptions,
  type ScrapeSource,
  type Selectors,
  scrape,
  suggestSelectors,
} from "./internal.ts";
