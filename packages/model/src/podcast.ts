/** What a feed says about itself as a podcast. */
export type Podcast = Record<string, never>;

/** What an item says about itself as a podcast episode. */
export type Episode = Record<string, never>;
