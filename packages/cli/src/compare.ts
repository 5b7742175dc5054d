// A dynamic import of the package itself would load all of it.

export { mergeFeeds } from "@moonfeed/edit";
export { diffFeeds } from "@moonfeed/edit/internal";
