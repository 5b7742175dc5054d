import type { DateTime } from "./feed.ts";

/** Whom directories contact about a podcast. */
export interface PodcastOwner {
  name: string | null;
  email: string | null;
}

/** A host, a guest or anyone else who is credited. */
export interface PodcastPerson {
  name: string;
  /** A role of the Podcast Taxonomy, in lower case. By default `"host"`. */
  role: string;
  /** The role's group, in lower case. By default `"cast"`. */
  group: string;
  /** A page about them: `href`. */
  url: string | null;
  /** The URL of their picture: `img`. */
  avatar: string | null;
}

/** A URL, and the text to show for it. */
export interface PodcastLink {
  url: string;
  title: string | null;
}

/** A place that a podcast or episode is about, or was made in. */
export interface PodcastLocation {
  name: string | null;
  /** `"subject"`, the default, or `"creator"`. */
  rel: string;
  /** The `geo:` URI as written, which may give an altitude and an uncertainty too. */
  geo: string | null;
  /** In degrees, from `geo`. */
  latitude: number | null;
  /** In degrees, from `geo`. */
  longitude: number | null;
  /** An OpenStreetMap type and id, such as `"R113314"`. */
  osm: string | null;
  /** A two-letter code, as written. */
  country: string | null;
}

/** The license of the audio or video. */
export interface PodcastLicense {
  /** An identifier such as `"cc-by-4.0"`, or the name of a custom license. */
  name: string | null;
  url: string | null;
}

/** The root post of a thread of comments. */
export interface SocialInteraction {
  /** Such as `"activitypub"`. `"disabled"` asks apps to show no comments. */
  protocol: string | null;
  /** The post: `uri`. */
  url: string | null;
  accountId: string | null;
  accountUrl: string | null;
  /** The lowest comes first. */
  priority: number | null;
}

/** An official chat room. */
export interface PodcastChat {
  /** A host name. */
  server: string | null;
  /** Such as `"irc"` or `"matrix"`. */
  protocol: string | null;
  accountId: string | null;
  /** The room or topic. */
  space: string | null;
}

/** Free text for a service to read, like a DNS TXT record. */
export interface PodcastTxt {
  value: string;
  /** Such as `"verify"`. */
  purpose: string | null;
}

/** Whether a platform may list a podcast. An entry for a platform overrides the one for all. */
export interface PlatformBlock {
  /** A service's slug, such as `"google"`: `id`. `null` means every platform. */
  platform: string | null;
  block: boolean;
}

/** Another feed, or an item in one. */
export interface RemoteItem {
  /** That feed's `podcast:guid`. */
  feedGuid: string | null;
  feedUrl: string | null;
  itemGuid: string | null;
  /** That feed's medium. By default `"podcast"`. */
  medium: string;
  title: string | null;
  /** How a publisher relates to a feed, such as `"artist producer"`. */
  rel: string | null;
}

/** When new episodes are meant to come. */
export interface UpdateFrequency {
  /** The schedule in words. */
  description: string | null;
  /** The schedule as an iCalendar recurrence rule (RFC 5545), such as `"FREQ=WEEKLY"`. */
  rrule: string | null;
  /** When the rule begins: `dtstart`. */
  startsAt: DateTime | null;
  /** No more episodes will come. By default `false`; `null` if unreadable. */
  complete: boolean | null;
}
