// What other MoonFeed packages need. Only the names in `index.ts` are promised to users.
export { checkServeOptions, type FeedServer, type ServeOptions, serveFeeds } from "./serve.ts";
