/// <reference lib="es2024.string" />

import { namespaceId } from "@moonfeed/xmlmini/internal";
import { hash } from "../read/hash.ts";

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Whether an id is a bare UUID, which `urn:uuid:` makes a URN. */
export function isUuid(id: string): boolean {
  return UUID.test(id);
}

/**
 * Returns a function that turns an id such as `42`, which means something only on its own site, into a URN that no
 * other site has. The site is hashed, since a feed's address may be a secret.
 *
 * Subscribers store these ids to know what they have seen, so the recipe must never change.
 */
export function urnMaker(site: string | null): (id: string) => string {
  const start = `urn:moonfeed:${hash(namespaceId(site ?? ""))}:`;
  return (id) => start + encodeURIComponent(id.toWellFormed());
}
