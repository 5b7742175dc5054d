export { type FeedServer, type ServeOptions, serveFeeds } from "./internal.ts";
