import { keepsCredentials } from "@moonfeed/fetch/internal";
import type { WatchSource } from "../config/types.ts";
import type { SourceState } from "../store/state.ts";

/** Where a source is asked, and with what. A remembered move gets no more than the redirect that it stands for. */
export function firstRequest(source: WatchSource, move: SourceState["move"]) {
  return {
    url: move?.url ?? source.origin,
    headers: !move || keepsCredentials(new URL(source.origin), new URL(move.url)) ? source.headers : undefined,
    allowPrivate: move?.allowPrivate ?? (source.allowPrivate && ("typed" as const)),
  };
}
