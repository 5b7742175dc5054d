import { hash, isSecretName, parseWebUrl, percentDecode, queryOf } from "@moonfeed/core";
import type { Feed } from "@moonfeed/model";
import { mapStrings } from "./map-strings.ts";
import { tokenLikeParts } from "./token-like.ts";

type Urls = readonly (string | URL)[];

/** Links to a feed's own documents (RFC 4287 and 5005), which give its address away however they spell it. */
const OWN_DOCUMENT = /^(?:self|first|last|next|prev|previous|current|prev-archive|next-archive)$/;
const SECRET_HEADER = /auth(?!or$)|key|token|secret|pass/i;
/** A shorter value, such as the 1 of `key=1`, also occurs by chance. It is known only together with its name. */
export const DISTINCT_LENGTH = 6;

/** The passwords of these URLs, and the values of parameters and headers that are named as secrets. */
export function knownSecrets(urls: Urls, headers: Record<string, string> = {}): string[] {
  const distinct = (value: string, named = "") => (value.length >= DISTINCT_LENGTH ? value : value && named);
  const ofUrl = (url: URL) => [
    distinct(url.password || url.username, `${url.username}${url.password && ":"}${url.password}@`),
    ...queryOf(url).map(({ name, value }) => (isSecretName(name) ? distinct(value, `${name}=${value}`) : "")),
  ];
  const ofHeader = ([name, value]: [string, string]) =>
    // Short cookies are settings, such as `lang=english`.
    /cookie/i.test(name)
      ? value.match(/(?<==)[^;]{12,}/g)
      : SECRET_HEADER.test(name) && distinct(value.replace(/^\w+ +/, ""));
  const inUrls = urls.flatMap((address) => parseWebUrl(address) ?? []).flatMap(ofUrl);
  return [...inUrls, ...Object.entries(headers).flatMap((header) => ofHeader(header) || [])].filter(Boolean);
}

/** Whether a URL has a known secret, or looks as if it had one. */
export function looksPrivate(address: string | URL): boolean {
  const url = parseWebUrl(address);
  return url !== null && knownSecrets([url]).length + tokenLikeParts(url).length > 0;
}

/** A pattern for any of these secrets, as written or escaped. */
export function patternOf(secrets: readonly string[]): RegExp {
  const escapes = (text: string) => [text, encodeURIComponent(text.toWellFormed()), text.replaceAll("&", "&amp;")];
  const spellings = secrets.filter(Boolean).flatMap((secret) => [secret, percentDecode(secret)].flatMap(escapes));
  const literals = spellings.sort((a, b) => b.length - a.length).map((one) => one.replace(/[^\w%=-]/g, "\\$&"));
  const bounded = literals.map((one) => (/^[\w-]+=[^=]{1,5}$/.test(one) ? `\\b${one}(?![\\w%-])` : one));
  return new RegExp(bounded.join("|") || "(?!)", "g");
}

/** Data without these secrets. A URL loses the password or parameter that holds one; elsewhere it is `[removed]`. */
export function withoutSecrets<Data>(data: Data, secrets: readonly string[]): Data {
  if (secrets.length === 0) return data;
  const pattern = patternOf(secrets);
  const isClean = (text: string) => text.search(pattern) < 0;
  const clean = (part: string) => {
    const kept = part.split(/(?=&)/).filter(isClean).join("");
    return kept === part ? part : kept.replace(/^&(?:amp;)?/, "?");
  };
  return mapStrings(data, (text, key) => {
    // A server chooses the secrets of its redirects, and must not be able to take a piece out of safe HTML's tags.
    const isMarkup = (found: string) => key.endsWith("Html") && /["<>]/.test(found);
    const remove = (found: string) => (isMarkup(found) ? found : found.replace(/^.*[^=]/s, "[removed]"));
    return isClean(text)
      ? text
      : text.replace(/(?<=:\/\/)[^\s/@"<>&]+@|\?[^\s"'<>#]+/g, clean).replace(pattern, remove);
  });
}

/** A copy of a feed to publish: without its self and paging links, the known secrets of these URLs, and `secrets`. */
export function withoutAddress<T extends Feed>(feed: T, urls: Urls, options: { secrets?: readonly string[] } = {}): T {
  const url = parseWebUrl(urls[0] ?? "");
  const links = feed.links.filter(({ rel }) => !OWN_DOCUMENT.test(rel));
  // Atom needs an id, which a writer takes from either URL. This one holds just 24 bits of the address.
  const id =
    url && !feed.homePageUrl ? `urn:moonfeed:${hash(hash(url.host + url.pathname + url.search).slice(0, 6))}` : null;
  const own = url && { feedUrl: null, links, id: feed.id ?? id };
  return withoutSecrets({ ...feed, ...own }, [...knownSecrets(urls), ...(options.secrets ?? [])]);
}
