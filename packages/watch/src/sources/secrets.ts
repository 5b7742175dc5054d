import { knownSecrets, looksPrivate, withoutSecrets } from "@moonfeed/fetch/internal";
import type { WatchSource } from "../config/types.ts";
import type { SourceRecord } from "../store/sources.ts";

/** A source's known secrets, and those of the addresses that it has led to. */
export function secretsOf({ origin, headers, secrets = [] }: WatchSource, urls: string[] = []): string[] {
  return [...knownSecrets([...new Set([origin, ...urls])], headers), ...secrets];
}

/** The known secrets that a source's stored items may hold: those that it has, and those that it has had. */
export function storedSecrets({ source, state }: SourceRecord): string[] {
  return [...new Set([...secretsOf(source), ...state.secrets])];
}

/** Whether a public server holds a source back. */
export function isPrivateSource({ private: isPrivate, origin, headers = {}, secrets = [] }: WatchSource): boolean {
  return isPrivate ?? (Object.keys(headers).length + secrets.length > 0 || looksPrivate(origin));
}

/** A source with the secrets that were given for all. They make it private only if its origin holds one. */
export function withSecrets(source: WatchSource, shared: readonly string[] | undefined): WatchSource {
  if (!shared) return source;
  const isPrivate =
    source.private ?? (isPrivateSource(source) || withoutSecrets(source.origin, shared) !== source.origin);
  return { ...source, secrets: [...(source.secrets ?? []), ...shared], private: isPrivate };
}
