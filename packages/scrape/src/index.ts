export { type ScrapeChanges, scrapeChanges } from "./changes.ts";
export type { Bookmark } from "./history.ts";
export { scrape } from "./scrape.ts";
export { checkSelectors } from "./selectors.ts";
export type { KnownItem, ScrapeOptions, ScrapeSource, Selectors } from "./source.ts";
