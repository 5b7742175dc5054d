import { asLabel, collect, type Reading, urlIn, wholeNumber } from "@moonfeed/core/internal";
import type {
  AlternateEnclosure,
  EnclosureIntegrity,
  EnclosureSource,
  PodcastImage,
  Soundbite,
  Trailer,
  Transcript,
} from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";
import { asAmount, asCount, asFlag, asSeconds, lowerCase } from "../podcast/typed.ts";

/** As in HTML, a URL may hold commas, so it ends at white space, and its descriptor at the next comma. */
const SRCSET_ENTRY = /([^\s,](?:\S*[^\s,])?)(?:\s+(\d+)w|\s[^,]*)?/g;

/** `podcast:transcript`. */
export function readTranscript(transcript: Element, reading: Reading): Transcript | null {
  const url = urlIn(transcript, reading, "url");
  if (url === null) return null;
  return {
    url,
    mimeType: transcript.attribute("type"),
    language: transcript.attribute("language"),
    rel: lowerCase(transcript, "rel"),
  };
}

/** `podcast:soundbite`. */
export function readSoundbite(soundbite: Element, reading: Reading): Soundbite | null {
  if (soundbite.attributes.length === 0) return null;
  return {
    startInSeconds: asSeconds(soundbite, reading, "starttime"),
    durationInSeconds: asSeconds(soundbite, reading, "duration"),
    title: asLabel(soundbite),
  };
}

/** `podcast:trailer`. */
export function readTrailer(trailer: Element, reading: Reading): Trailer | null {
  const url = urlIn(trailer, reading, "url");
  if (url === null) return null;
  return {
    url,
    title: asLabel(trailer),
    mimeType: trailer.attribute("type"),
    sizeInBytes: asCount(trailer, reading, "length") || null,
    publishedAt: reading.date(trailer.attribute("pubdate"), trailer),
    season: asCount(trailer, reading, "season"),
  };
}

/** `podcast:image`. */
export function readImage(image: Element, reading: Reading): PodcastImage | null {
  const url = urlIn(image, reading, "href");
  if (url === null) return null;
  return {
    url,
    mimeType: image.attribute("type"),
    alt: image.attribute("alt"),
    aspectRatio: image.attribute("aspect-ratio"),
    width: asCount(image, reading, "width"),
    height: asCount(image, reading, "height"),
    purposes: lowerCase(image, "purpose")?.split(/\s+/) ?? [],
  };
}

/** Adds the entries of `podcast:images`. */
export function addSrcset(images: PodcastImage[], element: Element, reading: Reading): void {
  for (const [, written, width = null] of element.attribute("srcset")?.matchAll(SRCSET_ENTRY) ?? []) {
    const url = reading.url(written, element);
    if (url === null) continue;
    images.push({
      url,
      mimeType: null,
      alt: null,
      aspectRatio: null,
      width: wholeNumber(width),
      height: null,
      purposes: [],
    });
  }
}

/** `podcast:alternateEnclosure`. */
export function readAlternateEnclosure(enclosure: Element, reading: Reading): AlternateEnclosure | null {
  const sources = collect([], enclosure.all("podcast:source"), readSource, reading);
  if (sources.length === 0) return null;
  return {
    mimeType: enclosure.attribute("type"),
    sizeInBytes: asCount(enclosure, reading, "length") || null,
    bitrate: asAmount(enclosure, reading, "bitrate") || null,
    height: asCount(enclosure, reading, "height") || null,
    language: enclosure.attribute("lang"),
    title: enclosure.attribute("title"),
    rel: enclosure.attribute("rel") ?? "default",
    codecs: enclosure.attribute("codecs"),
    isDefault: asFlag(enclosure, reading, "default", false),
    sources,
    integrity: enclosure.first("podcast:integrity", readIntegrity),
  };
}

function readSource(source: Element, reading: Reading): EnclosureSource | null {
  const url = urlIn(source, reading, "uri") ?? urlIn(source, reading, "url");
  return url === null ? null : { url, mimeType: source.attribute("contenttype") };
}

function readIntegrity(integrity: Element): EnclosureIntegrity | null {
  const value = integrity.attribute("value");
  return value === null ? null : { type: lowerCase(integrity, "type"), value };
}
