export {
  type KnownItem,
  type Scrape,
  type ScrapeOptions,
  type ScrapeSource,
  SELECTOR_FIELDS,
  type SelectorField,
  type Selectors,
} from "./source.ts";
