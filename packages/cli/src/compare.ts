// A dynamic import of the package itself would load all of it.
export { diffFeeds, mergeFeeds } from "@moonfeed/core";
