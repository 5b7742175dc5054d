import type { DateTime } from "./feed.ts";

/** A transcript, or a file of captions. */
export interface Transcript {
  url: string;
  mimeType: string | null;
  /** `null` means the feed's language. */
  language: string | null;
  /** `"captions"` if the file has time codes, whatever its type. */
  rel: string | null;
}

/** A chapter, which lasts until the next one starts. */
export interface Chapter {
  startInSeconds: number | null;
  title: string | null;
  /** A page about it: `href`. */
  url: string | null;
  /** The URL of its picture. */
  image: string | null;
}

/** A part of an episode to use as a preview. */
export interface Soundbite {
  startInSeconds: number | null;
  durationInSeconds: number | null;
  title: string | null;
}

/** A trailer for a podcast, or for one of its seasons. */
export interface Trailer {
  url: string;
  title: string | null;
  mimeType: string | null;
  sizeInBytes: number | null;
  publishedAt: DateTime | null;
  season: number | null;
}

/** Artwork in one size and shape. */
export interface PodcastImage {
  url: string;
  /** It may be a video's. */
  mimeType: string | null;
  alt: string | null;
  /** As in CSS, such as `"16/9"`. */
  aspectRatio: string | null;
  /** In pixels. */
  width: number | null;
  /** In pixels. */
  height: number | null;
  /** What it is meant for, in lower case, such as `"artwork"` or `"banner"`. */
  purposes: string[];
}

/** Another version of an episode's media, or a companion to it. */
export interface AlternateEnclosure {
  mimeType: string | null;
  sizeInBytes: number | null;
  /** In bits per second. */
  bitrate: number | null;
  /** A video's, in pixels. */
  height: number | null;
  language: string | null;
  title: string | null;
  /** Versions of the same content share this. By default `"default"`, the enclosure's content. */
  rel: string;
  /** As in RFC 6381. */
  codecs: string | null;
  /** It is the same file as the enclosure. By default `false`; `null` if unreadable. */
  isDefault: boolean | null;
  /** The places to get the file from. */
  sources: EnclosureSource[];
  integrity: EnclosureIntegrity | null;
}

/** One place to get a file from: over HTTP, IPFS, BitTorrent or anything else. */
export interface EnclosureSource {
  url: string;
  /** The type of what is at `url`, where that is not the file itself: `contentType`. */
  mimeType: string | null;
}

/** A way to check that a file has not been changed. */
export interface EnclosureIntegrity {
  /** `"sri"` or `"pgp-signature"`. */
  type: string | null;
  value: string;
}
