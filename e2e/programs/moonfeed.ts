import { type Feed, FeedError, parse } from "moonfeed";
import { fetchFeed } from "moonfeed/fetch";
import { scrape } from "moonfeed/scrape";
import { openWatcher } from "moonfeed/watch";

const feed: Feed = parse("<rss><channel><title>News</title></channel></rss>");
// @ts-expect-error The types are real ones.
[fetchFeed, scrape, openWatcher][0] satisfies string;
fetchFeed("no address").catch((error: FeedError) => {
  console.log(feed.title, error instanceof FeedError, error.code, typeof scrape, typeof openWatcher);
});
