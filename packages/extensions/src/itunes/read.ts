import {
  asLabel,
  asLoose,
  asPerson,
  asUntyped,
  asUrl,
  type BuiltInExtension,
  collect,
  type Draft,
  eachOnce,
  plainText,
  type Reading,
  textOf,
  titleText,
} from "@moonfeed/core/internal";
import type { PodcastCommon, PodcastOwner } from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";
import { blankEpisode, blankPodcast } from "../podcast/blank.ts";
import { asAmount, asCount, asExplicit, asFlag, asOneOf, asSeconds } from "../podcast/typed.ts";

const NO_PATH: string[] = [];
/** What stands between commas, trimmed. */
const KEYWORD = /[^\s,](?:[^,]*[^\s,])?/g;
const TYPES = ["episodic", "serial"] as const;
const EPISODE_TYPES = ["full", "trailer", "bonus"] as const;

/** Apple's podcast tags, and Google Play's, which say the same things and fill what Apple's leave empty. */
export const itunes: BuiltInExtension = {
  name: "itunes",
  namespaces: {
    itunes: "http://www.itunes.com/dtds/podcast-1.0.dtd",
    googleplay: "http://www.google.com/schemas/play-podcasts/1.0",
  },
  roles: {
    text: "itunes:title itunes:summary itunes:subtitle itunes:author googleplay:description",
    empty: "itunes:image itunes:category",
    groups: { "itunes:owner": "itunes:name itunes:email" },
  },
  feed(feed, reading, draft) {
    draft.podcast ??= blankPodcast();
    const { podcast } = draft;
    readCommon(feed, reading, draft, podcast, podcast.categories);
    podcast.owner = readOwner(feed);
    podcast.type = feed.first("itunes:type", (type) => asOneOf(TYPES, type, reading));
    podcast.complete = feed.first("itunes:complete", asFlag, reading);
    if (podcast.complete !== null) podcast.completeSource = "itunes";
    podcast.newFeedUrl =
      feed.first("itunes:new-feed-url", asUrl, reading) ??
      feed.first("googleplay:new-feed-url", asUrl, reading) ??
      feed.first("googleplay:newfeedurl", asUrl, reading);
  },
  item(item, reading, draft) {
    draft.podcast ??= blankEpisode();
    const { podcast } = draft;
    readCommon(item, reading, draft, podcast, null);
    // Hosts write zero when they have not measured the file, as they do for its length.
    draft.durationInSeconds = podcast.durationInSeconds = item.first("itunes:duration", asSeconds, reading) || null;
    podcast.episode = item.first("itunes:episode", asAmount, reading);
    podcast.season = item.first("itunes:season", asCount, reading);
    if (podcast.episode !== null) podcast.episodeSource = "itunes";
    if (podcast.season !== null) podcast.seasonSource = "itunes";
    podcast.order = item.first("itunes:order", asCount, reading);
    podcast.isClosedCaptioned = item.first("itunes:isclosedcaptioned", asFlag, reading);
    podcast.episodeType = item.first("itunes:episodetype", asEpisodeType, reading);
  },
};

/** Fills in what podcasts and episodes share, and the model's own fallbacks. Only podcasts keep `paths`. */
function readCommon(
  element: Element,
  reading: Reading,
  draft: Draft,
  podcast: PodcastCommon,
  paths: string[][] | null,
): void {
  const title = element.first("itunes:title", asLoose);
  const subtitle = element.first("itunes:subtitle", asUntyped);
  const author = element.first("itunes:author", asLabel);

  podcast.title = titleText(title);
  podcast.subtitle = plainText(subtitle);
  podcast.author = author ?? element.first("googleplay:author", asLabel);
  podcast.image =
    element.first("itunes:image", asImage, reading) ?? element.first("googleplay:image", asImage, reading);
  podcast.explicit =
    element.first("itunes:explicit", asExplicit, reading) ?? element.first("googleplay:explicit", asExplicit, reading);
  readBlocks(element, reading, podcast);
  podcast.keywords = element.first("itunes:keywords", asKeywords) ?? podcast.keywords;

  draft.title ??= title;
  draft.podcastSummary = element.first("itunes:summary", asUntyped);
  draft.summary ??= draft.podcastSummary ?? element.first("googleplay:description", asUntyped) ?? subtitle;
  draft.image ??= podcast.image;
  if (draft.authors.length === 0) {
    collect(draft.authors, element.all(author ? "itunes:author" : "googleplay:author"), asPerson, reading);
  }
  const count = draft.categories.length;
  addCategories(element, "itunes:category", draft.categories, paths, NO_PATH);
  if (draft.categories.length === count)
    addCategories(element, "googleplay:category", draft.categories, paths, NO_PATH);
}

function readBlocks(element: Element, reading: Reading, podcast: PodcastCommon): void {
  const apple = element.first("itunes:block", asFlag, reading);
  const google = element.first("googleplay:block", asFlag, reading);
  podcast.block = apple ?? google;
  if (podcast.block !== null) podcast.blockSource = apple === null ? "googleplay" : "itunes";
  if (apple !== null) podcast.googleBlock = google;
}

/** Adds each category's name to `names`, and the path to each innermost one to `paths`. */
function addCategories(parent: Element, key: string, names: string[], paths: string[][] | null, path: string[]): void {
  for (const category of parent.all(key)) {
    const name = titleText(textOf(category.attribute("text") ?? category.leadingText, "unknown", category));
    const inner = name ? [...path, name] : path;
    const count = paths?.length;
    if (name) names.push(name);
    // Each path repeats its parents, so a name too long to be a category's is nobody's parent.
    addCategories(category, key, names, paths, name && name.length > 256 ? path : inner);
    if (name && paths?.length === count) paths?.push(inner);
  }
}

function readOwner(feed: Element): PodcastOwner | null {
  const owner = feed.child("itunes:owner");
  const bare = owner?.children.length === 0 ? asPerson(owner) : null;
  const google = feed.first("googleplay:owner", asPerson);
  // Some leave the prefix off the children.
  const name =
    owner?.first("itunes:name", asLabel) ?? owner?.first("name", asLabel) ?? bare?.name ?? google?.name ?? null;
  const email =
    owner?.text("itunes:email") ??
    owner?.text("email") ??
    bare?.email ??
    feed.text("itunes:email") ??
    google?.email ??
    feed.text("googleplay:email");
  return name || email ? { name, email } : null;
}

function asImage(image: Element, reading: Reading): string | null {
  const url = image.attribute("href") ?? image.attribute("url") ?? image.text("url");
  // A tag that was closed too soon leaves its attribute as its text.
  return reading.url(url ?? image.value()?.replace(/^href=["']?([^\s"'>]+).*/s, "$1"), image);
}

function asKeywords(element: Element): string[] | null {
  const text = asLabel(element);
  if (text === null) return null;
  return eachOnce(text.match(KEYWORD) ?? []);
}

function asEpisodeType(element: Element, reading: Reading) {
  return asOneOf(EPISODE_TYPES, element, reading);
}
