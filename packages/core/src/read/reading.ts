import { tryParseDateTime } from "@moonfeed/datetime";
import {
  collapse,
  type HtmlReading,
  hasEndTag,
  isAbsoluteUrl,
  isPlainUrl,
  leadsInto,
  mendHtml,
  readControlFreeHtml,
  resolveUrl,
  withoutControls,
} from "@moonfeed/html/internal";
import type { DateTime, DiagnosticCode, Place } from "@moonfeed/model";
import { type Element, excerpt, inPieces, type XmlBase } from "@moonfeed/xmlmini/internal";
import { Diagnostics } from "./diagnostics.ts";
import { type At, bytesOf, isBare, stringOf, type Text } from "./draft.ts";
import { hash } from "./hash.ts";
import { hasLines, oneLine, withBreaks } from "./lines.ts";
import type { Settings } from "./options.ts";
import { quote } from "./quote.ts";
import { isWebUrl } from "./web-url.ts";

/** What is wanted of a piece of HTML. */
export interface Wanted {
  text: boolean;
  image: boolean;
}

/** The item or feed that a piece of HTML belongs to. */
export interface Owner {
  url: string | null;
  title: string | null;
}

/** Neither the text nor the first picture. */
export const HTML_ONLY: Wanted = { text: false, image: false };

const START_OF_YEAR_2 = -62_104_060_800;
const DAY = 86_400;
const MAX_PATH_STEPS = 8;
const ESCAPED_AMPERSAND = /&(?:amp|#0?38);/g;
const BARE_HOST = /^www\.[\w-]+\.[a-z]/i;
/** The start of an `img`, perhaps with a control character in its name, which JSON may have. */
const IMAGE_TAG = /<im|<i?[\0-\x1f]/i;
const TIME_TAG = /^<time datetime="([^"]+)"/;
const MAX_BASE_LENGTH = 2048;

/** One reading of a document, or of a part of it: its settings, its diagnostics, and the conversions that depend on them. */
export class Reading {
  readonly settings: Settings;
  readonly diagnostics: Diagnostics;
  /** The base for URLs where there is no `xml:base`. */
  base: string | null;
  /** Set when a URL was relative, so that a different `base` might have given a different result. */
  sawRelativeUrl = false;
  /** The item that is being read, counted from 0; -1 while the feed's own fields are. */
  itemIndex = -1;
  #xmlBases: WeakMap<XmlBase, { against: string | null; url: string | null }> | null = null;

  /** A reading that is not strict only lists its faults, for its caller to count or to pass on. */
  constructor(settings: Settings, base = settings.baseUrl, isStrict = settings.isStrict) {
    this.settings = settings;
    this.diagnostics = new Diagnostics(isStrict);
    this.base = base;
  }

  /** Lists a fault, or throws it in strict mode. */
  report(code: DiagnosticCode, message: string, at: At): void {
    this.diagnostics.report(code, message, () => this.placeOf(at));
  }

  /** Lists a value that could not be read. */
  warn(message: string, at: At): void {
    this.report("UnreadableValue", message, at);
  }

  /** Makes a URL absolute. One that would run code is `null`, with a warning. */
  url(value: string | null | undefined, at: At): string | null {
    if (!value) return null;
    if (isPlainUrl(value)) return value;
    const isRelative = !isAbsoluteUrl(value);
    if (isRelative) this.sawRelativeUrl = true;
    let base = isRelative ? usable(this.#xmlBase(at) ?? this.base) : null;
    if (leadsInto(this.settings.partialBase, value, base)) base = null;
    // Templates escape a URL and then put it in CDATA, and people leave out the scheme.
    const meant = inPieces(value, (piece) => piece.replace(ESCAPED_AMPERSAND, "&"), /&/g);
    const url = resolveUrl(isWebUrl(base) && BARE_HOST.test(meant) ? `//${meant}` : meant, base);
    if (url === null) this.report("UnsafeUrl", `The URL ${quote(value)} is not safe to open and is left out`, at);
    return url;
  }

  /** Reads a feed's date in any spelling. An unreadable one, or a program's zero, is `null`, with a warning. */
  date(value: string | null | undefined, at: At): DateTime | null {
    const date = this.anyDate(value, at);
    if (date === null || !isZeroDate(date)) return date;
    this.report("UnreadableDate", `${quote(date.raw)} is what a program writes when it has no date`, at);
    return null;
  }

  /** As {@link date}, but that a zero is a date too. */
  anyDate(value: string | null | undefined, at: At): DateTime | null {
    if (!value) return null;
    const date = tryParseDateTime(value, this.settings.dateOptions);
    if ("raw" in date) return date;
    // Drupal prints a date for people, in a `time` element that has the exact one.
    const exact =
      TIME_TAG.exec(value)?.[1] ?? (typeof at === "string" ? null : at.child("time")?.attribute("datetime"));
    if (exact && exact !== value) return this.anyDate(exact, at);
    this.report("UnreadableDate", date.message, at);
    return null;
  }

  /** Gives HTML as the `html` option asks, with its text and first picture from the same walk. Any may be empty. */
  html(
    text: Text,
    { url, title }: Owner,
    { text: wantsText, image }: Wanted,
  ): Pick<HtmlReading, "html" | "text" | "image"> {
    const { html: mode, htmlPolicy: policy, partialBase } = this.settings;
    const want = { html: mode === "safe", text: wantsText, image };
    if (mode === "raw" && !wantsText && !(image && IMAGE_TAG.test(stringOf(text)))) {
      return { html: stringOf(text), text: "", image: null };
    }
    if (isBare(text)) {
      const html = stringOf(text);
      return { html: mode === "none" ? "" : html, text: wantsText ? collapse(html) : "", image: null };
    }
    const xmlBase = usable(this.#xmlBase(text.at));
    const address = isWebUrl(url) ? url : null;
    const baseUrl = isWebUrl(xmlBase) ? xmlBase : (address ?? xmlBase ?? usable(this.base));
    const idCode = (words: string) => idCodeOf(address, title, words);
    const setting = { baseUrl, address: usable(address), policy, partialBase, idCode };
    const result = readControlFreeHtml(prepared(text), setting, want);
    if (result.hasRelativeUrls && (xmlBase !== null || address === null)) this.sawRelativeUrl = true;
    if (mode === "raw") result.html = stringOf(text);
    // If it were written to a feed and read again, HTML that has lost all its tags would pass for plain lines.
    else if (!result.hasElements && hasLines(result.html)) result.html = oneLine(result.html);
    return result;
  }

  /** The `xml:base` of HTML that is left raw, whose relative URLs mean nothing without it. */
  rawBase(text: Text | null): string | null {
    const base = this.settings.html === "raw" && text?.type === "html" ? usable(this.#xmlBase(text.at)) : null;
    return isWebUrl(base) ? base : null;
  }

  /** The path, line and column of a value. */
  placeOf(at: At): Place {
    if (typeof at !== "string") return { path: this.pathOf(at), ...at.source.locate(at.start) };
    const item = this.itemIndex < 0 ? "" : `items[${this.itemIndex}]`;
    return { path: (item && at ? `${item}.${at}` : item + at) || null, line: null, column: null };
  }

  /** Such as `/rss/channel/item[2]/title`. */
  pathOf(element: Element | null): string | null {
    const steps: string[] = [];
    for (let step = element; step !== null; step = step.parent) {
      const isItem = step.term.role === "item" && step.parent?.term.role === "container";
      steps.push(`/${excerpt(step.name.written)}${isItem ? `[${this.itemIndex + 1}]` : ""}`);
    }
    return steps.reverse().slice(0, MAX_PATH_STEPS).join("") || null;
  }

  #xmlBase(at: At): string | null {
    return typeof at === "string" || at.base === null ? null : this.#resolve(at.base);
  }

  #resolve(base: XmlBase): string | null {
    this.#xmlBases ??= new WeakMap();
    let known = this.#xmlBases.get(base);
    if (known?.against !== this.base) {
      const outer = base.outer && this.#resolve(base.outer);
      const against = usable(outer ?? this.base);
      const url = base.href.startsWith("#") ? against : (resolveUrl(base.href, against) ?? outer);
      known = { against: this.base, url };
      this.#xmlBases.set(base, known);
    }
    return known.url;
  }
}

/** The XML scanner has taken the control characters out of its texts, which need no second pass for them. */
function prepared(text: Text): string | Uint8Array {
  const bytes = bytesOf(text);
  if (bytes !== null && hasEndTag(bytes)) return bytes;
  const { at, origin } = text;
  const written = stringOf(text);
  const mended = mendHtml(written);
  if (bytes !== null && mended === written && written.includes("<")) return bytes;
  const html = typeof at === "string" || origin === "decoded" ? withoutControls(mended) : mended;
  return origin === "markup" ? html : withBreaks(html);
}

/** Of the link only the path counts, so that a site which moves to https or adds a parameter changes no body. */
function idCodeOf(url: string | null, title: string | null, words: string): string {
  const path = /^\w+:\/\/[^/?#]*([^?#]*)/.exec(url ?? "")?.[1]?.replace(/\/$/, "") ?? "";
  return hash(`${path}\0${title ?? ""}\0${words}`).slice(0, 8);
}

/** Go and .NET count from the year 1, and Unix from 1970, whose first day starts earlier east of Greenwich. */
function isZeroDate({ raw, unixSeconds }: DateTime): boolean {
  if (unixSeconds >= 0) return unixSeconds < DAY;
  return unixSeconds < START_OF_YEAR_2 || (unixSeconds > -DAY && raw.includes("1970"));
}

/** A base is copied into every relative URL, so a huge one would make the result grow with the square of the input. */
function usable(base: string | null): string | null {
  return base !== null && base.length <= MAX_BASE_LENGTH ? base : null;
}
