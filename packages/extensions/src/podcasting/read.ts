import { type BuiltInExtension, collect, type Draft, type Reading, urlIn } from "@moonfeed/core/internal";
import type { Episode, PodcastCommon } from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";
import { PODCASTING_URIS } from "../namespace-uris.ts";
import { blankEpisode, blankPodcast } from "../podcast/blank.ts";
import { asAmount, asCount, asFlag } from "../podcast/typed.ts";
import {
  addSrcset,
  readAlternateEnclosure,
  readImage,
  readSoundbite,
  readTrailer,
  readTranscript,
} from "./read-media.ts";
import {
  asMedium,
  readBlock,
  readChat,
  readLicense,
  readLink,
  readLocation,
  readPerson,
  readRemoteItem,
  readSocialInteraction,
  readTxt,
  readUpdateFrequency,
} from "./read-tags.ts";
import { readValue } from "./read-value.ts";

/** Podcasting 2.0, but for its live items. It runs after iTunes. */
export const podcasting: BuiltInExtension = {
  name: "podcasting",
  namespaces: { podcast: PODCASTING_URIS },
  roles: {
    groups: {
      "podcast:alternateenclosure": "podcast:source podcast:integrity",
      "podcast:value": "podcast:valuerecipient podcast:valuetimesplit",
      "podcast:valuetimesplit": "podcast:valuerecipient podcast:remoteitem",
      "podcast:podroll": "podcast:remoteitem",
      "podcast:publisher": "podcast:remoteitem",
    },
  },
  feed(feed, reading, draft) {
    draft.podcast ??= blankPodcast();
    const { podcast } = draft;
    readCommon(feed, reading, draft, podcast);
    podcast.guid = feed.text("podcast:guid");
    podcast.locked = feed.first("podcast:locked", asFlag, reading);
    podcast.lockedOwner = feed.child("podcast:locked")?.attribute("owner") ?? null;
    podcast.medium = asMedium(feed.text("podcast:medium"));
    podcast.updateFrequency = feed.first("podcast:updatefrequency", readUpdateFrequency, reading);
    podcast.complete ??= podcast.updateFrequency?.complete || null;
    if (podcast.complete !== null) podcast.completeSource ??= "podcast";
    podcast.usesPodping = feed.first("podcast:podping", (podping) => asFlag(podping, reading, "usespodping", true));
    podcast.publisher = feed.child("podcast:publisher")?.first("podcast:remoteitem", readRemoteItem, reading) ?? null;
    for (const podroll of feed.all("podcast:podroll")) {
      collect(podcast.podroll, podroll.all("podcast:remoteitem"), readRemoteItem, reading);
    }
    collect(podcast.remoteItems, feed.all("podcast:remoteitem"), readRemoteItem, reading);
    collect(podcast.trailers, feed.all("podcast:trailer"), readTrailer, reading);
    collect(podcast.platformBlocks, feed.all("podcast:block"), readBlock, reading);
    podcast.block ??= podcast.platformBlocks.find(({ platform }) => platform === null)?.block ?? null;
    if (podcast.block !== null) podcast.blockSource ??= "podcast";
  },
  item(item, reading, draft) {
    draft.podcast ??= blankEpisode();
    const { podcast } = draft;
    const chapters = item.child("podcast:chapters");
    readCommon(item, reading, draft, podcast);
    preferNumber(podcast, "episode", "appleEpisode", item.first("podcast:episode", asAmount, reading));
    podcast.episodeName = item.child("podcast:episode")?.attribute("display") ?? null;
    preferNumber(podcast, "season", "appleSeason", item.first("podcast:season", asCount, reading));
    podcast.seasonName = item.child("podcast:season")?.attribute("name") ?? null;
    podcast.chaptersUrl = chapters && urlIn(chapters, reading, "url");
    podcast.chaptersMimeType = podcast.chaptersUrl && (chapters as Element).attribute("type");
    collect(podcast.transcripts, item.all("podcast:transcript"), readTranscript, reading);
    collect(podcast.soundbites, item.all("podcast:soundbite"), readSoundbite, reading);
    collect(podcast.alternateEnclosures, item.all("podcast:alternateenclosure"), readAlternateEnclosure, reading);
    collect(podcast.contentLinks, item.all("podcast:contentlink"), readLink, reading);
  },
};

/** This namespace's number wins over Apple's: it may have a fraction, and the name belongs to it. */
function preferNumber(
  episode: Episode,
  key: "episode" | "season",
  appleKey: "appleEpisode" | "appleSeason",
  number: number | null,
): void {
  if (number === null) return;
  const isSame = number === episode[key];
  episode[`${key}Source`] = isSame ? "both" : "podcast";
  episode[appleKey] = isSame ? null : episode[key];
  episode[key] = number;
}

function readCommon(element: Element, reading: Reading, draft: Draft, podcast: PodcastCommon): void {
  podcast.license = element.first("podcast:license", readLicense, reading);
  podcast.chat = element.first("podcast:chat", readChat);
  collect(podcast.persons, element.all("podcast:person"), readPerson, reading);
  collect(podcast.funding, element.all("podcast:funding"), readLink, reading);
  collect(podcast.locations, element.all("podcast:location"), readLocation, reading);
  collect(podcast.values, element.all("podcast:value"), readValue, reading);
  collect(podcast.socialInteractions, element.all("podcast:socialinteract"), readSocialInteraction, reading);
  collect(podcast.txt, element.all("podcast:txt"), readTxt, reading);
  collect(podcast.images, element.all("podcast:image"), readImage, reading);
  for (const images of element.all("podcast:images")) addSrcset(podcast.images, images, reading);
  for (const { url, mimeType, purposes } of podcast.images) {
    if (!mimeType?.startsWith("video") && (purposes.length === 0 || purposes.includes("artwork"))) draft.image ??= url;
  }
}
