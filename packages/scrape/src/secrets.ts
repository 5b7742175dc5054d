import { holdsSecret, knownSecrets } from "@moonfeed/fetch/internal";
import type { ScrapeSource } from "./source.ts";

/** What a script is given that may be secret, as it might print it: as it is, as JSON, or without its `Bearer`. */
export function secretsGiven(source: ScrapeSource): string[] {
  const spellings = (secret: string) => [secret, JSON.stringify(secret).slice(1, -1), secret.replace(/^\w+ +/, "")];
  const flags = [...(source.extractor?.join("\0").matchAll(/\0(-[^=\0]*)(?=[=\0]([^\0]*))/g) ?? [])];
  const named = [
    ...valuesNamedSecret(source, ""),
    ...flags.flatMap(([, flag = "", value]) => valuesNamedSecret(value, flag)),
  ];
  return [...named.flatMap(spellings), ...knownSecrets([], source.headers)];
}

function valuesNamedSecret(value: unknown, name: string): string[] {
  if (typeof value !== "object" || value === null) {
    const isSecret = holdsSecret(name) || name.startsWith(".headers.");
    return isSecret && value !== true ? [String(value)] : [];
  }
  return Object.entries(value).flatMap(([key, inner]) => valuesNamedSecret(inner, `${name}.${key}`));
}
