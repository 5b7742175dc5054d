import { validateHeaderName, validateHeaderValue } from "node:http";
import { parseWebUrl, refuseOption } from "@moonfeed/core/internal";
import { postResource } from "@moonfeed/fetch/internal";
import { FeedError } from "@moonfeed/model";
import type { Change, Deliver } from "../types.ts";
import { discordPost } from "./formats/discord.ts";
import { jsonPost, signingKey } from "./formats/json.ts";
import { ntfyPost } from "./formats/ntfy.ts";
import type { Post } from "./formats/post.ts";
import { slackPost } from "./formats/slack.ts";
import { webhookError } from "./formats/webhook-error.ts";

/** The formats that a webhook can get its changes in. */
export const FORMATS = ["json", "slack", "discord", "ntfy"] as const;

/** One of {@link FORMATS}. */
export type WebhookFormat = (typeof FORMATS)[number];

/** How to post to a webhook. */
export interface WebhookOptions {
  /** Default `"json"`, which is the whole change. The others are a message for people. */
  format?: WebhookFormat | undefined;
  /** Sent with each post. The format's own headers win over these. */
  headers?: Readonly<Record<string, string>> | undefined;
  /** Signs `json` posts as Standard Webhooks specifies. It is base64, with or without `whsec_` before it. */
  secret?: string | undefined;
  /** Whether updates are posted, besides added items. By default they are only as `json`. */
  updates?: boolean | undefined;
  /** The time for one post. Default 20,000. */
  timeoutMs?: number | undefined;
}

const POSTS: Record<WebhookFormat, (change: Change, key: Uint8Array | null) => Post> = {
  json: jsonPost,
  slack: slackPost,
  discord: discordPost,
  ntfy: ntfyPost,
};

/** Delivers each change as a POST, to a URL that may be private. Only a 2xx status counts as delivered. */
export function toWebhook(
  url: string,
  { format = "json", headers = {}, secret, updates = format === "json", timeoutMs }: WebhookOptions = {},
): Deliver {
  const address = parseWebUrl(url);
  if (address === null) throw new FeedError("InvalidUrl", "The webhook must be an http or https URL");
  if (!FORMATS.includes(format)) refuseOption("format", `one of ${FORMATS.join(", ")}`);
  if (secret !== undefined && format !== "json") refuseOption("secret", 'left out, unless the format is "json"');
  if (timeoutMs !== undefined && !(timeoutMs > 0)) refuseOption("timeoutMs", "a number above 0");
  if (!areHeaders(headers)) refuseOption("headers", "an object of header names, each with one line of Latin-1 text");
  const key = secret === undefined ? null : signingKey(secret);

  return async (change, signal) => {
    if (change.change === "updated" && !updates) return;
    const post = POSTS[format](change, key);
    const all = [...Object.entries(headers), ...Object.entries(post.headers ?? {})];
    try {
      await postResource(address, post.body, { headers: all, allowPrivate: true, timeoutMs, signal });
    } catch (error) {
      throw error instanceof FeedError ? webhookError(error, address, headers) : error;
    }
  };
}

function areHeaders(headers: object): boolean {
  try {
    for (const [name, value] of Object.entries(headers)) {
      if (typeof value !== "string") return false;
      validateHeaderName(name);
      validateHeaderValue(name, value);
    }
    // A `Map` or `Headers` would seem empty.
    return !(Symbol.iterator in headers);
  } catch {
    return false;
  }
}
