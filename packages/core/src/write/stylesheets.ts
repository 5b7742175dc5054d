import { resolveUrl } from "@moonfeed/html/internal";
import type { Stylesheet } from "@moonfeed/model";
import type { XmlAttributes } from "@moonfeed/xmlmini/internal";
import { encodeUrl } from "../read/encode-url.ts";
import type { Fields } from "./fields.ts";

/** One of a feed's `stylesheets`, unless it would run code. */
export function checkStylesheet(list: Fields, index: number): Stylesheet | null {
  const stylesheet = list.object(index);
  const href = stylesheet && resolveUrl(stylesheet.requiredString("href").replace(/[\ufffe\uffff]/g, ""), null);
  if (stylesheet === null || href === null) return null;
  return { href: encodeUrl(href), mimeType: stylesheet.string("mimeType"), media: stylesheet.string("media") };
}

/** What a document's `xml-stylesheet` instructions say. The option takes the place of the feed's own. */
export function stylesheetsToWrite(option: string | null, own: readonly Stylesheet[] = []): XmlAttributes[] {
  const stylesheets = option === null ? own : [{ href: option, mimeType: null, media: null }];
  return stylesheets.map(({ href, mimeType, media }) => ({
    type: mimeType ?? (/^[^?#]*\.css(?:$|[?#])/i.test(href) ? "text/css" : "text/xsl"),
    href,
    media,
  }));
}
