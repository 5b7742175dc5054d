// A chunk of its own, so that a feed with no podcast tags is validated without loading the writers' checks.
export { checkPodcast } from "@moonfeed/detect";
