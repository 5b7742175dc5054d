import type { ExtensionSet } from "@moonfeed/core/internal";
import { withAllEntities } from "@moonfeed/xmlmini/internal";
import { itunes } from "./itunes/read.ts";
import { media } from "./media/read.ts";
import { podcasting } from "./podcasting/read.ts";
import { liveItems } from "./podcasting/read-live-items.ts";
import { podlove } from "./podlove/read.ts";
import { vendors } from "./vendors.ts";

/** For the lean entries: Apple's and Google's podcast tags, Podcasting 2.0 and Podlove chapters. */
export const podcastTags: ExtensionSet = {
  name: "podcastTags",
  place: 0,
  builtIn: [itunes, podcasting, podlove],
  last: liveItems,
};

/** For the lean entries: Media RSS. */
export const mediaTags: ExtensionSet = { name: "mediaTags", place: 1, builtIn: [media] };

/** For the lean entries: FeedBurner, Google, YouTube, comments, places, update schedules, archives and deleted entries. */
export const vendorTags: ExtensionSet = { name: "vendorTags", place: 2, builtIn: vendors };

/** What every entry but the lean ones reads with. */
export const ALL_SETS = /* @__PURE__ */ withAllEntities([podcastTags, mediaTags, vendorTags]);
