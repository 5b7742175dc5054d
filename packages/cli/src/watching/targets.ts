import { type Deliver, toCommand, toWebhook, type WatchConfig } from "@moonfeed/watch";
import type { AnnounceFlags } from "./flags.ts";

/** The targets that the flags name. They come before standard output, so that a printed line means a change that has been handled. */
export function targets(config: WatchConfig, { exec, webhook }: AnnounceFlags): Record<string, Deliver> {
  return {
    ...(exec !== undefined && { exec: toCommand(exec, { timeoutMs: config.scriptTimeoutSeconds * 1000 }) }),
    ...(webhook !== undefined && { webhook: toWebhook(webhook, { timeoutMs: config.requestTimeoutSeconds * 1000 }) }),
  };
}
