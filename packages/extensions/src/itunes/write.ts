import { type CheckedCommon, type CheckedFeed, type Fields, type NamespaceWriter, untypedText } from "@moonfeed/core";
import type { XmlWriter } from "@moonfeed/xmlmini";
import { oneOf, yesOrNo } from "../podcast/words.ts";

/** Apple has two levels. This is only to keep a made-up path from nesting without end. */
const MAX_CATEGORY_DEPTH = 32;

/** Apple's podcast tags. */
export const itunesWriter: NamespaceWriter = {
  namespaces: { itunes: "http://www.itunes.com/dtds/podcast-1.0.dtd" },
  feed(xml, feed) {
    const { podcast } = feed;
    if (podcast === null) return;
    // Apple shows this and no other author. A parsed podcast that had none says so with `null`.
    const author = podcast.data.author === undefined ? (feed.authors[0]?.name ?? null) : podcast.string("author");
    writeCommon(xml, podcast, author);
    writeImage(xml, artworkOf(feed, feed));
    writeOwner(xml, podcast.object("owner"));
    for (const path of podcast.list("categories", checkCategory)) writeCategory(xml, path, 0);
    xml.text("itunes:type", oneOf(podcast, "type", ["episodic", "serial"]));
    xml.text("itunes:complete", yesOrNo(podcast.boolean("complete"), "Yes", "No"));
    xml.text("itunes:new-feed-url", podcast.url("newFeedUrl"));
  },
  item(xml, item, feed) {
    const { podcast, attachments } = item;
    xml.text("itunes:duration", podcast?.amount("durationInSeconds") ?? attachments[0]?.durationInSeconds);
    writeImage(xml, artworkOf(item, feed));
    if (podcast === null) return;
    writeCommon(xml, podcast, podcast.string("author"));
    xml.text("itunes:season", countedFromOne(podcast.amount("season")));
    xml.text("itunes:episode", countedFromOne(podcast.amount("episode")));
    xml.text("itunes:episodeType", oneOf(podcast, "episodeType", ["full", "trailer", "bonus"]));
  },
};

/** The `itunes:image` of a podcast or episode: its own, or its `image` if the key is left out. */
export function artworkOf({ podcast, image }: CheckedCommon, feed: CheckedFeed): string | null {
  if (podcast === null) return feed.podcast === null ? null : image;
  return podcast.data.image === undefined ? image : podcast.url("image");
}

/** A season's or episode's number, if it is one that Apple takes. */
export function countedFromOne(number: number | null): number | null {
  return Number.isInteger(number) && number !== 0 ? number : null;
}

function writeCommon(xml: XmlWriter, podcast: Fields, author: string | null): void {
  const { title, subtitle, keywords } = podcast.data;
  xml.text("itunes:title", untypedText(podcast.asString(title, "title")));
  xml.text("itunes:subtitle", untypedText(podcast.asString(subtitle, "subtitle")));
  xml.text("itunes:author", untypedText(author));
  xml.text("itunes:explicit", podcast.boolean("explicit"));
  xml.text("itunes:block", yesOrNo(podcast.boolean("block"), "Yes", "No"));
  if (keywords) xml.text("itunes:keywords", untypedText(podcast.strings("keywords").join(",") || null));
}

function writeImage(xml: XmlWriter, href: string | null): void {
  if (href !== null) xml.empty("itunes:image", { href });
}

function writeOwner(xml: XmlWriter, owner: Fields | null): void {
  if (owner === null) return;
  xml.open("itunes:owner");
  xml.text("itunes:name", untypedText(owner.string("name")));
  xml.text("itunes:email", owner.string("email"));
  xml.close();
}

function checkCategory(categories: Fields, index: number): string[] {
  const path = categories.strings(index);
  if (path.length <= MAX_CATEGORY_DEPTH) return path;
  return categories.refuse("LimitExceeded", index, `is more than ${MAX_CATEGORY_DEPTH} levels deep`);
}

function writeCategory(xml: XmlWriter, path: readonly string[], depth: number): void {
  if (depth >= path.length) return;
  xml.open("itunes:category", { text: path[depth] });
  writeCategory(xml, path, depth + 1);
  xml.close();
}
