import { parseWebUrl, queryOf } from "@moonfeed/core/internal";
import { DISTINCT_LENGTH, patternOf } from "./secrets.ts";
import { tokenLikeParts } from "./token-like.ts";

const MASK = "***";
/** What `JSON.parse` adds to its message: a few characters around the fault, which may be the middle of a secret. */
const JSON_EXCERPT = /, (?:\.{3})?".*"(?:\.{3})? is not valid JSON/s;
/** Diagnostics name namespaces and versions, which have to stay legible. */
const SPECIFICATION = /^https?:\/\/(?:www\.w3\.org|purl\.org|jsonfeed\.org)\/[^?]*$/;

/** A URL that is fit for a log: no credentials, query values, fragment or path segments that may be tokens. */
export function redactUrl(address: string | URL): string {
  const url = parseWebUrl(address) ?? URL.parse(address);
  if (!url?.host) return "(an invalid URL)";
  const tokens = new Set(tokenLikeParts(url));
  const path = url.pathname.replace(/([^/]+?)(\.[a-z]+)?(?=\/|$)/g, (segment, name, extension = "") =>
    tokens.has(segment) ? MASK : tokens.has(name) ? MASK + extension : segment,
  );
  const query = queryOf(url).map(({ name }) => (/^[\w.[\]-]{1,20}$/.test(name) ? `${name}=${MASK}` : MASK));
  const user = url.username || url.password ? `${MASK}@` : "";
  return `${url.protocol}//${user}${url.host}${path}${query.length > 0 ? `?${query.join("&")}` : ""}`;
}

/** A message with every URL in it redacted, and without what that hides of these URLs, wherever it repeats it. */
export function redactText(text: string, urls: readonly (string | URL)[], secrets: readonly string[] = []): string {
  const valuesOf = (url: URL) => queryOf(url).map(({ value }) => value);
  const partsOf = (url: URL) => [url.username, url.password, ...tokenLikeParts(url), ...valuesOf(url)];
  const hidden = [...urls.flatMap((url) => parseWebUrl(url) ?? []).flatMap(partsOf), ...secrets];
  // Messages quote a document's text, and shorten it, which can cut a secret in two.
  const maskPiece = (word: string) => (hidden.some((secret) => secret.includes(word)) ? MASK : word);
  return text
    .replace(JSON_EXCERPT, "")
    .replace(/\bhttps?:\/\/[^\s"<>]+/gi, (url) => (SPECIFICATION.test(url) ? url : redactUrl(url)))
    .replace(patternOf(hidden.filter(({ length }) => length >= DISTINCT_LENGTH)), MASK)
    .replace(/"(?:[^"\\]|\\.)*"/g, (quoted) => quoted.replace(/[\p{L}\d]{3,}/gu, maskPiece));
}
