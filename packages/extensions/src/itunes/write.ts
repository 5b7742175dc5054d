import {
  type CheckedCommon,
  type CheckedFeed,
  type Fields,
  isWebUrl,
  type NamespaceWriter,
  untypedText,
} from "@moonfeed/core/internal";
import type { XmlWriter } from "@moonfeed/xmlmini/internal";
import { appleComplete, blocksOf, numbersOf } from "../podcast/tag-sources.ts";
import { oneOf, yesOrNo } from "../podcast/words.ts";

/** Apple has two levels. This is only to keep a made-up path from nesting without end. */
const MAX_CATEGORY_DEPTH = 32;

/** Apple's podcast tags, and Google Play's block. */
export const itunesWriter: NamespaceWriter = {
  namespaces: {
    itunes: "http://www.itunes.com/dtds/podcast-1.0.dtd",
    googleplay: "http://www.google.com/schemas/play-podcasts/1.0",
  },
  feed(xml, feed) {
    const { podcast } = feed;
    if (podcast === null) return;
    // Apple shows this and no other author. A parsed podcast that had none says so with `null`.
    const author = podcast.data.author === undefined ? (feed.authors[0]?.name ?? null) : podcast.string("author");
    writeCommon(xml, podcast, author, podcast.base);
    writeImage(xml, artworkOf(feed, feed));
    writeOwner(xml, podcast.object("owner"));
    for (const path of podcast.list("categories", checkCategory)) writeCategory(xml, path, 0);
    xml.text("itunes:type", oneOf(podcast, "type", ["episodic", "serial"]));
    xml.text("itunes:complete", yesOrNo(appleComplete(podcast), "Yes", "No"));
    xml.text("itunes:new-feed-url", podcast.url("newFeedUrl"));
  },
  writesPlainItems: true,
  item(xml, item, feed) {
    const { podcast, attachments } = item;
    xml.text("itunes:duration", podcast?.count("durationInSeconds") ?? attachments[0]?.durationInSeconds);
    writeImage(xml, artworkOf(item, feed));
    if (podcast === null) return;
    writeCommon(xml, podcast, podcast.string("author"), isWebUrl(item.url) ? item.url : podcast.base);
    xml.text("itunes:season", numbersOf(podcast, "season").apple);
    xml.text("itunes:episode", numbersOf(podcast, "episode").apple);
    xml.text("itunes:episodeType", oneOf(podcast, "episodeType", ["full", "trailer", "bonus"]));
    xml.text("itunes:order", podcast.count("order"));
    xml.text("itunes:isClosedCaptioned", yesOrNo(podcast.boolean("isClosedCaptioned"), "Yes", "No"));
  },
};

/** The `itunes:image` of a podcast or episode: its own, or its `image` if the key is left out. */
export function artworkOf({ podcast, image }: CheckedCommon, feed: CheckedFeed): string | null {
  if (podcast === null) return feed.podcast === null ? null : image;
  return podcast.data.image === undefined ? image : podcast.url("image");
}

function writeCommon(xml: XmlWriter, podcast: Fields, author: string | null, base: string | null): void {
  const { title, subtitle, summary, summaryHtml, keywords } = podcast.data;
  const html = podcast.asHtml(summaryHtml, "summaryHtml", base);
  const blocks = blocksOf(podcast);
  xml.text("itunes:title", untypedText(podcast.asString(title, "title")));
  xml.text("itunes:subtitle", untypedText(podcast.asString(subtitle, "subtitle")));
  if (html === null) xml.text("itunes:summary", untypedText(podcast.asString(summary, "summary")));
  else xml.cdata("itunes:summary", html);
  xml.text("itunes:author", untypedText(author));
  xml.text("itunes:explicit", podcast.boolean("explicit"));
  xml.text("itunes:block", yesOrNo(blocks.apple, "Yes", "No"));
  xml.text("googleplay:block", yesOrNo(blocks.google));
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
