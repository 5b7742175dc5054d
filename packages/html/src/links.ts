import { Pieces } from "@moonfeed/xmlmini/internal";
import { type Anchors, ownFragment, type Targets, targetName } from "./footnotes.ts";
import type { Policy } from "./policy.ts";
import { escapeAmpersands } from "./quoting.ts";
import { decodeValue } from "./text.ts";
import { isAbsoluteUrl, leadsInto, resolveUrl, tidyUrl } from "./urls.ts";
import type { Tag } from "./walk/tag.ts";

/** The schemes of a link. */
export const LINK_SCHEMES = /^(?:https?|ftps?|mailto|tel|sms|geo|xmpp|ircs?|magnet|gemini|gopher):/i;
/** The schemes of an image. `resolveUrl` lets `data:` pass for raster images only. */
export const MEDIA_SCHEMES = /^(?:https?|data):/i;
/** The schemes of an embedded page. */
export const PAGE_SCHEMES = /^https?:/i;

/** A URL that needs no decoding to be known safe and absolute. */
export const PLAIN_URL = /^https?:\/\//;

/** A longer id is no link's target. */
const MAX_ID_LENGTH = 8192;

// A candidate's URL may hold commas, but does not end with one.
const CANDIDATE = /([^\t\n\f\r ,](?:[^\t\n\f\r ]*[^\t\n\f\r ,])?)([^,]*)/g;
const DESCRIPTOR = /^(?:[\t\n\f\r ]+(?:[\d.]+[wx][\t\n\f\r ]*)?)?$/;
const FIRST_CANDIDATE = new RegExp(CANDIDATE.source);

/** Where a piece of HTML stands, and how it is to be written. */
export interface Setting {
  /** What relative URLs are resolved against. */
  baseUrl: string | null;
  /** The address of its own page. */
  address: string | null;
  policy: Policy | null;
  /** A base that may have lost a part, so that no link into its own document can be made from it. */
  partialBase?: string | null;
}

/** An attribute's URL, decoded and resolved; null if it is empty or unsafe. */
export function usableUrl(value: string, base: string | null, schemes: RegExp): string | null {
  return withScheme(resolveUrl(decodeValue(value), base), schemes);
}

/** The first URL in a `srcset`, or "". */
export function firstCandidate(srcset: string): string {
  return FIRST_CANDIDATE.exec(srcset)?.[1] ?? "";
}

function withScheme(url: string | null, schemes: RegExp): string | null {
  return !url || (isAbsoluteUrl(url) && !schemes.test(url)) ? null : url;
}

/** The URLs and ids of one piece of HTML. Values go in and come out as HTML, with entities; null drops one. */
export class Links {
  hasRelativeUrls = false;
  /** Whether an element with `xml:base` is open. */
  hasInnerBase = false;
  readonly policy: Policy | null;
  readonly anchors: Anchors = { ids: [], hrefs: [] };
  /** The open elements with `xml:base`, and how many of the same name are open in each. */
  readonly #scopes: { name: string; open: number; outerBase: string | null }[] = [];
  /** How many characters bases may still add, which keeps the output in proportion to the input. */
  #budget: number;
  #base: string | null;
  readonly #address: string | null;
  readonly #partialBase: string | null | undefined;
  readonly #targets: Targets | undefined;

  constructor({ baseUrl, address, policy, partialBase }: Setting, inputLength: number, targets?: Targets) {
    this.#base = baseUrl;
    this.policy = policy;
    this.#address = address;
    this.#partialBase = partialBase;
    this.#targets = targets;
    this.#budget = Math.min(32_768 + 16 * inputLength, 2 ** 26);
  }

  /** An `id` or an anchor's `name`, which is kept only as the target of a link. */
  id(value: string): string | null {
    if (value && value.length <= MAX_ID_LENGTH) this.anchors.ids.push(value);
    return this.#targets ? targetName(value, this.#targets) : null;
  }

  /** The target of a link. One that `isPlain` is known to be absolute and safe. */
  href(value: string, isPlain: boolean, element: string): string | null {
    if (this.#targets) {
      const fragment = value.includes("#") && ownFragment(value, this.#baseOf(value), this.#address);
      const name = fragment && targetName(fragment, this.#targets);
      if (name) return `#${name}`;
    } else if (value.includes("#")) this.anchors.hrefs.push([value, this.#baseOf(value)]);
    return this.rewrite(isPlain ? value : this.url(value, LINK_SCHEMES), LINK_SCHEMES, element, "href");
  }

  /** One URL. */
  url(value: string, schemes: RegExp): string | null {
    const written = decodeValue(value);
    const url = this.#resolve(written, schemes);
    return url === written ? value : url && escapeAmpersands(url);
  }

  /** What the app's `rewriteUrl` makes of a safe URL. */
  rewrite(value: string | null, schemes: RegExp, element: string, attribute: string): string | null {
    if (value === null || !this.policy?.rewriteUrl) return value;
    const written = tidyUrl(decodeValue(value));
    const url = this.#rewrite(written, schemes, element, attribute);
    return url === written ? value : url && escapeAmpersands(url);
  }

  /** The safe candidates of a `srcset`. */
  srcset(value: string, element: string): string | null {
    const kept = new Pieces();
    let changed = false;
    for (const [, written = "", descriptor = ""] of decodeValue(value).matchAll(CANDIDATE)) {
      const safe = DESCRIPTOR.test(descriptor) && this.#resolve(written, MEDIA_SCHEMES);
      const url = safe && this.#rewrite(safe, MEDIA_SCHEMES, element, "srcset")?.replaceAll(" ", "%20");
      // Tidying can bare a comma at either end, which would then separate candidates.
      if (url && url[0] !== "," && !url.endsWith(",")) kept.add(`, ${url}${descriptor.trimEnd()}`);
      changed ||= url !== written;
    }
    return changed ? escapeAmpersands(kept.take().slice(2)) || null : value;
  }

  /** Follows `xml:base` into an element, which may be one that is dropped. */
  enter(tag: Tag): void {
    const base = tag.attribute("xml:base");
    if (base === undefined) {
      if (this.hasInnerBase) this.#count(tag.name(), 1);
    } else {
      this.hasInnerBase = true;
      this.#scopes.push({ name: tag.name(), open: 1, outerBase: this.#base });
      const href = decodeValue(base);
      const inner = resolveUrl(href, this.spendBase(href));
      // One that nothing can be resolved against, such as a `tag:` URI, leaves the outer base in force.
      if (isAbsoluteUrl(resolveUrl(".", inner) ?? "")) this.#base = inner;
    }
  }

  /** Follows `xml:base` out of an element. */
  leave(tag: Tag): void {
    this.#count(tag.name(), -1);
  }

  #baseOf(href: string): string | null {
    return href[0] === "#" || PLAIN_URL.test(href) ? null : this.spendBase(href);
  }

  #count(name: string, change: number): void {
    const scope = this.#scopes.at(-1);
    if (scope?.name !== name) return;
    scope.open += change;
    if (scope.open) return;
    this.#base = scope.outerBase;
    this.#scopes.pop();
    this.hasInnerBase = this.#scopes.length > 0;
  }

  #resolve(written: string, schemes: RegExp): string | null {
    const relative = written[0] === "/" || !isAbsoluteUrl(tidyUrl(written));
    const url = withScheme(resolveUrl(written, relative ? this.spendBase(written) : null), schemes);
    if (url !== null) this.hasRelativeUrls ||= relative;
    return url;
  }

  /** The result is checked too. A relative one is the app's own, so it gets no base. */
  #rewrite(url: string, schemes: RegExp, element: string, attribute: string): string | null {
    const rewritten = this.policy?.rewriteUrl?.(url, { element, attribute });
    return rewritten === undefined ? url : withScheme(resolveUrl(String(rewritten ?? ""), null), schemes);
  }

  /** The base for a URL, for as long as the budget lasts. */
  spendBase(url: string): string | null {
    if (leadsInto(this.#partialBase, url, this.#base)) return null;
    const cost = this.#base?.length ?? 0;
    if (cost > this.#budget) return null;
    this.#budget -= cost;
    return this.#base;
  }
}
