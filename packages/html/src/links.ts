import { TextSet } from "@moonfeed/model";
import { decodeHTMLAttribute } from "entities/decode";
import { Pieces } from "./pieces.ts";
import { escapeAmpersands } from "./quoting.ts";
import type { Tag } from "./tag.ts";
import { byEntities } from "./text.ts";
import { isAbsoluteUrl, resolveUrl, tidyUrl } from "./urls.ts";

/** The schemes of a link. */
export const LINK_SCHEMES = /^(?:https?|ftps?|mailto|tel|sms|geo|xmpp|ircs?|magnet|gemini|gopher):/i;
/** The schemes of an image. `resolveUrl` lets `data:` pass for raster images only. */
export const MEDIA_SCHEMES = /^(?:https?|data):/i;
/** The schemes of an embedded page. */
export const PAGE_SCHEMES = /^https?:/i;

// A candidate's URL may hold commas, but does not end with one.
const CANDIDATE = /([^\t\n\f\r ,](?:[^\t\n\f\r ]*[^\t\n\f\r ,])?)([^,]*)/g;
const DESCRIPTOR = /^(?:[\t\n\f\r ]+(?:[\d.]+[wx][\t\n\f\r ]*)?)?$/;
// No script or style of the surrounding page expects an id like this, so content cannot clobber one that it does.
const ID_PREFIX = "user-content-";

const decodeValue = (value: string): string => (value.includes("&") ? byEntities(value, decodeHTMLAttribute) : value);
const prefixed = (id: string): string => (id.startsWith(ID_PREFIX) ? id : ID_PREFIX + id);

/** The URLs and ids of one piece of HTML. Values go in and come out as HTML, with entities; null drops one. */
export class Links {
  hasRelativeUrls = false;
  /** Whether an element with `xml:base` is open. */
  hasInnerBase = false;
  readonly #ids: string[] = [];
  readonly #fragments: string[] = [];
  /** The open elements with `xml:base`, and how many of the same name are open in each. */
  readonly #scopes: { name: string; open: number; outerBase: string | null }[] = [];
  /** How many characters bases may still add, which keeps the output in proportion to the input. */
  #budget: number;
  #base: string | null;
  readonly #targets: TextSet | undefined;

  constructor(base: string | null, inputLength: number, targets?: TextSet) {
    this.#base = base;
    this.#targets = targets;
    this.#budget = Math.min(32_768 + 16 * inputLength, 2 ** 26);
  }

  /** The ids that were seen and also linked to, such as those of footnotes; undefined if there are none. */
  linkedIds(): TextSet | undefined {
    if (!this.#ids.length || !this.#fragments.length) return;
    const ids = new TextSet(this.#ids);
    const linked = this.#fragments.filter((fragment) => ids.has(fragment));
    return linked.length ? new TextSet(linked) : undefined;
  }

  /** An `id` or an anchor's `name`, which is kept only as the target of a link. */
  id(value: string): string | null {
    if (value) this.#ids.push(value);
    return this.#targets?.has(value) ? prefixed(value) : null;
  }

  /** The target of a link. */
  href(value: string): string | null {
    if (value[0] === "#") {
      const fragment = value.slice(1);
      if (this.#targets?.has(fragment)) return `#${prefixed(fragment)}`;
      this.#fragments.push(fragment);
    }
    return this.url(value, LINK_SCHEMES);
  }

  /** One URL. */
  url(value: string, schemes: RegExp): string | null {
    const written = decodeValue(value);
    const url = this.#resolve(written, schemes);
    return url === written ? value : url && escapeAmpersands(url);
  }

  /** The safe candidates of a `srcset`. */
  srcset(value: string): string | null {
    const kept = new Pieces();
    let changed = false;
    for (const [, written = "", descriptor = ""] of decodeValue(value).matchAll(CANDIDATE)) {
      const url = DESCRIPTOR.test(descriptor) && this.#resolve(written, MEDIA_SCHEMES);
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
      const inner = resolveUrl(decodeValue(base), this.#spendBase());
      // One that nothing can be resolved against, such as a `tag:` URI, leaves the outer base in force.
      if (isAbsoluteUrl(resolveUrl(".", inner) ?? "")) this.#base = inner;
    }
  }

  /** Follows `xml:base` out of an element. */
  leave(tag: Tag): void {
    this.#count(tag.name(), -1);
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
    const url = resolveUrl(written, relative ? this.#spendBase() : null);
    if (!url || (isAbsoluteUrl(url) && !schemes.test(url))) return null;
    this.hasRelativeUrls ||= relative;
    return url;
  }

  #spendBase(): string | null {
    const cost = this.#base?.length ?? 0;
    if (cost > this.#budget) return null;
    this.#budget -= cost;
    return this.#base;
  }
}
