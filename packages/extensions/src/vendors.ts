import { type BuiltInExtension, tableReader } from "@moonfeed/core/internal";
import { comments } from "./comments/read.ts";
import { geo } from "./geo/read.ts";
import { googleDocs, youtube } from "./google/read.ts";
import { HISTORY } from "./history/table.ts";
import { feedBurner, googleAlerts } from "./redirects/read.ts";
import { syndication } from "./syndication/read.ts";
import { tombstones } from "./tombstones/read.ts";

/** Vendors' dialects. They run last, since some correct what the others have read. */
export const vendors: readonly BuiltInExtension[] = [
  feedBurner,
  googleAlerts,
  youtube,
  googleDocs,
  comments,
  geo,
  syndication,
  /* @__PURE__ */ tableReader(HISTORY),
  tombstones,
];
