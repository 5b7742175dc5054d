import { parse, writeFeed } from "@moonfeed/detect";
import { editFeed } from "@moonfeed/edit";

const text: string = editFeed("", (feed) => {
  feed.updatedAt = new Date();
  feed.authors.push("Name <name@example.org>");
  feed.podcast = { explicit: true };
  feed.stylesheets = [{ href: "feed.xsl" }];
  feed.items = [{ title: "New" }, ...feed.items.map((item) => ({ ...item, title: null })), ...parse("").items];
  feed.items.sort((a, b) => (a.publishedAt?.unixSeconds ?? 0) - (b.publishedAt?.unixSeconds ?? 0));
  feed.items.splice(1, 1, { title: "New", publishedAt: "2024-03-05" });
  for (const item of feed.items) {
    item.categories = [...item.categories.map((name) => name.toLowerCase()), { name: "moon", domain: "urn:tags" }];
    item.attachments.push({ url: "/1.mp3" });
    if (item.podcast) item.podcast.season = 2;
  }
  writeFeed(feed, "atom");
  // @ts-expect-error The format cannot be changed in place.
  feed.format = "atom";
  // @ts-expect-error Another library's key.
  feed.items.push({ link: "/1" });
});

new Response(editFeed(new TextEncoder().encode(text), (feed) => feed.items.pop()));
