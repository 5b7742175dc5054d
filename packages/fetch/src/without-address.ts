import { addTo, hash } from "@moonfeed/core";
import { type Feed, TextMap } from "@moonfeed/model";
import { webUrl } from "./address.ts";
import { mapStrings } from "./map-strings.ts";
import { pathTokens, percentDecode, queryOf, redactText, secretsOf } from "./redact.ts";
import { isSecretAddress } from "./secret-address.ts";

/** Links to a feed's own documents (RFC 4287 and 5005), which give its address away however they spell it. */
const OWN_DOCUMENT = /^(?:self|first|last|next|prev|previous|current|prev-archive|next-archive)$/;
const SECRET_NAME = /key|token|auth|secret|pass|sig|session|access|code/i;
/** Shorter values are mostly public ids, which a show's audio files rightly share. */
const TOKEN_LENGTH = 16;
/** Words and small numbers, as in the name of a section. */
const SLUG = /^(?:(?:[a-z]+|\d{1,4})[-_])+(?:[a-z]+|\d{1,4})$/;
const REMOVED = "[removed]";
const WORD = /[^\s"<>]+/g;
const ATTRIBUTE = /\s[\w:-]+=(?:"([^"<>]*)"|'([^'<>]*)')/g;

/**
 * A copy of a feed that is fit to publish: it no longer names these URLs, from which it was fetched. With `onlySecrets`,
 * one whose path and query are no secret may still be linked to, without its password. `secrets` are further
 * values that were sent to them.
 */
export function withoutAddress<Published extends Feed>(
  feed: Published,
  urls: readonly (string | URL)[],
  { onlySecrets = false, secrets = [] }: { onlySecrets?: boolean; secrets?: string[] } = {},
): Published {
  if (urls.length === 0) return feed;
  const sources = urls.map((url) => webUrl(url));
  const addresses = sources.map((url) => new Address(url, onlySecrets && !isSecretAddress(url), secrets));
  const suspectsIn = indexOf(addresses);
  const links = feed.links.filter(({ rel }) => !OWN_DOCUMENT.test(rel));
  const diagnostics = feed.diagnostics.map((fault) => ({ ...fault, message: redactText(fault.message, sources) }));
  const published = mapStrings({ ...feed, feedUrl: null, links, diagnostics }, (text, key) =>
    suspectsIn(text).reduce<string | null>((left, address) => left && address.removeFrom(left, key), text),
  );
  // Atom needs an id, and the URLs that a writer would take it from may both be gone.
  if (published.homePageUrl === null) published.id ??= addresses[0]?.standIn("") ?? null;
  return published;
}

/** Finds in one scan the addresses that a text may name, since a merged feed comes from many. */
function indexOf(addresses: Address[]): (text: string) => Address[] {
  const byClue = new TextMap<Address[]>();
  for (const address of addresses) {
    for (const clue of address.clues()) addTo(byClue, clue, address);
  }
  const longestFirst = Array.from(byClue, ([clue]) => clue).sort((a, b) => b.length - a.length);
  const anyClue = new RegExp(longestFirst.map(literal).join("|"), "gi");
  return (text) => [
    ...new Set([...new Set(text.match(anyClue))].flatMap((clue) => byClue.get(clue.toLowerCase()) ?? [])),
  ];
}

/** Knows one address in its many spellings: under any scheme, escaped, or inside another URL. */
class Address {
  readonly #url: URL;
  readonly #isPublic: boolean;
  readonly #host: string;
  readonly #place: RegExp;
  /** Matches what lies below a token in the path, as a relative link does. */
  readonly #below: RegExp | null;
  readonly #parameters: string[];
  /** The password and the query's tokens, which may stand nowhere. */
  readonly #secrets: string[];
  /** These and the path's tokens. Hosts put a show's public id in its path too, so those may stay in other paths. */
  readonly #tokens: string[];

  constructor(url: URL, isPublic: boolean, sent: string[]) {
    const query = isPublic ? [] : queryOf(url);
    const isSecret = ([name, value]: [string, string]) =>
      SECRET_NAME.test(name)
        ? value.length >= 4
        : value.length >= TOKEN_LENGTH && !/id$/i.test(name) && /^[\w%=+-]+$/.test(value);
    const inPath = pathTokens(url).filter((token) => !isPublic && token.length >= TOKEN_LENGTH && !SLUG.test(token));
    const secrets = [url.password || url.username, ...sent, ...query.filter(isSecret).map(([, value]) => value)].filter(
      Boolean,
    );
    this.#url = url;
    this.#isPublic = isPublic;
    this.#host = url.hostname.replace(/^www\./, "");
    this.#parameters = query.map(([name, value]) => decode(name ? `${name}=${value}` : value));
    this.#secrets = [
      ...new Set(secrets.flatMap((secret) => [secret, decode(secret), encodeURIComponent(decode(secret))])),
    ];
    this.#tokens = [...this.#secrets, ...inPath];

    const site = `(?<![a-z\\d-])${literal(this.#host)}${url.port ? `:${url.port}` : "(?::80|:443)?"}`;
    const path = decode(url.pathname).replace(/\/$/, "");
    // A feed at a site's root shares its path with pages such as `/?p=1`, and with any mention of the site.
    const isRoot = path === "" && query.length === 0;
    // A path with a token in it gives the feed away under any host, such as a mirror's, or under none.
    const start = inPath.length > 0 ? "" : site;
    const place = isRoot ? `(?<=//(?:www\\.)?)${site}/?(?:#|$)` : `${start}${literal(path)}/?(?![\\w/%~-]|\\.\\w)`;
    this.#place = new RegExp(place, "i");
    const last = inPath.map(decode).at(-1);
    this.#below = last ? new RegExp(site + literal(path.slice(0, path.lastIndexOf(last) + last.length)), "i") : null;
  }

  /** A text that has none of these, in lower case, does not name the address. */
  clues(): string[] {
    return [this.#host, ...this.#tokens.map((token) => token.toLowerCase())];
  }

  removeFrom(text: string, key: string): string | null {
    if (key === "id" || key === "guid") {
      const hasToken = this.#tokens.some((token) => isDistinct(token) && holds(text, token));
      return hasToken || this.#cleanWord(text) !== text ? this.standIn(text) : text;
    }
    if (!/[\s<]/.test(text) && /^[a-z][a-z\d+.-]*:/i.test(text)) return this.#cleanWord(text);
    const bare = !key.endsWith("Html")
      ? text
      : text.replace(ATTRIBUTE, (attribute, double, single) =>
          (double ?? single).split(/\s/).some((word: string) => this.#cleanWord(word) === null) ? "" : attribute,
        );
    return bare.replace(WORD, (word) => this.#cleanWord(word) ?? REMOVED);
  }

  /** Another URL only loses the credentials and the parameters that hold a token. */
  #cleanWord(word: string): string | null {
    if (!this.#isPublic && this.#isNamedBy(word)) return null;
    if (!this.#tokens.some((token) => holds(word, token))) return word;
    const cleaned = word.replace(/(?<=\/\/)[^/@]*@/, "").replace(/\?([^#]*)/, (_, query: string) => {
      const kept = query.split(/&(?:amp;)?/).filter((part) => !this.#tokens.some((token) => holds(part, token)));
      return kept.length > 0 ? `?${kept.join(query.includes("&amp;") ? "&amp;" : "&")}` : "";
    });
    return this.#secrets.some((secret) => isDistinct(secret) && holds(cleaned, secret)) ? null : cleaned;
  }

  #isNamedBy(word: string): boolean {
    const plain = decode(word);
    if (this.#below?.test(plain)) return true;
    return this.#place.test(plain) && this.#parameters.every((parameter) => holds(plain, parameter));
  }

  /** An id in place of one that names the address, the same on every run. It holds just 24 bits of the address. */
  standIn(id: string): string {
    const secrets = secretsOf(this.#url).filter(isDistinct);
    const masked = secrets.reduce((left, secret) => left.replaceAll(secret, ""), id);
    const { host, pathname, search } = this.#url;
    return `urn:moonfeed:${hash(masked + hash(host + pathname + search).slice(0, 6))}`;
  }
}

/** A short password may be an ordinary word, which cannot be taken out of every sentence. */
function isDistinct(secret: string): boolean {
  return secret.length >= 12 || (secret.length >= 6 && !/^[a-z]+$/i.test(secret));
}

/** Whether a value stands in a text, other than as a part of a longer word. */
function holds(text: string, value: string): boolean {
  if (!text.includes(value)) return false;
  return (
    value.length >= TOKEN_LENGTH ||
    new RegExp(`(?<=^|[^a-z\\d]|%[\\da-f]{2})${literal(value)}(?![a-z\\d])`, "i").test(text)
  );
}

/** A URL inside another is escaped once more. */
function decode(text: string): string {
  return percentDecode(percentDecode(text.replaceAll("&amp;", "&")));
}

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
