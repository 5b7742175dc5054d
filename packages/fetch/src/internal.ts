// What other MoonFeed packages need. Only the names in `index.ts` are promised to users.
export { diffFeeds, type FeedDiff } from "@moonfeed/edit/internal";
export { FeedError, type FetchErrorCode } from "@moonfeed/model";
export { isPrivateHost } from "./address.ts";
export { addressGuard } from "./attempt.ts";
export { type DiscoveredFeed, discoverFeeds } from "./discover.ts";
export type { AddressGuard } from "./exchange.ts";
export { FEED_TYPES, type FetchedFeed, type FetchFeedOptions, fetchFeed, fetchFeedWith, readFetched } from "./feed.ts";
export { type FeedLink, findFeedLinks, findSavedFeedLinks } from "./feed-links.ts";
export type { AllowPrivate, FetchOptions, PostOptions } from "./options.ts";
export { type FetchPagesOptions, fetchPages } from "./pages.ts";
export { type FeedResponse, type ReadOutcome, readResponse } from "./read-response.ts";
export { redactText, redactUrl } from "./redact.ts";
export { type FetchedResource, type FetchResourceOptions, fetchResource, postResource } from "./resource.ts";
export { holdsSecret, knownSecrets, looksPrivate, withoutAddress, withoutSecrets } from "./secrets.ts";
export { tokenLikeParts } from "./token-like.ts";
export { keepsCredentials, type Trail } from "./trail.ts";
