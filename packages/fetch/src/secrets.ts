import { hash, parseWebUrl, percentDecode, queryOf } from "@moonfeed/core/internal";
import { hasSecretWord, isSecretName } from "@moonfeed/edit/internal";
import type { Feed } from "@moonfeed/model";
import { mapStrings } from "./map-strings.ts";
import { looksLikeToken, tokenLikeParts } from "./token-like.ts";

type Urls = readonly (string | URL)[];

/** Links to a feed's own documents (RFC 4287 and 5005), which give its address away however they spell it. */
const OWN_DOCUMENT = /^(?:self|first|last|next|prev|previous|current|prev-archive|next-archive)$/;
/** A shorter value, such as the 1 of `key=1`, also occurs by chance. It is known only together with its name. */
export const DISTINCT_LENGTH = 6;

/** The passwords of these URLs, and the values of parameters and headers that are named as secrets. */
export function knownSecrets(urls: Urls, headers: Record<string, string> = {}): string[] {
  const distinct = (value: string, named = "") => (value.length >= DISTINCT_LENGTH ? value : value && named);
  const ofUrl = ({ username: user, password, search }: URL) => [
    distinct(password || (looksLikeToken(user) ? user : ""), `${user}${password && ":"}${password}@`),
    ...queryOf({ search }).map(({ name, value }) => (isSecretName(name) ? distinct(value, `${name}=${value}`) : "")),
  ];
  const inHeaders = Object.entries(headers).flatMap(([name, value]) => {
    // Other cookies are settings, such as `lang=english`.
    const isLogin = ([, cookie = "", text = ""]: string[]) => hasSecretWord(cookie) || looksLikeToken(text);
    const cookies = /cookie/i.test(name) ? [...value.matchAll(/([^;=]+)=([^;]+)/g)].filter(isLogin) : [];
    return [...cookies.map(([, , text]) => text ?? ""), holdsSecret(name) ? value.replace(/^\w+ +/, "") : ""];
  });
  const inUrls = urls.flatMap((address) => parseWebUrl(address) ?? []).flatMap(ofUrl);
  return [...inUrls, ...inHeaders.map((value) => distinct(value))].filter(Boolean);
}

/** Whether the whole value of a header, setting or flag with this name is a secret. */
export function holdsSecret(name: string): boolean {
  return hasSecretWord(name) || /cookie/i.test(name);
}

/** Whether a URL has a known secret, or looks as if it had one. */
export function looksPrivate(address: string | URL): boolean {
  const url = parseWebUrl(address);
  return url !== null && knownSecrets([url]).length + tokenLikeParts(url).length > 0;
}

/** A pattern for any of these secrets, with any of their characters escaped for a URL or for HTML. */
export function patternOf(secrets: readonly string[]): RegExp {
  const escaped = (sign: string) => (sign < "\x80" ? `%${sign.charCodeAt(0).toString(16)}` : encodeURIComponent(sign));
  const anyCase = (hex: string) => hex.replace(/[a-f]/gi, (digit) => `[${digit.toLowerCase()}${digit.toUpperCase()}]`);
  const anySpelling = (sign: string) =>
    `(?:&(?:amp|lt|gt|quot);|\\${sign}|${anyCase(escaped(sign)).replaceAll("%", "%(?:25)?")})`;
  const bounded = secrets.filter(Boolean).map((secret) => {
    const pattern = percentDecode(secret).replace(/\W/gu, anySpelling);
    return /^[\w-]+=[^=]{1,5}$/.test(secret) ? `\\b${pattern}(?![\\w%-])` : pattern;
  });
  return new RegExp(bounded.sort((a, b) => b.length - a.length).join("|") || "(?!)", "g");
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
