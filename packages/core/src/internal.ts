// What other MoonFeed packages need. Only the names in `index.ts` are promised to users.

export { BuiltInExtensions } from "./read/built-in-extensions.ts";
export { addCategory } from "./read/categories.ts";
export { Decoder } from "./read/decoder.ts";
export {
  type At,
  type Draft,
  emptyFeedDraft,
  emptyItemDraft,
  type FeedDraft,
  type ItemDraft,
  stringOf,
  type Text,
  type Written,
} from "./read/draft.ts";
export {
  add,
  asHtml,
  asLabel,
  asLoose,
  asPerson,
  asPlain,
  asUntyped,
  asUrl,
  asXhtml,
  collect,
  textOf,
  urlIn,
} from "./read/element-text.ts";
export { encodeUrl } from "./read/encode-url.ts";
export { newTextDecoder } from "./read/encoding/text-decoder.ts";
export {
  type BuiltInExtension,
  defineExtension,
  type Extension,
  type ExtensionContext,
  type ExtensionSet,
  type FeedElement,
  type Hook,
  type LeftoverExtension,
  type Leftovers,
  type ParsedFeed,
  type ParsedItem,
  type Roles,
} from "./read/extension.ts";
export { ExtensionRunner } from "./read/extension-runner.ts";
export { readFeedFields } from "./read/feed-fields.ts";
export { chunkOf, type Syntax, type SyntaxReader, textOfPiece } from "./read/feed-reader.ts";
export { type Detection, finishItem, inherit, plainText, titleText } from "./read/finish.ts";
export { parseFlag } from "./read/flags.ts";
export { addTo, eachOnce, groupBy } from "./read/groups.ts";
export { hash } from "./read/hash.ts";
export { ItemIds } from "./read/ids.ts";
export { addNew, checkKeyLength, keyOf, MAX_KEY_LENGTH } from "./read/key-length.ts";
export { kindOf } from "./read/kind.ts";
export { oneLine } from "./read/lines.ts";
export { link } from "./read/link.ts";
export { escapeHtml } from "./read/literal-html.ts";
export { defineNamespace, type Namespace, trustedNamespace } from "./read/namespace/define.ts";
export { tableReader } from "./read/namespace/read.ts";
export type {
  CustomType,
  ElementDefinition,
  NamespaceDefinition,
  NamespaceTable,
  TableData,
  ValueType,
} from "./read/namespace/table.ts";
export { mayPrecedeFeed } from "./read/not-a-feed.ts";
export { decimalNumber, parseDuration, wholeNumber } from "./read/numbers.ts";
export { checkCount, refuseOption } from "./read/option-checks.ts";
export {
  checkDocumentSize,
  type FeedInput,
  type Limits,
  type ParseOptions,
  type Settings,
  settingsOf,
} from "./read/options.ts";
export { parsePerson, person } from "./read/people.ts";
export { quote } from "./read/quote.ts";
export { Reading } from "./read/reading.ts";
export { type FeedSource, type FeedStream, streamFeed } from "./read/stream.ts";
export { readStylesheets } from "./read/stylesheets.ts";
export { unreadable } from "./read/unreadable.ts";
export { isWebUrl, parseWebUrl, percentDecode, queryOf, withoutFeedScheme } from "./read/web-url.ts";
export { detectFeed, readFeed } from "./read/whole.ts";
export { type FormatVocabulary, vocabularyOf, type XmlFormat } from "./read/xml-format.ts";
export { xmlSyntax } from "./read/xml-reader.ts";
export { readXmlTree } from "./read/xml-tree.ts";
export { categoriesToWrite } from "./write/categories.ts";
export { type CheckedCommon, type CheckedFeed, type CheckedItem, checkFeed, checkItem } from "./write/checked.ts";
export { dateInSeconds, lastChange, rankByDate, secondsOf } from "./write/date-order.ts";
export { atomDate, rssDate } from "./write/dates.ts";
export { Fields } from "./write/fields.ts";
export { itemIdWriter, siteOf, xmlId } from "./write/ids.ts";
export { mediaTypeOf } from "./write/media-types.ts";
export { type Misnaming, refuseMisnamed } from "./write/misnamed.ts";
export { itemNamespacesWriter, type NamespaceWriter, xmlWriterFor } from "./write/namespace-writer.ts";
export type { WriteItemOptions, WriteOptions, WriteSettings } from "./write/options.ts";
export { runItemWriter, runWriter } from "./write/run.ts";
export { stylesheetsToWrite } from "./write/stylesheets.ts";
export { tableWriter } from "./write/table.ts";
export { eitherAsHtml, eitherAsText, textToHtml, untypedText } from "./write/text.ts";
export { isUuid, urnMaker } from "./write/urn.ts";
