// What other MoonFeed packages need. Only the names in `index.ts` are promised to users.
export { type Article, type ArticlePage, articleUrlOf, fetchArticlePage, readArticle, withArticle } from "./article.ts";
export { checkQueries, checkSelectors } from "./check-source.ts";
export { fullIdOf } from "./identity.ts";
export { readPrintedItems } from "./printed-items.ts";
export { findsNothing, readPage } from "./read-page.ts";
export { runProcess } from "./run-process.ts";
export { scrape } from "./scrape.ts";
export { type ScrapedPage, scrapePages } from "./scrape-pages.ts";
export type {
  FieldCounts,
  JsonPaths,
  KnownItem,
  PageResult,
  PageToRead,
  PagingOptions,
  ScrapeOptions,
  ScrapeSource,
  Selectors,
} from "./source.ts";
export { type Suggestion, suggestSelectors, suggestSource } from "./suggest/suggest.ts";
