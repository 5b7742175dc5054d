import type { Attachment, Feed, FeedItem, Person } from "@moonfeed/model";
import type { Command } from "commander";
import { addReadFlags, examples, inputArgument, type ReadFlags } from "../flags.ts";
import { withInput } from "../input.ts";
import { printFeedJson } from "../output.ts";
import { readFeed } from "../read-feed.ts";

/** Declares `moonfeed normalize`. */
export function addNormalize(program: Command): void {
  addReadFlags(program.command("normalize"))
    .description("print a compact JSON record, with the same keys for every format")
    .addArgument(inputArgument())
    .addHelpText(
      "after",
      examples("moonfeed normalize feed.xml", "moonfeed normalize --limit 3 feed.xml | jq -r '.items[].url'"),
    )
    .action((feed: string, flags: ReadFlags) =>
      withInput(feed, async (input) => printFeedJson(feedRecord(await readFeed(input, flags)))),
    );
}

// Scripts rely on these keys and their order.
function feedRecord(feed: Feed) {
  return {
    title: feed.title,
    description: feed.description,
    home_page_url: feed.homePageUrl,
    feed_url: feed.feedUrl,
    language: feed.language,
    updated: feed.updated,
    updated_unix: feed.updatedAt?.unixSeconds ?? null,
    authors: feed.authors.map(authorRecord),
    categories: feed.categories,
    items: feed.items.map(itemRecord),
  };
}

function itemRecord(item: FeedItem) {
  return {
    id: item.id,
    title: item.title,
    url: item.url,
    external_url: item.externalUrl,
    language: item.language,
    summary: item.summary,
    content_text: item.contentText,
    content_html: item.contentHtml,
    published: item.published,
    published_unix: item.publishedAt?.unixSeconds ?? null,
    updated: item.updated,
    updated_unix: item.updatedAt?.unixSeconds ?? null,
    authors: item.authors.map(authorRecord),
    categories: item.categories,
    attachments: item.attachments.map(attachmentRecord),
  };
}

/** The record has no key for an address, and RSS authors often have nothing else: it stands in for the name. */
function authorRecord({ name, email, url, avatar }: Person) {
  return { name: name ?? email, url, avatar };
}

function attachmentRecord({ url, mimeType, title, sizeInBytes, durationInSeconds }: Attachment) {
  return { url, mime_type: mimeType, title, size_in_bytes: sizeInBytes, duration_in_seconds: durationInSeconds };
}
