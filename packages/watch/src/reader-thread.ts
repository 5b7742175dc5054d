// What a worker thread runs. The manifest names its built file as `#reader-thread`.
export { readAndCompare } from "./check/read-feed.ts";
export { readArticlePage, readWebPage } from "./check/read-page.ts";
