export { checkServeOptions, type FeedServer, type ServeOptions, serveFeeds } from "./serve.ts";
