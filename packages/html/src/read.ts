import { keepSpecimen, textIn } from "@moonfeed/xmlmini/internal";
import { LINE, PREFORMATTED } from "./elements.ts";
import { areScoped, linkedKeys } from "./footnotes.ts";
import { Links, type Setting } from "./links.ts";
import { type HtmlOptions, policyOf } from "./policy.ts";
import type { Repairs } from "./repairs/article.ts";
import { frozenRepairs } from "./repairs/frozen.ts";
import { repairs } from "./repairs/repairs.ts";
import { collapse, decodeText, withoutControls } from "./text.ts";
import { safeHtml, withInput } from "./walk/buffers.ts";
import { TextLayout } from "./walk/layout.ts";
import { Nesting } from "./walk/nesting.ts";
import { copyRegular } from "./walk/regular.ts";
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
  if (typeof input !== "string" || input.includes("<")) {
    return withInput(input, (html) => walkOver(html, setting, want, repairs));
  }
  const text = want.text ? collapse(decodeText(input)) : "";
  return { html: want.html ? input.trim() : "", text, image: null, hasElements: false, hasRelativeUrls: false };
}

function walkOver(input: Uint8Array, setting: ItemSetting, want: Wanted, repairs: Repairs): HtmlReading {
  keepSpecimen(Walk, emptyWalk);
  const layout = want.text ? new TextLayout() : null;
  const nesting = new Nesting();
  // Many bodies are regular to their end, and need none of what follows.
  const start = setting.policy === null ? copyRegular(0, nesting, layout) : 0;
  let links: Links | null = null;
  let image: string | null = null;
  if (start < input.length) {
    if (want.html || want.image) links = new Links(setting, input.length);
    const walk = new Walk(input, nesting, links, layout, repairs, want.image);
    walk.run(start, !want.html && !want.text);
    image = walk.picture;
  }
  endHtml(nesting, layout);
  // Whether an id is linked to is only known at the end, so the rare body with footnotes is written again.
  const keys = want.html && links && linkedKeys(links.anchors, setting.address, repairs.idKey);
  if (links && keys) {
    const idCode = areScoped(links.anchors) ? null : setting.idCode;
    const scope = idCode ? `${idCode(firstWords(input))}-` : "";
    links = new Links(setting, input.length, { keys, keyOf: repairs.idKey, scope });
    const again = new Nesting();
    safeHtml.length = 0;
    new Walk(input, again, links, null, repairs).run(0);
    endHtml(again, null);
  }
  return {
    html: want.html ? safeHtml.trimmedText() : "",
    text: layout === null ? "" : layout.finish(),
    image,
    hasElements: nesting.isUsed,
    hasRelativeUrls: links?.hasRelativeUrls === true,
  };
}

/** Ends the last line, and closes what is still open. */
function endHtml(nesting: Nesting, layout: TextLayout | null): void {
  layout?.separate(LINE, nesting.within(PREFORMATTED), false);
  nesting.closeTo(0);
  if (nesting.implied !== "") safeHtml.add(nesting.implied);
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
  return new Walk(new Uint8Array(0), new Nesting(), links, new TextLayout(), repairs);
}
