export * from "./diagnostic.ts";
export type * from "./feed.ts";
export * from "./feed-error.ts";
export type * from "./podcast.ts";
export type * from "./podcast-media.ts";
export type * from "./podcast-tags.ts";
export type * from "./podcast-value.ts";
export type * from "./rss-channel.ts";
export type * from "./vendors.ts";
