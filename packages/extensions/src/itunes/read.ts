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
  type Text,
  textOf,
  titleText,
} from "@moonfeed/core/internal";
import type { Episode, Podcast, PodcastCommon, PodcastOwner } from "@moonfeed/model";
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
    readCommon(feed, reading, draft, podcast, podcast.categories, readPodcastTag);
    podcast.owner = readOwner(feed);
    podcast.newFeedUrl ??=
      feed.first("googleplay:new-feed-url", asUrl, reading) ?? feed.first("googleplay:newfeedurl", asUrl, reading);
  },
  item(item, reading, draft) {
    draft.podcast ??= blankEpisode();
    const { podcast } = draft;
    readCommon(item, reading, draft, podcast, null, readEpisodeTag);
    // Hosts write zero when they have not measured the file, as they do for its length.
    draft.durationInSeconds = podcast.durationInSeconds ||= null;
  },
};

function readPodcastTag(tag: Element, reading: Reading, podcast: Podcast): void {
  switch (tag.term.key) {
    case "itunes:type":
      podcast.type ??= asOneOf(TYPES, tag.take(), reading);
      break;
    case "itunes:complete":
      podcast.complete ??= asFlag(tag.take(), reading);
      if (podcast.complete !== null) podcast.completeSource = "itunes";
      break;
    case "itunes:new-feed-url":
      podcast.newFeedUrl ??= asUrl(tag.take(), reading);
  }
}

function readEpisodeTag(tag: Element, reading: Reading, episode: Episode): void {
  switch (tag.term.key) {
    case "itunes:duration":
      episode.durationInSeconds ??= asSeconds(tag.take(), reading);
      break;
    case "itunes:episodetype":
      episode.episodeType ??= asOneOf(EPISODE_TYPES, tag.take(), reading);
      break;
    case "itunes:episode":
      episode.episode ??= asAmount(tag.take(), reading);
      if (episode.episode !== null) episode.episodeSource = "itunes";
      break;
    case "itunes:season":
      episode.season ??= asCount(tag.take(), reading);
      if (episode.season !== null) episode.seasonSource = "itunes";
      break;
    case "itunes:order":
      episode.order ??= asCount(tag.take(), reading);
      break;
    case "itunes:isclosedcaptioned":
      episode.isClosedCaptioned ??= asFlag(tag.take(), reading);
  }
}

/**
 * Reads the tags that podcasts and episodes share, gives the others to `readOwn`, and fills in the model's own
 * fallbacks. Only podcasts keep `paths`.
 */
function readCommon<Own extends PodcastCommon>(
  element: Element,
  reading: Reading,
  draft: Draft,
  podcast: Own,
  paths: string[][] | null,
  readOwn: (tag: Element, reading: Reading, podcast: Own) => void,
): void {
  const categoryCount = draft.categories.length;
  let title: Text | null = null;
  let subtitle: Text | null = null;
  let keywords: string[] | null = null;
  for (const tag of element.children) {
    if (tag.name.binding.keyStart !== "itunes:") continue;
    switch (tag.term.key) {
      case "itunes:summary":
        draft.podcastSummary ??= asUntyped(tag.take());
        break;
      case "itunes:subtitle":
        subtitle ??= asUntyped(tag.take());
        break;
      case "itunes:title":
        title ??= asLoose(tag.take());
        break;
      case "itunes:author":
        podcast.author ??= asLabel(tag.take());
        break;
      case "itunes:explicit":
        podcast.explicit ??= asExplicit(tag.take(), reading);
        break;
      case "itunes:image":
        podcast.image ??= asImage(tag.take(), reading);
        break;
      case "itunes:keywords":
        keywords ??= asKeywords(tag.take());
        break;
      case "itunes:block":
        podcast.block ??= asFlag(tag.take(), reading);
        if (podcast.block !== null) podcast.blockSource = "itunes";
        break;
      case "itunes:category":
        addCategory(tag.take(), draft.categories, paths, NO_PATH);
        break;
      default:
        readOwn(tag, reading, podcast);
    }
  }
  podcast.title = titleText(title);
  podcast.subtitle = plainText(subtitle);
  if (keywords !== null) podcast.keywords = keywords;
  if (draft.authors.length === 0) {
    collect(draft.authors, element.all(podcast.author ? "itunes:author" : "googleplay:author"), asPerson, reading);
  }
  draft.title ??= title;
  draft.summary ??= draft.podcastSummary;
  readGooglePlay(element, reading, draft, podcast);
  if (draft.categories.length === categoryCount) {
    for (const category of element.all("googleplay:category")) addCategory(category, draft.categories, paths, NO_PATH);
  }
  draft.summary ??= subtitle;
  draft.image ??= podcast.image;
}

function readGooglePlay(element: Element, reading: Reading, draft: Draft, podcast: PodcastCommon): void {
  podcast.author ??= element.first("googleplay:author", asLabel);
  podcast.image ??= element.first("googleplay:image", asImage, reading);
  podcast.explicit ??= element.first("googleplay:explicit", asExplicit, reading);
  draft.summary ??= element.first("googleplay:description", asUntyped);
  const block = element.first("googleplay:block", asFlag, reading);
  if (podcast.block !== null) podcast.googleBlock = block;
  else if (block !== null) {
    podcast.block = block;
    podcast.blockSource = "googleplay";
  }
}

/** Adds the name of a category and of each in it to `names`, and the path to each innermost one to `paths`. */
function addCategory(category: Element, names: string[], paths: string[][] | null, path: string[]): void {
  const name = titleText(textOf(category.attribute("text") ?? category.leadingText, "unknown", category));
  const own = name ? [...path, name] : path;
  const count = paths?.length;
  if (name) names.push(name);
  // Each path repeats its parents, so a name too long to be a category's is nobody's parent.
  for (const inner of category.all(category.term.key))
    addCategory(inner, names, paths, name && name.length > 256 ? path : own);
  if (name && paths?.length === count) paths?.push(own);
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
  const usual = image.webUrl("href");
  if (usual !== null) return usual;
  const url = image.attribute("href") ?? image.attribute("url") ?? image.text("url");
  // A tag that was closed too soon leaves its attribute as its text.
  return reading.url(url ?? image.value()?.replace(/^href=["']?([^\s"'>]+).*/s, "$1"), image);
}

function asKeywords(element: Element): string[] | null {
  const text = asLabel(element);
  if (text === null) return null;
  return eachOnce(text.match(KEYWORD) ?? []);
}
