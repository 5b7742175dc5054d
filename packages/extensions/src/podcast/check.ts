import {
  addNew,
  type CheckedFeed,
  type CheckedItem,
  checkFeed,
  type Fields,
  isWebUrl,
  mediaTypeOf,
  quote,
} from "@moonfeed/core/internal";
import { htmlToText } from "@moonfeed/html";
import type { Attachment, Diagnostic, WritableFeed } from "@moonfeed/model";
import { artworkOf } from "../itunes/write.ts";
import { APPLE_CATEGORIES } from "./apple-categories.ts";
import { numbersOf } from "./tag-sources.ts";

// The requirements are those of Apple's "A Podcaster's Guide to RSS" and of PSP-1, the Podcast Standards Project's.

const MAX_DESCRIPTION_BYTES = 4000;
const MAX_TEXT_LENGTH = 255;
const ENCLOSURE_TYPES = ["audio/mpeg", "audio/x-m4a", "video/mp4", "video/x-m4v", "video/quicktime", "application/pdf"];
const ARTWORK_FILE = /^[^?#]*\.(?:jpe?g|png)(?:$|[?#])/i;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const LANGUAGE_TAG = /^[a-z]{2,3}(?:-[a-z\d]{2,8})*$/i;

/** The path of a field, and what is wrong with it. */
type Problem = [path: string, message: string];

/**
 * Warns of each requirement of Apple Podcasts and of PSP-1 that a feed misses, as far as that shows offline. It takes a
 * parsed feed, or one that is about to be written. Each warning's `path` names a field of the model.
 */
export function checkPodcast(input: WritableFeed): Diagnostic[] {
  const feed = checkFeed(input);
  return [...showProblems(feed), ...episodeProblems(feed)].map(([path, message]) => ({
    code: "PodcastRequirement",
    severity: "warning",
    message,
    path,
    line: null,
    column: null,
  }));
}

function* showProblems(feed: CheckedFeed): Iterable<Problem> {
  const { podcast, fields } = feed;
  const description = feed.descriptionHtml ?? feed.description;
  if ((fields.data.format ?? "rss") !== "rss" || /^[01]\./.test(String(fields.data.version)))
    yield ["format", "The feed is not RSS 2.0, which Apple and PSP-1 require"];
  if (feed.title === null) yield ["title", "The show has no <title>"];
  yield* overlong("title", feed.title, "The show's <title>");
  if (description === null) yield ["description", "The show has no <description>"];
  yield* oversized("description", description);
  if (feed.homePageUrl === null) yield ["homePageUrl", "The show has no <link>, which PSP-1 requires"];
  if (feed.feedUrl === null) yield ["feedUrl", 'The show has no <atom:link rel="self">, which PSP-1 requires'];
  yield* languageProblems(feed);
  const artwork = artworkOf(feed, feed);
  if (artwork === null) yield ["podcast.image", "The show has no artwork: add <itunes:image>"];
  yield* artworkProblems("podcast.image", artwork);
  if ((podcast?.boolean("explicit") ?? null) === null) {
    yield ["podcast.explicit", "The show has no <itunes:explicit> of true or false"];
  }
  yield* categoryProblems(podcast);
  yield* overlong("podcast.author", podcast?.string("author"), "<itunes:author>");
  const guid = podcast?.string("guid");
  if (guid && !UUID.test(guid)) yield ["podcast.guid", `The <podcast:guid> ${quote(guid)} is not a UUID`];
  if (feed.items.length === 0) yield ["items", "The show has no episode, and Apple requires one"];
}

function* languageProblems({ fields, language }: CheckedFeed): Iterable<Problem> {
  // A writer would mend `en_US`, but a feed that was read says it as it is.
  const written = fields.data.format ? fields.string("language") : language;
  if (written === null) yield ["language", "The show has no <language>"];
  else if (!isIsoLanguage(written)) {
    yield ["language", `The language ${quote(written)} is not an ISO 639 code, such as "en" or "en-us"`];
  }
}

function isIsoLanguage(tag: string): boolean {
  if (!LANGUAGE_TAG.test(tag)) return false;
  const [code = ""] = tag.split("-");
  // A runtime may know no name for a rare language of three letters, but knows all those of two.
  return (
    code.length === 3 || new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(code) !== undefined
  );
}

function* artworkProblems(path: string, url: string | null): Iterable<Problem> {
  if (url === null) return;
  if (!isWebUrl(url)) yield [path, `The artwork ${quote(url)} is not at an http or https address`];
  if (!ARTWORK_FILE.test(url)) yield [path, "The artwork must be JPEG or PNG, with a name that ends in .jpg or .png"];
}

function* categoryProblems(podcast: Fields | null): Iterable<Problem> {
  const paths = podcast?.list("categories", (list, index) => list.strings(index)) ?? [];
  if (paths.every((path) => path.length === 0)) yield ["podcast.categories", "The show has no <itunes:category>"];
  for (const [index, [category, subcategory, deeper]] of paths.entries()) {
    if (category === undefined) continue;
    const path = `podcast.categories[${index}]`;
    const subcategories = Object.hasOwn(APPLE_CATEGORIES, category) ? APPLE_CATEGORIES[category] : undefined;
    if (subcategories === undefined)
      yield [path, `${quote(category)} is not one of Apple's categories${hint(category)}`];
    else if (subcategory !== undefined && !subcategories.includes(subcategory)) {
      yield [path, `${quote(subcategory)} is not one of Apple's subcategories of ${category}${hint(subcategory)}`];
    } else if (deeper !== undefined) yield [path, `${quote(deeper)} is nested deeper than Apple's two levels`];
  }
}

/** Names the first of Apple's categories that starts with these letters, in any case. */
function hint(name: string): string {
  const paths = Object.entries(APPLE_CATEGORIES).flatMap(([top, inner]) => [
    [top],
    ...inner.map((each) => [top, each]),
  ]);
  const matches = paths.filter((path) => path.at(-1)?.toLowerCase().startsWith(name.toLowerCase()));
  const best = matches.find((path) => path.length === 1) ?? matches[0];
  return best === undefined ? "" : `. Did you mean ${best.join(" > ")}?`;
}

function* episodeProblems(feed: CheckedFeed): Iterable<Problem> {
  const isSerial = feed.podcast?.string("type") === "serial";
  const guids = new Set<string>();
  const files = new Set<string>();
  for (const [index, item] of feed.items.entries()) {
    const at = `items[${index}].`;
    const guid = guidOf(item);
    // Apps play the first enclosure, but pass over a picture.
    const fileIndex = Math.max(
      item.attachments.findIndex(({ mimeType }) => !mimeType?.startsWith("image/")),
      0,
    );
    const file = item.attachments[fileIndex];
    if (item.title === null) yield [`${at}title`, "The episode has no <title>"];
    yield* overlong(`${at}title`, item.title, "The episode's <title>");
    yield* oversized(`${at}summary`, descriptionOf(item));
    if (guid === null) yield [`${at}guid`, "The episode has no <guid>, which PSP-1 requires"];
    else if (!addNew(guids, guid)) yield [`${at}guid`, `An earlier episode has the guid ${quote(guid)} too`];
    if (file === undefined) yield [`${at}attachments`, "The episode has no <enclosure>"];
    else {
      const path = `${at}attachments[${fileIndex}].`;
      yield* enclosureProblems(path, file, feed.fields.data.format !== undefined);
      if (!addNew(files, file.url))
        yield [`${path}url`, "An earlier episode has the same enclosure, so Apple ignores this one"];
    }
    yield* artworkProblems(`${at}podcast.image`, artworkOf(item, feed));
    yield* numberProblems(`${at}podcast.`, item.podcast, isSerial);
    for (const [place, transcript] of (item.podcast?.objects("transcripts") ?? []).entries()) {
      if (transcript.data.mimeType !== null) continue;
      yield [`${at}podcast.transcripts[${place}].mimeType`, "The transcript has no type, which PSP-1 requires"];
    }
  }
}

/** What stands in `description`. An item that was read from that alone has it as its body, and as text for its summary. */
function descriptionOf({ summary, summaryHtml, contentHtml }: CheckedItem): string | null {
  const isBody = summary !== null && contentHtml !== null && htmlToText(contentHtml) === summary;
  return summaryHtml ?? (isBody ? contentHtml : summary);
}

/** A parsed item has an `id` whether or not the publisher gave a guid. One that is to be written gets its URL. */
function guidOf({ fields, id, url }: CheckedItem): string | null {
  return fields.data.guid === undefined ? (id ?? url) : fields.label("guid");
}

/** A writer takes a missing type from the file's name, which does not help a feed that `isParsed`. */
function* enclosureProblems(at: string, file: Attachment, isParsed: boolean): Iterable<Problem> {
  const type = isParsed ? file.mimeType : mediaTypeOf(file);
  if (!isWebUrl(file.url)) yield [`${at}url`, "The enclosure is not at an http or https address"];
  if (!ENCLOSURE_TYPES.includes(mediaTypeOf({ url: file.url, mimeType: null }))) {
    yield [`${at}url`, "The enclosure's name must end in .mp3, .m4a, .mp4, .m4v, .mov or .pdf"];
  }
  if (type === null) yield [`${at}mimeType`, "The enclosure has no type"];
  else if (!ENCLOSURE_TYPES.includes(type.toLowerCase())) {
    yield [`${at}mimeType`, `The enclosure's type ${quote(type)} is not one of ${ENCLOSURE_TYPES.join(", ")}`];
  }
  if (file.sizeInBytes === null)
    yield [`${at}sizeInBytes`, "The enclosure has no length: give the file's size in bytes"];
}

function* numberProblems(at: string, episode: Fields | null, isSerial: boolean): Iterable<Problem> {
  for (const key of ["episode", "season"] as const) {
    const numbers = episode && numbersOf(episode, key);
    const isRefused = numbers?.apple === null && /^(?:itunes|both)$/.test(String(episode?.data[`${key}Source`]));
    // A trailer or a bonus with no number belongs to the whole show, or to a season.
    const isNeeded = key === "episode" && isSerial && (episode?.string("episodeType") ?? "full") === "full";
    if (isRefused) yield [at + key, `<itunes:${key}> must be a whole number from 1`];
    else if (isNeeded && !numbers?.apple)
      yield [at + key, "An episode of a serial show needs an <itunes:episode> number"];
  }
}

function* overlong(path: string, text: string | null | undefined, what: string): Iterable<Problem> {
  // A character takes one or two units.
  if (text && [...text.slice(0, 2 * MAX_TEXT_LENGTH + 1)].length > MAX_TEXT_LENGTH) {
    yield [path, `${what} is longer than ${MAX_TEXT_LENGTH} characters`];
  }
}

function* oversized(path: string, description: string | null): Iterable<Problem> {
  const bytes = new TextEncoder().encode(description?.slice(0, MAX_DESCRIPTION_BYTES + 1)).length;
  if (bytes > MAX_DESCRIPTION_BYTES) yield [path, `The <description> is longer than ${MAX_DESCRIPTION_BYTES} bytes`];
}
