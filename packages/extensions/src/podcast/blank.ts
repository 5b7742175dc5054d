import type { Episode, Podcast } from "@moonfeed/model";

// Each is one literal, not a spread of what they share: one fixed shape is several times quicker to make.

/** A podcast of which nothing is known yet. */
export function blankPodcast(): Podcast {
  return {
    title: null,
    subtitle: null,
    author: null,
    image: null,
    explicit: null,
    block: null,
    keywords: [],
    persons: [],
    funding: [],
    locations: [],
    license: null,
    values: [],
    images: [],
    socialInteractions: [],
    chat: null,
    txt: [],
    owner: null,
    type: null,
    categories: [],
    complete: null,
    newFeedUrl: null,
    guid: null,
    locked: null,
    lockedOwner: null,
    medium: "podcast",
    platformBlocks: [],
    trailers: [],
    podroll: [],
    publisher: null,
    remoteItems: [],
    liveItems: [],
    updateFrequency: null,
    usesPodping: null,
  };
}

/** An episode of which nothing is known yet. */
export function blankEpisode(): Episode {
  return {
    title: null,
    subtitle: null,
    author: null,
    image: null,
    explicit: null,
    block: null,
    keywords: [],
    persons: [],
    funding: [],
    locations: [],
    license: null,
    values: [],
    images: [],
    socialInteractions: [],
    chat: null,
    txt: [],
    durationInSeconds: null,
    episode: null,
    episodeName: null,
    season: null,
    seasonName: null,
    episodeType: null,
    transcripts: [],
    chaptersUrl: null,
    chaptersMimeType: null,
    chapters: [],
    soundbites: [],
    alternateEnclosures: [],
    contentLinks: [],
  };
}
