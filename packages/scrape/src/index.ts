export { type ScrapeChanges, scrapeChanges } from "./changes.ts";
export type { Bookmark } from "./history.ts";
export { scrape } from "./scrape.ts";
export { checkSelectors } from "./selectors.ts";
export type { Harvest, KnownItem, PageToRead, ScrapeOptions, ScrapeSource, Selectors } from "./source.ts";
export { readPage } from "./walk.ts";
