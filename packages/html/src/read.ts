import { keepSpecimen } from "@moonfeed/model";
import { find, trim } from "./characters.ts";
import { TextLayout } from "./layout.ts";
import { Links } from "./links.ts";
import { collapse, decodeText, withoutControls } from "./text.ts";
import { Walk } from "./walk.ts";

/** What one walk over a piece of HTML gives. */
export interface HtmlReading {
  /** Safe, balanced HTML; empty if it was not asked for. */
  html: string;
  /** Plain text; empty if it was not asked for. */
  text: string;
  /** Whether a URL kept in `html` was written relative, so that another base would change the result. */
  hasRelativeUrls: boolean;
}

interface Wanted {
  html: boolean;
  text: boolean;
}

/** Options of `sanitizeHtml`. */
export interface SanitizeOptions {
  /** What relative URLs are resolved against. Without it they stay as written. */
  baseUrl?: string | null | undefined;
}

/** Reduces HTML to an allow-list of elements, attributes and URL schemes, with its tags balanced. */
export function sanitizeHtml(html: string, options?: SanitizeOptions): string {
  return readHtml(html, options?.baseUrl ?? null, { html: true, text: false }).html;
}

/** The text that a browser would show for HTML, with line breaks between its blocks. */
export function htmlToText(html: string): string {
  return readHtml(html, null, { html: false, text: true }).text;
}

/** Gives the safe HTML, the text or both, in one walk. */
export function readHtml(html: string, baseUrl: string | null, want: Wanted): HtmlReading {
  return readControlFreeHtml(withoutControls(html), baseUrl, want);
}

/** As `readHtml`, for MoonFeed's own readers: every C0 control character but white space must already be gone. */
export function readControlFreeHtml(input: string, baseUrl: string | null, want: Wanted): HtmlReading {
  if (find(input, "<", 0) < 0) {
    return {
      html: want.html ? trim(input) : "",
      text: want.text ? collapse(decodeText(input)) : "",
      hasRelativeUrls: false,
    };
  }
  keepSpecimen(Walk, emptyWalk);
  const layout = want.text ? new TextLayout(input) : null;
  let links = want.html ? new Links(baseUrl, input.length) : null;
  let safe = new Walk(input, links, layout).run();
  // Whether an id is linked to is only known at the end, so the rare body with footnotes is written again.
  const targets = links?.linkedIds();
  if (targets) {
    links = new Links(baseUrl, input.length, targets);
    safe = new Walk(input, links, null).run();
  }
  return { html: safe, text: layout ? layout.finish() : "", hasRelativeUrls: !!links?.hasRelativeUrls };
}

function emptyWalk(): Walk {
  return new Walk("", new Links(null, 0), new TextLayout(""));
}
