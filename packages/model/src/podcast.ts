import type { DateTime, FeedItem } from "./feed.ts";
import type { AlternateEnclosure, Chapter, PodcastImage, Soundbite, Trailer, Transcript } from "./podcast-media.ts";
import type {
  PlatformBlock,
  PodcastChat,
  PodcastLicense,
  PodcastLink,
  PodcastLocation,
  PodcastOwner,
  PodcastPerson,
  PodcastTxt,
  RemoteItem,
  SocialInteraction,
  UpdateFrequency,
} from "./podcast-tags.ts";
import type { PodcastValue } from "./podcast-value.ts";

/** What podcasts and episodes both have. An episode inherits none of it. Google Play fills what iTunes leaves empty. */
export interface PodcastCommon {
  /** `itunes:title`. */
  title: string | null;
  /** `itunes:subtitle`. */
  subtitle: string | null;
  /** `itunes:summary`, as text. */
  summary: string | null;
  /** `itunes:summary` as sanitized HTML, where the source gives HTML. */
  summaryHtml: string | null;
  /** `itunes:author`, as one text. */
  author: string | null;
  /** The URL of `itunes:image`: the artwork, which is often larger than the format's own image. */
  image: string | null;
  /** `itunes:explicit`; `clean` is `false`. */
  explicit: boolean | null;
  /** `itunes:block`: keep this out of directories. For a podcast, else a `podcast:block` that names no platform. */
  block: boolean | null;
  /** The namespace that `block` is from, and is written in. A writer takes `null` for Apple's. */
  blockSource: "itunes" | "googleplay" | "podcast" | null;
  /** `googleplay:block`, where it stands beside Apple's. */
  googleBlock: boolean | null;
  /** `itunes:keywords`, split at commas, each once. */
  keywords: string[];
  /** `podcast:person`. */
  persons: PodcastPerson[];
  /** `podcast:funding`. */
  funding: PodcastLink[];
  /** `podcast:location`. */
  locations: PodcastLocation[];
  /** `podcast:license`. */
  license: PodcastLicense | null;
  /** `podcast:value`: one for each way to pay. */
  values: PodcastValue[];
  /** `podcast:image`, then the entries of the deprecated `podcast:images`. */
  images: PodcastImage[];
  /** `podcast:socialInteract`, in the feed's order. */
  socialInteractions: SocialInteraction[];
  /** `podcast:chat`. */
  chat: PodcastChat | null;
  /** `podcast:txt`. */
  txt: PodcastTxt[];
}

/** What a feed says about itself as a podcast. */
export interface Podcast extends PodcastCommon {
  /** `itunes:owner`. */
  owner: PodcastOwner | null;
  /** `itunes:type`. Apple takes a podcast that does not say to be episodic. */
  type: "episodic" | "serial" | null;
  /** `itunes:category`, each a path such as `["Arts", "Books"]`. */
  categories: string[][];
  /** `itunes:complete`: no more episodes will come. Else `true` if `updateFrequency` says so. */
  complete: boolean | null;
  /** The namespace that `complete` is from, and is written in. A writer takes `null` for Apple's. */
  completeSource: "itunes" | "podcast" | null;
  /** `itunes:new-feed-url`: where the feed has moved to. */
  newFeedUrl: string | null;
  /** `podcast:guid`, which stays the same when the feed moves. */
  guid: string | null;
  /** `podcast:locked`: other hosts may not import this feed. */
  locked: boolean | null;
  /** The email address that can unlock the feed. */
  lockedOwner: string | null;
  /** `podcast:medium`, such as `"music"`, or `"musicL"` for a list of music. By default `"podcast"`. */
  medium: string;
  /** Every `podcast:block`. */
  platformBlocks: PlatformBlock[];
  /** `podcast:trailer`. */
  trailers: Trailer[];
  /** `podcast:podroll`: the feeds that this one recommends. */
  podroll: RemoteItem[];
  /** `podcast:publisher`: the feed of this one's publisher. */
  publisher: RemoteItem | null;
  /** The feed's own `podcast:remoteItem`s: what a playlist or a publisher's feed lists. */
  remoteItems: RemoteItem[];
  /** `podcast:liveItem`. These are not among the feed's `items`. */
  liveItems: LiveItem[];
  /** `podcast:updateFrequency`. */
  updateFrequency: UpdateFrequency | null;
  /** `podcast:podping`: the feed announces its changes through Podping. */
  usesPodping: boolean | null;
}

/** What an item says about itself as a podcast episode. */
export interface Episode extends PodcastCommon {
  /** `itunes:duration`. Hosts write zero when they do not know, so zero is `null`. */
  durationInSeconds: number | null;
  /** `podcast:episode`, which may have a fraction; else `itunes:episode`. */
  episode: number | null;
  /** The namespace that `episode` is from, and is written in. */
  episodeSource: NumberSource | null;
  /** `itunes:episode`, where it differs from `episode`. */
  appleEpisode: number | null;
  /** What to show in place of the number, such as `"Ch. 3"`: the `display` of `podcast:episode`. */
  episodeName: string | null;
  /** `podcast:season`; else `itunes:season`. */
  season: number | null;
  /** The namespace that `season` is from, and is written in. */
  seasonSource: NumberSource | null;
  /** `itunes:season`, where it differs from `season`. */
  appleSeason: number | null;
  /** The `name` of `podcast:season`. */
  seasonName: string | null;
  /** `itunes:episodeType`. Apple takes an episode that does not say to be a full one. */
  episodeType: "full" | "trailer" | "bonus" | null;
  /** `itunes:order`: the episode's place in Apple's list. */
  order: number | null;
  /** `itunes:isClosedCaptioned`. */
  isClosedCaptioned: boolean | null;
  /** `podcast:transcript`. */
  transcripts: Transcript[];
  /** `podcast:chapters`: a file of chapters. */
  chaptersUrl: string | null;
  /** The type of that file. */
  chaptersMimeType: string | null;
  /** Podlove Simple Chapters. */
  chapters: Chapter[];
  /** `podcast:soundbite`. */
  soundbites: Soundbite[];
  /** `podcast:alternateEnclosure`. */
  alternateEnclosures: AlternateEnclosure[];
  /** `podcast:contentLink`: other places to watch or listen. */
  contentLinks: PodcastLink[];
}

/** Where a number is given: by Apple's tag, by Podcasting 2.0's, or by both alike. */
export type NumberSource = "itunes" | "podcast" | "both";

/** A live stream. Its enclosure is in `attachments`, and its podcast tags are in `podcast`. */
export interface LiveItem extends FeedItem {
  /** This, and not the clock, says whether the stream has started. */
  status: "pending" | "live" | "ended" | null;
  /** When it is meant to start. */
  startsAt: DateTime | null;
  /** When it is meant to end. */
  endsAt: DateTime | null;
}
