import { find, keepSpecimen, textIn } from "@moonfeed/xmlmini/internal";
import { areScoped, linkedKeys } from "./footnotes.ts";
import { Links, type Setting } from "./links.ts";
import { type HtmlOptions, policyOf } from "./policy.ts";
import type { Repairs } from "./repairs/article.ts";
import { frozenRepairs } from "./repairs/frozen.ts";
import { repairs } from "./repairs/repairs.ts";
import { collapse, decodeText, withoutControls } from "./text.ts";
import { safeHtml, withInput } from "./walk/buffers.ts";
import { TextLayout } from "./walk/layout.ts";
import { hasName } from "./walk/skip.ts";
import { Walk } from "./walk/walk.ts";

/** What one walk over a piece of HTML gives. */
export interface HtmlReading {
  /** Safe, balanced HTML; empty if it was not asked for. */
  html: string;
  /** Plain text; empty if it was not asked for. */
  text: string;
  /** The address of the first real picture, if it was asked for. */
  image: string | null;
  /** Whether any element is kept. */
  hasElements: boolean;
  /** Whether a URL kept in `html` was written relative, so that another base would change the result. */
  hasRelativeUrls: boolean;
}

interface Wanted {
  html: boolean;
  text: boolean;
  image?: boolean;
}

/** Where an item's HTML stands, and how it is to be written. */
export interface ItemSetting extends Setting {
  /** From the HTML's first words, eight hexadecimal digits that set its footnote ids apart from those of other items. */
  idCode: ((text: string) => string) | null;
}

/** Options of `sanitizeHtml`. */
export interface SanitizeOptions extends HtmlOptions {
  /** The address of the HTML's page, which relative URLs are resolved against. Without it they stay as written. */
  baseUrl?: string | null | undefined;
}

/** Reduces HTML to an allow-list of elements, attributes and URL schemes, with its tags balanced. */
export function sanitizeHtml(html: string, options?: SanitizeOptions): string {
  const baseUrl = options?.baseUrl ?? null;
  const setting = { baseUrl, address: baseUrl, policy: policyOf(options ?? {}), idCode: null };
  return readControlFreeHtml(withoutControls(html), setting, { html: true, text: false }).html;
}

/** The text that a browser would show for HTML, with line breaks between its blocks. */
export function htmlToText(html: string): string {
  return readHtml(html, null, { html: false, text: true }).text;
}

/** Gives the safe HTML, the text or both, in one walk. */
export function readHtml(html: string, baseUrl: string | null, want: Wanted): HtmlReading {
  return readControlFreeHtml(withoutControls(html), { baseUrl, address: baseUrl, policy: null, idCode: null }, want);
}

/** As `readHtml`, for MoonFeed's own readers: every C0 control character but white space must already be gone. */
export function readControlFreeHtml(input: string | Uint8Array, setting: ItemSetting, want: Wanted): HtmlReading {
  return read(input, setting, want, repairs);
}

/** As `readHtml`, for MoonFeed's own scraper, whose ids are made from the result. It gains no new repairs. */
export function readFrozenHtml(html: string, baseUrl: string | null, want: Wanted): HtmlReading {
  return read(withoutControls(html), { baseUrl, address: null, policy: null, idCode: null }, want, frozenRepairs);
}

function read(input: string | Uint8Array, setting: ItemSetting, want: Wanted, repairs: Repairs): HtmlReading {
  if (typeof input !== "string" || (want.html || want.text ? input.includes("<") : /<img/i.test(input))) {
    return withInput(input, (html) => walkOver(html, setting, want, repairs));
  }
  return withoutElements(want.html ? input.trim() : "", want.text ? collapse(decodeText(input)) : "");
}

function walkOver(input: Uint8Array, setting: ItemSetting, want: Wanted, repairs: Repairs): HtmlReading {
  const needsLinks = want.html || (want.image === true && hasImage(input));
  if (!needsLinks && !want.text) return withoutElements("", "");
  keepSpecimen(Walk, emptyWalk);
  const layout = want.text ? new TextLayout() : null;
  let links = needsLinks ? new Links(setting, input.length) : null;
  const walk = new Walk(input, links, layout, repairs, want.image);
  walk.run(!want.html && !want.text);
  // Whether an id is linked to is only known at the end, so the rare body with footnotes is written again.
  const keys = want.html && links && linkedKeys(links.anchors, setting.address, repairs.idKey);
  if (links && keys) {
    const idCode = areScoped(links.anchors) ? null : setting.idCode;
    const scope = idCode ? `${idCode(firstWords(input))}-` : "";
    links = new Links(setting, input.length, { keys, keyOf: repairs.idKey, scope });
    new Walk(input, links, null, repairs).run();
  }
  return {
    html: want.html ? safeHtml.trimmedText() : "",
    text: layout === null ? "" : layout.finish(),
    image: walk.picture,
    hasElements: walk.hasElements,
    hasRelativeUrls: links?.hasRelativeUrls === true,
  };
}

function withoutElements(html: string, text: string): HtmlReading {
  return { html, text, image: null, hasElements: false, hasRelativeUrls: false };
}

function hasImage(html: Uint8Array): boolean {
  let at = find(html, 60, 0);
  while (at < html.length && !hasName(html, "img", at + 1)) at = find(html, 60, at + 1);
  return at < html.length;
}

/** Without the tags, whose addresses may differ from one fetch to the next. */
function firstWords(html: Uint8Array): string {
  return textIn(html, 0, 4 * 8192)
    .slice(0, 8192)
    .replace(/<[^>]*>?/g, "")
    .slice(0, 256);
}

function emptyWalk(): Walk {
  const links = new Links({ baseUrl: null, address: null, policy: null }, 0);
  return new Walk(new Uint8Array(0), links, new TextLayout(), repairs);
}
