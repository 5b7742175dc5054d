// What other MoonFeed packages need. Only the names in `index.ts` are promised to users.
export { readUsualReference, usualReference } from "./bytes/references.ts";
export { concatenate, endOfSpace, find, findText, standsAt } from "./bytes/search.ts";
export {
  countCharacters,
  decodeUtf8,
  encodeInto,
  encodeUtf8,
  skipCharacters,
  spaceLength,
  textIn,
  trimmedEnd,
  trimmedStart,
  writeCharacter,
} from "./bytes/utf8.ts";
export { afterWebScheme } from "./bytes/words.ts";
export { isFollowedByMore } from "./scan/count-tags.ts";
export { Attribute, Element, type XmlBase } from "./scan/element.ts";
export type { XmlFault, XmlHandler } from "./scan/hand-over.ts";
export type { Name } from "./scan/names.ts";
export { locate, type Position } from "./scan/position.ts";
export { type XmlLimits, XmlScanner } from "./scan/scanner.ts";
export { MAX_NAMESPACE_LENGTH, namespaceId, type Role, type Vocabulary } from "./scan/vocabulary.ts";
export { keepSpecimen } from "./specimens.ts";
export { entities, withAllEntities, withCommonEntities } from "./text/entities.ts";
export { excerpt } from "./text/excerpt.ts";
export { intern } from "./text/intern.ts";
export { checkTextLength, inPieces, Pieces } from "./text/pieces.ts";
export { trimmed } from "./text/trimmed.ts";
export { escapeAsCdata, escapeAttribute, escapeText } from "./write/escape.ts";
export {
  decimalText,
  isWritableName,
  type XmlAttributes,
  type XmlValue,
  XmlWriter,
  type XmlWriterOptions,
} from "./write/writer.ts";
