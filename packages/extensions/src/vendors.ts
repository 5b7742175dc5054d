import type { BuiltInExtension } from "@moonfeed/core";
import { comments } from "./comments.ts";
import { geo } from "./geo.ts";
import { googleDocs, youtube } from "./google.ts";
import { history } from "./history.ts";
import { feedBurner, googleAlerts } from "./redirects.ts";
import { syndication } from "./syndication.ts";

/** Vendors' dialects. They run last, since some correct what the others have read. */
export const vendors: readonly BuiltInExtension[] = [
  feedBurner,
  googleAlerts,
  youtube,
  googleDocs,
  comments,
  geo,
  syndication,
  history,
];
