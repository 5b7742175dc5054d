import { createHash } from "node:crypto";
import { parseWebUrl } from "@moonfeed/core";
import { DEFAULTS, NOT_A_WEB_URL } from "./sources.ts";
import type { WatchSource } from "./types.ts";
import { mistake } from "./values.ts";

/** How to watch a feed that is given by its URL alone. */
export interface UrlSourceOptions {
  /** Default `false`. Pass `true` for an address that the user typed. */
  allowPrivate?: boolean | undefined;
  /** Default 3600. */
  intervalSeconds?: number | undefined;
}

/** A feed to watch, labelled by its host and a digest of its URL: the same on every run, and free of secrets. */
export function sourceFromUrl(origin: string, options: UrlSourceOptions = {}): WatchSource {
  const url = parseWebUrl(origin);
  if (!url) throw mistake("A feed's address", NOT_A_WEB_URL);
  // A digest would let a weak password be guessed, and a new password does not make it another feed.
  const identity = `${url.username}@${url.origin}${url.pathname}${url.search}`;
  const digest = createHash("sha256").update(identity).digest("hex").slice(0, 12);
  const label = `${url.hostname.replace(/^www\.|[[\]]/g, "").replaceAll(":", "-")}-${digest}`;
  return {
    label,
    origin: url.href,
    kind: "feed",
    maxLength: DEFAULTS["max-length"],
    fetchLength: DEFAULTS["fetch-length"],
    intervalSeconds: options.intervalSeconds ?? DEFAULTS.interval,
    idleLimitSeconds: DEFAULTS["idle-limit"],
    sort: DEFAULTS.sort,
    encoding: undefined,
    headers: undefined,
    allowPrivate: options.allowPrivate ?? false,
    channel: {},
    entry: { origin: url.href, label },
  };
}
