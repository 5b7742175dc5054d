import type { DateTime, Person } from "./feed.ts";

/** The entries of `extensions` that MoonFeed itself fills in. Each is present only where the source has such data. */
export interface VendorData {
  /** Media RSS. */
  media?: Media;
  youtube?: YouTube;
  googleDocs?: GoogleDocs;
  comments?: Comments;
  geo?: GeoPoint;
  /** On a feed only. */
  history?: FeedHistory;
  /** On a feed only. */
  tombstones?: Tombstone[];
  /** On a feed only. */
  syndication?: Syndication;
  /** Only with the `unknownElements` extension. */
  unknown?: UnknownElement[];
  /** Only with the `unknownElements` extension. */
  markup?: KeptMarkup;
}

/** What Media RSS says at one level. It holds for the groups and renditions inside too, unless they say otherwise. */
export interface MediaDetails {
  title: string | null;
  description: string | null;
  /** The page that plays the media. */
  playerUrl: string | null;
  /** The audience, such as `nonadult` or `pg`: the first of `ratings`. */
  rating: string | null;
  ratings: MediaRating[];
  keywords: string[];
  categories: string[];
  /** In order of importance. */
  thumbnails: MediaThumbnail[];
  credits: MediaCredit[];
}

/** The Media RSS elements of an item or a feed. */
export interface Media extends MediaDetails {
  groups: MediaGroup[];
  /** Those that stand in no group. */
  renditions: MediaRendition[];
}

/** A `media:group`: one work in several renditions. */
export interface MediaGroup extends MediaDetails {
  renditions: MediaRendition[];
}

/** A `media:content`: one file or stream. */
export interface MediaRendition extends MediaDetails {
  /** `null` where there is only a player. */
  url: string | null;
  mimeType: string | null;
  /** Such as `image`, `audio` or `video`: as declared, else from the media type or the file's name. */
  medium: string | null;
  sizeInBytes: number | null;
  durationInSeconds: number | null;
  /** Kilobits a second. */
  bitrate: number | null;
  /** Frames a second. */
  framerate: number | null;
  /** Thousands of samples a second. */
  samplingRate: number | null;
  channels: number | null;
  /** In pixels. */
  width: number | null;
  /** In pixels. */
  height: number | null;
  language: string | null;
  /** `full`, `sample` or `nonstop`. */
  expression: string;
  /** It is the one to use from its group. */
  isDefault: boolean;
}

/** A `media:thumbnail`. Its size is in pixels. */
export interface MediaThumbnail {
  url: string;
  width: number | null;
  height: number | null;
}

/** A `media:rating`. */
export interface MediaRating {
  value: string;
  /** Such as `urn:mpaa`. Where it is `null`, Media RSS assumes `urn:simple`. */
  scheme: string | null;
}

/** A `media:credit`: who or what had a part in the work. */
export interface MediaCredit {
  name: string;
  /** Such as `producer`. */
  role: string | null;
  /** The list that the role is from. Where it is `null`, Media RSS assumes `urn:ebu`. */
  scheme: string | null;
}

/** A YouTube video, channel or playlist. */
export interface YouTube {
  videoId: string | null;
  channelId: string | null;
  playlistId: string | null;
  views: number | null;
  /** The average, from 1 to 5; `null` if nobody has rated the video. */
  rating: number | null;
  ratingCount: number | null;
}

/** A file in a Google Docs list. */
export interface GoogleDocs {
  /** MD5, as written. */
  checksum: string | null;
  originalFilename: string | null;
  suggestedFilename: string | null;
}

/** The discussion of an item or a feed. The web page for it is the item's `commentsUrl`. */
export interface Comments {
  /** `slash:comments`, `thr:total`, or the `thr:count` of a replies link. */
  count: number | null;
  /** `wfw:commentRss`, or a replies link to a feed. */
  feedUrl: string | null;
  /** What this item is itself a reply to. */
  inReplyTo: ReplyTarget[];
}

/** A `thr:in-reply-to` (RFC 4685, section 3). */
export interface ReplyTarget {
  /** The `guid` of the item that is answered. */
  guid: string | null;
  url: string | null;
  mimeType: string | null;
  /** The feed that holds that item. */
  feedUrl: string | null;
}

/** A place, from GeoRSS or W3C Basic Geo, in degrees of WGS 84. */
export interface GeoPoint {
  latitude: number;
  longitude: number;
  elevationInMeters: number | null;
  name: string | null;
}

/** What part of a feed's history a document holds (RFC 5005). The other parts are in `links`. */
export interface FeedHistory {
  /** It holds every item: one that is missing has been withdrawn. */
  isComplete: boolean;
  /** It is a page of the archive, which will not change. */
  isArchive: boolean;
}

/** An `at:deleted-entry` (RFC 6721): an item that the publisher has withdrawn. */
export interface Tombstone {
  /** The `guid` that the item had. */
  guid: string;
  url: string | null;
  deletedAt: DateTime | null;
  /** Who deleted it. */
  by: Person | null;
  /** Why, as text. */
  comment: string | null;
}

/** How often a feed changes, by the syndication module. */
export interface Syndication {
  /** `hourly`, `daily`, `weekly`, `monthly` or `yearly`. Where it is `null`, the module assumes daily. */
  period: string | null;
  /** Updates in a period. Where it is `null`, the module assumes one. */
  frequency: number | null;
  /** The date that periods are counted from, as written. */
  base: string | null;
}

/** The name of an element or an attribute. */
export interface XmlName {
  /** Without the prefix, in the letter case that it was written in. */
  name: string;
  prefix: string | null;
  /** The URI. It is `null` for a name in no namespace, and for one whose prefix the feed did not declare. */
  namespace: string | null;
}

/** An attribute of an {@link UnknownElement}. */
export interface UnknownAttribute extends XmlName {
  /** Decoded and untrimmed. It may be empty. */
  value: string;
}

/** An element that nothing read. Its strings are the publisher's, unchecked: none is safe HTML or a safe URL. */
export interface UnknownElement extends XmlName {
  /** Each name once, without the `xmlns` declarations. */
  attributes: UnknownAttribute[];
  /** The strings among `children`, joined and trimmed. It is for reading: `children` is what is written back. */
  text: string | null;
  /** Elements and decoded text, in order. Comments, and white space that only indents elements, are left out. */
  children: (UnknownElement | string)[];
}

/** What the elements that were read say beyond the model. It is for the writers: pass it on as it is. */
export interface KeptMarkup {
  format: "rss" | "atom";
  parts: MarkupPart[];
}

/** What is left of an element once the model has taken its share. */
export interface MarkupRest {
  attributes: UnknownAttribute[];
  /** Children that are kept whole. */
  elements: UnknownElement[];
  /** What is left of the other children. `place` tells a child from its siblings. */
  inside: (MarkupRest & { place: string })[];
}

/** The markup that belongs to some fields of the model, and is written only while they are unchanged. */
export interface MarkupPart extends MarkupRest {
  /** Their paths, separated by spaces. */
  fields: string;
  /** A hash of their values as they were read. */
  checksum: string;
  /** It says something that the model does not, and is not only another way to write it. */
  hasContent: boolean;
  /** Those of the `rss` element. */
  rootAttributes: UnknownAttribute[];
}
