// What other MoonFeed packages need. Only the names in `index.ts` are promised to users.
export { absoluteLinks } from "./absolute-links.ts";
export { looksLikeHtml, looseHtmlToText } from "./loose.ts";
export { formulasAsText } from "./math/read.ts";
export { hasEndTag, mendHtml } from "./mend.ts";
export { type HtmlOptions, type Policy, policyOf, type UrlPlace } from "./policy.ts";
export {
  type HtmlReading,
  htmlToText,
  readControlFreeHtml,
  readFrozenHtml,
  readHtml,
  type SanitizeOptions,
  sanitizeHtml,
} from "./read.ts";
export { collapse, withoutControls } from "./text.ts";
export { isAbsoluteUrl, isPlainUrl, leadsInto, resolveUrl } from "./urls.ts";
