// What other MoonFeed packages need. Only the names in `index.ts` are promised to users.
export { normalize } from "./characters.ts";
export { isFollowedByMore } from "./count-tags.ts";
export { type Attribute, Element, type XmlBase } from "./element.ts";
export { escapeAsCdata, escapeAttribute, escapeText } from "./escape.ts";
export { excerpt } from "./excerpt.ts";
export type { Name } from "./names.ts";
export { type XmlFault, type XmlHandler, type XmlLimits, XmlScanner } from "./scanner.ts";
export { locate, type Position } from "./source.ts";
export { trimmed } from "./trimmed.ts";
export { MAX_NAMESPACE_LENGTH, namespaceId, type Role, type Vocabulary } from "./vocabulary.ts";
export {
  decimalText,
  isWritableName,
  type XmlAttributes,
  type XmlValue,
  XmlWriter,
  type XmlWriterOptions,
} from "./writer.ts";
