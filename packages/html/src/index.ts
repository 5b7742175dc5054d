import { withAllEntities } from "@moonfeed/xmlmini/internal";
import * as html from "./internal.ts";

export {
  type HtmlOptions,
  type HtmlReading,
  isAbsoluteUrl,
  looksLikeHtml,
  resolveUrl,
  type SanitizeOptions,
  type UrlPlace,
} from "./internal.ts";

/** Reduces HTML to an allow-list of elements, attributes and URL schemes, with its tags balanced. */
export const sanitizeHtml = /* @__PURE__ */ withAllEntities(html.sanitizeHtml);
/** The text that a browser would show for HTML, with line breaks between its blocks. */
export const htmlToText = /* @__PURE__ */ withAllEntities(html.htmlToText);
/** Gives the safe HTML, the text or both, in one walk. */
export const readHtml = /* @__PURE__ */ withAllEntities(html.readHtml);
/** Reads text that may or may not be HTML, such as an RSS title: removes real markup and one layer of entities. */
export const looseHtmlToText = /* @__PURE__ */ withAllEntities(html.looseHtmlToText);
/** Prepares what a feed calls HTML. If it has no markup, what HTML would swallow is escaped: `0<p<1`, `?a=1&copy=2`. */
export const mendHtml = /* @__PURE__ */ withAllEntities(html.mendHtml);
