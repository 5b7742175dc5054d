import type { Zones } from "@moonfeed/datetime";
import { type HtmlOptions, type Policy, policyOf } from "@moonfeed/html/internal";
import { FeedError } from "@moonfeed/model";
import type { Extension, ExtensionSet } from "./extension.ts";
import { kindOf } from "./kind.ts";
import { checkCount, refuseOption } from "./option-checks.ts";

/** A feed's text, or its bytes as they were served. Bytes are better: the feed names its own encoding. */
export type FeedInput = string | Uint8Array | ArrayBuffer;

/** Past any of these, reading stops with `LimitExceeded`. */
export interface Limits {
  /** Bytes, or characters of a string. Default 128 MiB. Streams of XML have no such limit. */
  documentSize: number;
  /** Characters in one item of a stream. Default 32 MiB. */
  itemSize: number;
  /** Nesting of elements or JSON values. Default 256. Unclosed tags in a body do not count. */
  depth: number;
  /** Characters that the entities of a DTD expand to, in all. Default 1 MiB. */
  entityExpansion: number;
  /** Items in a feed that is read whole. Default 2 million. Streams of XML have no such limit. */
  items: number;
  /** Elements and attributes in one item and outside items, together. Default 2 million. */
  elements: number;
}

/** How to read a feed. */
export interface ParseOptions<Extensions extends readonly Extension[] = readonly Extension[]> {
  /** The feed's own address, against which relative URLs are resolved. */
  baseUrl?: string | URL | null | undefined;
  /** As `baseUrl`, for an address that may hold a secret: links never get its password or query. `baseUrl` wins. */
  fetchedFrom?: string | URL | null | undefined;
  /** The HTTP `Content-Type` header, for its charset. */
  contentType?: string | null | undefined;
  /** The encoding of the bytes, overriding whatever the feed says. */
  encoding?: string | null | undefined;
  /** Throw the first fault of severity `error`, in place of listing it in `diagnostics`. */
  strict?: boolean | undefined;
  /**
   * `"safe"`, the default, sanitizes HTML, and an object says how. `"raw"` leaves it as published, which is not safe to
   * show. `"none"` skips items' bodies and summaries.
   */
  html?: "safe" | "raw" | "none" | HtmlOptions | undefined;
  /** Stop reading after this many items. */
  maxItems?: number | undefined;
  /** Offsets for time zone abbreviations, such as `{ IST: "+05:30" }`. */
  zones?: Zones | undefined;
  /** Readers of your own elements. */
  extensions?: Extensions | undefined;
  limits?: Partial<Limits> | undefined;
}

/** {@link ParseOptions}, checked and with the defaults filled in. */
export interface Settings {
  baseUrl: string | null;
  /** `baseUrl`, if it is from `fetchedFrom`. Without the query, a link into the feed itself cannot be made whole. */
  partialBase: string | null;
  contentType: string | null;
  encoding: string | null;
  isStrict: boolean;
  html: "safe" | "raw" | "none";
  htmlPolicy: Policy | null;
  /** An item with no image gets a fallback. Not when editing: removing that image would remove the body that holds it. */
  findsImages: boolean;
  maxItems: number;
  dateOptions: { zones: Zones } | undefined;
  /** The caller's own. */
  extensions: readonly Extension[];
  /** Each once, in order. */
  extensionSets: readonly ExtensionSet[];
  /** Whether `unknownElements` keeps the rest of known elements. An edit in place leaves that where it stands. */
  keepsMarkup: boolean;
  limits: Limits;
}

const MIB = 1024 * 1024;
const HTML_KEYS = ["embeds", "rewriteUrl", "linkAttributes", "allow"];

/** Checks options and fills in the defaults. */
export function settingsOf(options: ParseOptions = {}): Settings {
  const { html = "safe", extensions = [], zones, limits } = options;
  const baseUrl = checkUrl("baseUrl", options.baseUrl);
  const fetchedFrom = checkUrl("fetchedFrom", options.fetchedFrom);
  const partialBase = baseUrl === null && fetchedFrom !== null ? withoutSecrets(new URL(fetchedFrom)) : null;
  const isCustom = kindOf(html) === "an object";
  if (
    isCustom ? Object.keys(html).some((key) => !HTML_KEYS.includes(key)) : !/^(?:safe|raw|none)$/.test(String(html))
  ) {
    refuseOption("html", `"safe", "raw", "none" or an object with any of ${HTML_KEYS.join(", ")}`);
  }
  if (!Array.isArray(extensions) || extensions.some((extension) => typeof extension?.name !== "string")) {
    refuseOption("extensions", "a list of extensions, each with a name");
  }
  return {
    baseUrl: baseUrl ?? partialBase,
    partialBase,
    contentType: options.contentType || null,
    encoding: options.encoding || null,
    isStrict: Boolean(options.strict),
    html: typeof html === "string" ? html : "safe",
    htmlPolicy: typeof html === "string" ? null : policyOf(html),
    findsImages: true,
    maxItems: count("maxItems", options.maxItems, Number.POSITIVE_INFINITY),
    dateOptions: zones && { zones },
    extensions: extensions.filter((extension) => !isSet(extension)),
    extensionSets:
      extensions.length === 0 ? [] : [...new Set(extensions.filter(isSet))].sort((a, b) => a.place - b.place),
    keepsMarkup: true,
    limits: {
      documentSize: count("limits.documentSize", limits?.documentSize, 128 * MIB),
      itemSize: count("limits.itemSize", limits?.itemSize, 32 * MIB),
      depth: count("limits.depth", limits?.depth, 256),
      entityExpansion: count("limits.entityExpansion", limits?.entityExpansion, MIB),
      items: count("limits.items", limits?.items, 2e6),
      elements: count("limits.elements", limits?.elements, 2e6),
    },
  };
}

/** Throws `LimitExceeded` if a document of this size is too big. */
export function checkDocumentSize(size: number, { documentSize }: Limits): void {
  if (size > documentSize) {
    throw new FeedError("LimitExceeded", `The document is larger than ${documentSize} bytes (limits.documentSize)`);
  }
}

function checkUrl(name: string, url: ParseOptions["baseUrl"]): string | null {
  // The URL is left out of the message, since a feed's address is often a secret.
  if (url && !URL.canParse(url)) refuseOption(name, "an absolute URL");
  return url ? String(url) : null;
}

function withoutSecrets(url: URL): string {
  url.username = url.password = url.search = url.hash = "";
  return url.href;
}

function isSet(extension: Extension): extension is ExtensionSet {
  return "builtIn" in extension;
}

function count(name: string, value: number | undefined, fallback: number): number {
  return value === undefined ? fallback : checkCount(name, value);
}
