import {
  atomDate,
  type CheckedFeed,
  type CheckedItem,
  checkItem,
  type Fields,
  mediaTypeOf,
  type NamespaceWriter,
  rssDate,
} from "@moonfeed/core/internal";
import type { XmlWriter } from "@moonfeed/xmlmini/internal";
import { numbersOf } from "../podcast/tag-sources.ts";
import { oneOf, yesOrNo } from "../podcast/words.ts";
import { unlessDefault, writeLinks, writeRemoteItem, writeSharedTags } from "./write-tags.ts";

/** The Podcasting 2.0 namespace. */
export const podcastWriter: NamespaceWriter = {
  namespaces: { podcast: "https://podcastindex.org/namespace/1.0" },
  feed(xml, feed, writeItemContents) {
    const { podcast } = feed;
    if (podcast === null) return;
    writeShow(xml, podcast);
    writeSharedTags(xml, podcast);
    for (const live of podcast.objects("liveItems")) writeLiveItem(xml, live, feed, writeItemContents);
  },
  item(xml, { podcast }) {
    if (podcast === null) return;
    writeEpisode(xml, podcast);
    writeSharedTags(xml, podcast);
  },
};

function writeShow(xml: XmlWriter, podcast: Fields): void {
  xml.text("podcast:guid", podcast.string("guid"));
  xml.text("podcast:locked", yesOrNo(podcast.boolean("locked")), { owner: podcast.string("lockedOwner") });
  xml.text("podcast:medium", unlessDefault(podcast.string("medium"), "podcast"));
  for (const entry of podcast.objects("platformBlocks")) {
    xml.text("podcast:block", yesOrNo(entry.boolean("block") ?? true), { id: entry.string("platform") });
  }
  for (const trailer of podcast.objects("trailers")) writeTrailer(xml, trailer);
  writeRemoteItems(xml, "podcast:podroll", podcast.objects("podroll"));
  const publisher = podcast.object("publisher");
  if (publisher !== null) writeRemoteItems(xml, "podcast:publisher", [publisher]);
  for (const remote of podcast.objects("remoteItems")) writeRemoteItem(xml, remote);
  const frequency = podcast.object("updateFrequency");
  if (frequency !== null) {
    xml.text("podcast:updateFrequency", frequency.string("description") ?? "", {
      rrule: frequency.string("rrule"),
      dtstart: atomDate(frequency.date("startsAt")),
      complete: frequency.boolean("complete") || null,
    });
  }
  const usesPodping = podcast.boolean("usesPodping");
  if (usesPodping !== null) xml.empty("podcast:podping", { usesPodping });
}

function writeTrailer(xml: XmlWriter, trailer: Fields): void {
  const url = trailer.requiredUrl("url");
  if (url === null) return;
  const date = trailer.date("publishedAt");
  xml.text("podcast:trailer", trailer.string("title") ?? "", {
    url,
    pubdate: rssDate(date),
    length: trailer.count("sizeInBytes"),
    type: trailer.string("mimeType"),
    season: trailer.amount("season"),
  });
}

function writeRemoteItems(xml: XmlWriter, name: string, remotes: readonly Fields[]): void {
  if (remotes.length === 0) return;
  xml.open(name);
  for (const remote of remotes) writeRemoteItem(xml, remote);
  xml.close();
}

function writeLiveItem(xml: XmlWriter, live: Fields, feed: CheckedFeed, write: (item: CheckedItem) => void): void {
  xml.open("podcast:liveItem", {
    status: oneOf(live, "status", ["pending", "live", "ended"]),
    start: atomDate(live.date("startsAt")),
    end: atomDate(live.date("endsAt")),
  });
  write(checkItem(live, feed));
  xml.close();
}

function writeEpisode(xml: XmlWriter, episode: Fields): void {
  writeNumber(xml, "podcast:season", numbersOf(episode, "season").podcasting, "name", episode.string("seasonName"));
  writeNumber(
    xml,
    "podcast:episode",
    numbersOf(episode, "episode").podcasting,
    "display",
    episode.string("episodeName"),
  );
  for (const transcript of episode.objects("transcripts")) {
    const url = transcript.requiredUrl("url");
    if (url === null) continue;
    const type = mediaTypeOf({ url, mimeType: transcript.string("mimeType") });
    xml.empty("podcast:transcript", {
      url,
      type,
      language: transcript.language("language"),
      rel: transcript.string("rel"),
    });
  }
  const url = episode.url("chaptersUrl");
  if (url !== null)
    xml.empty("podcast:chapters", { url, type: episode.string("chaptersMimeType") ?? "application/json+chapters" });
  for (const soundbite of episode.objects("soundbites")) {
    xml.text("podcast:soundbite", soundbite.string("title") ?? "", {
      startTime: soundbite.amount("startInSeconds"),
      duration: soundbite.amount("durationInSeconds"),
    });
  }
  for (const enclosure of episode.objects("alternateEnclosures")) writeAlternateEnclosure(xml, enclosure);
  writeLinks(xml, "podcast:contentLink", "href", episode.objects("contentLinks"));
}

function writeNumber(
  xml: XmlWriter,
  name: string,
  number: number | null,
  attribute: string,
  label: string | null,
): void {
  if ((label ?? number) !== null) xml.text(name, number ?? "", { [attribute]: label });
}

function writeAlternateEnclosure(xml: XmlWriter, enclosure: Fields): void {
  xml.open("podcast:alternateEnclosure", {
    type: enclosure.string("mimeType"),
    length: enclosure.count("sizeInBytes"),
    bitrate: enclosure.amount("bitrate"),
    height: enclosure.amount("height"),
    lang: enclosure.language("language"),
    title: enclosure.string("title"),
    rel: unlessDefault(enclosure.string("rel"), "default"),
    codecs: enclosure.string("codecs"),
    default: enclosure.boolean("isDefault") || null,
  });
  for (const source of enclosure.objects("sources")) {
    const uri = source.requiredUrl("url");
    if (uri !== null) xml.empty("podcast:source", { uri, contentType: source.string("mimeType") });
  }
  const integrity = enclosure.object("integrity");
  if (integrity !== null)
    xml.empty("podcast:integrity", { type: integrity.string("type"), value: integrity.requiredString("value") });
  xml.close();
}
