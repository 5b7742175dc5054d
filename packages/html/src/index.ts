export { absoluteLinks } from "./absolute-links.ts";
export { looksLikeHtml, looseHtmlToText } from "./loose.ts";
export { mendHtml } from "./mend.ts";
export { inPieces } from "./pieces.ts";
export {
  type HtmlReading,
  htmlToText,
  readControlFreeHtml,
  readHtml,
  type SanitizeOptions,
  sanitizeHtml,
} from "./read.ts";
export { isAbsoluteUrl, resolveUrl } from "./urls.ts";
