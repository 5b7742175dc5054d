export {
  type HtmlOptions,
  type HtmlReading,
  htmlToText,
  isAbsoluteUrl,
  looksLikeHtml,
  looseHtmlToText,
  mendHtml,
  readHtml,
  resolveUrl,
  type SanitizeOptions,
  sanitizeHtml,
  type UrlPlace,
} from "./internal.ts";
