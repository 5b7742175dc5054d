import { keepSpecimen } from "@moonfeed/model";
import { find, trim } from "./characters.ts";
import { areScoped, linkedKeys } from "./footnotes.ts";
import { TextLayout } from "./layout.ts";
import { Links, type Setting } from "./links.ts";
import { type HtmlOptions, policyOf } from "./policy.ts";
import type { Repairs } from "./repairs/article.ts";
import { frozenRepairs } from "./repairs/frozen.ts";
import { repairs } from "./repairs/repairs.ts";
import { collapse, decodeText, withoutControls } from "./text.ts";
import { Walk } from "./walk.ts";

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

const HAS_IMAGE = /<img/i;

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
export function readControlFreeHtml(input: string, setting: ItemSetting, want: Wanted): HtmlReading {
  return read(input, setting, want, repairs);
}

/** As `readHtml`, for MoonFeed's own scraper, whose ids are made from the result. It gains no new repairs. */
export function readFrozenHtml(html: string, baseUrl: string | null, want: Wanted): HtmlReading {
  return read(withoutControls(html), { baseUrl, address: null, policy: null, idCode: null }, want, frozenRepairs);
}

function read(input: string, setting: ItemSetting, want: Wanted, repairs: Repairs): HtmlReading {
  const needsLinks = want.html || (want.image === true && HAS_IMAGE.test(input));
  if (!(needsLinks || want.text) || find(input, "<", 0) < 0) {
    return {
      html: want.html ? trim(input) : "",
      text: want.text ? collapse(decodeText(input)) : "",
      image: null,
      hasElements: false,
      hasRelativeUrls: false,
    };
  }
  keepSpecimen(Walk, emptyWalk);
  const layout = want.text ? new TextLayout(input) : null;
  let links = needsLinks ? new Links(setting, input.length) : null;
  const walk = new Walk(input, links, layout, repairs, want.image);
  let html = walk.run(!want.html && !want.text);
  const text = layout ? layout.finish() : "";
  // Whether an id is linked to is only known at the end, so the rare body with footnotes is written again.
  const keys = want.html && links && linkedKeys(links.anchors, setting.address, repairs.idKey);
  if (links && keys) {
    const idCode = areScoped(links.anchors) ? null : setting.idCode;
    const scope = idCode ? `${idCode(firstWords(input))}-` : "";
    links = new Links(setting, input.length, { keys, keyOf: repairs.idKey, scope });
    html = new Walk(input, links, null, repairs).run();
  }
  return {
    html: want.html ? html : "",
    text,
    image: walk.picture,
    hasElements: walk.hasElements,
    hasRelativeUrls: !!links?.hasRelativeUrls,
  };
}

/** Without the tags, whose addresses may differ from one fetch to the next. */
function firstWords(html: string): string {
  return html
    .slice(0, 8192)
    .replace(/<[^>]*>?/g, "")
    .slice(0, 256);
}

function emptyWalk(): Walk {
  return new Walk("", new Links({ baseUrl: null, address: null, policy: null }, 0), new TextLayout(""), repairs);
}
