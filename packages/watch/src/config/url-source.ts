import { hash } from "node:crypto";
import { parseWebUrl } from "@moonfeed/core/internal";
import { DEFAULTS, labelSchema, NOT_A_WEB_URL } from "./sources.ts";
import type { WatchSource } from "./types.ts";
import { check, mistake } from "./values.ts";

/** How to watch a feed that is given by its URL alone. */
export interface UrlSourceOptions {
  /** Default `false`. Pass `true` for an address that the user typed. */
  allowPrivate?: boolean | undefined;
  /** Default 3600. */
  intervalSeconds?: number | undefined;
  /** In place of the host and digest. */
  label?: string | undefined;
  /** Its name, in place of the feed's own title. */
  title?: string | null | undefined;
  /** The folders that it stands in, outermost first. */
  folders?: readonly string[] | undefined;
}

/** A feed to watch, labelled by its host and a digest of its URL: the same on every run, and free of secrets. */
export function sourceFromUrl(origin: string, options: UrlSourceOptions = {}): WatchSource {
  const url = parseWebUrl(origin);
  if (!url) throw mistake("A feed's address", NOT_A_WEB_URL);
  // A digest would let a weak password be guessed, and a new password does not make it another feed.
  const identity = `${url.username}@${url.origin}${url.pathname}${url.search}`;
  const digest = hash("sha256", identity).slice(0, 12);
  const host = url.hostname.replace(/^www\.|[[\]]/g, "").replaceAll(":", "-");
  const label = options.label === undefined ? `${host}-${digest}` : check(labelSchema(), options.label, "The label");
  return {
    label,
    origin: url.href,
    kind: "feed",
    maxLength: DEFAULTS["max-length"],
    fetchLength: DEFAULTS["fetch-length"],
    intervalSeconds: options.intervalSeconds ?? DEFAULTS.interval,
    isIntervalChosen: options.intervalSeconds !== undefined,
    idleLimitSeconds: DEFAULTS["idle-limit"],
    sort: DEFAULTS.sort,
    encoding: undefined,
    headers: undefined,
    allowPrivate: options.allowPrivate ?? false,
    folders: options.folders,
    channel: options.title ? { title: options.title } : {},
    entry: { origin: url.href, label },
  };
}
