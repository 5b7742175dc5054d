import { parseWebUrl } from "@moonfeed/core";
import { postResource } from "@moonfeed/fetch";
import { FeedError } from "@moonfeed/model";
import type { Deliver } from "../types.ts";

/** Delivers each change as a POST of JSON, to a URL that may be private. Only a 2xx status counts as delivered. */
export function toWebhook(url: string, { timeoutMs }: { timeoutMs?: number } = {}): Deliver {
  if (parseWebUrl(url) === null) {
    throw new FeedError("InvalidUrl", "The webhook must be an http or https URL");
  }
  return (change, signal) => postResource(url, JSON.stringify(change), { allowPrivate: true, timeoutMs, signal });
}
