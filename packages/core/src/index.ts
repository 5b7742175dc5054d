export { BuiltInExtensions } from "./built-in-extensions.ts";
export { addCategory } from "./categories.ts";
export { isSecretName, withComparableUrls } from "./comparable-urls.ts";
export { dateInSeconds, lastChange, rankByDate } from "./dates.ts";
export { Decoder } from "./decoder.ts";
export { diffFeeds, type FeedDiff } from "./diff.ts";
export {
  type At,
  type Draft,
  emptyFeedDraft,
  emptyItemDraft,
  type FeedDraft,
  type ItemDraft,
  type Text,
} from "./draft.ts";
export {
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
} from "./element-text.ts";
export { encodeUrl } from "./encode-url.ts";
export { newTextDecoder } from "./encoding/text-decoder.ts";
export {
  type BuiltInExtension,
  defineExtension,
  type Extension,
  type ExtensionContext,
  type FeedElement,
  type Hook,
  type LeftoverExtension,
  type Leftovers,
  type ParsedFeed,
  type ParsedItem,
  type Roles,
} from "./extension.ts";
export { ExtensionRunner } from "./extension-runner.ts";
export { chunkOf, type Syntax, type SyntaxReader } from "./feed-reader.ts";
export { type Detection, finishItem, inherit, plainText, readFeedFields, titleText } from "./finish.ts";
export { parseFlag } from "./flags.ts";
export { addTo, eachOnce } from "./groups.ts";
export { hash } from "./hash.ts";
export { ItemIds } from "./ids.ts";
export { fingerprintItems, type ItemPrint, traitsOf } from "./item-print.ts";
export { kindOf } from "./kind.ts";
export { oneLine } from "./lines.ts";
export { link } from "./link.ts";
export { escapeHtml } from "./literal-html.ts";
export { type ItemMatch, matchItems } from "./match.ts";
export { type MergeOptions, mergeFeeds } from "./merge.ts";
export { defineNamespace, type Namespace, trustedNamespace } from "./namespace/define.ts";
export { tableReader } from "./namespace/read.ts";
export type {
  CustomType,
  ElementDefinition,
  NamespaceDefinition,
  NamespaceTable,
  TableData,
  ValueType,
} from "./namespace/table.ts";
export { mayPrecedeFeed } from "./not-a-feed.ts";
export { decimalNumber, parseDuration, wholeNumber } from "./numbers.ts";
export { checkCount, refuseOption } from "./option-checks.ts";
export {
  checkDocumentSize,
  type FeedInput,
  type Limits,
  type ParseOptions,
  type Settings,
  settingsOf,
} from "./options.ts";
export { type Pages, type PaginateOptions, paginate } from "./paginate.ts";
export { parsePerson, person } from "./people.ts";
export { quote } from "./quote.ts";
export { Reading } from "./reading.ts";
export { type FeedSource, type FeedStream, streamFeed } from "./stream.ts";
export { readStylesheets } from "./stylesheets.ts";
export { unreadable } from "./unreadable.ts";
export { isUuid, urnMaker } from "./urn.ts";
export { isWebUrl, parseWebUrl, percentDecode, queryOf, withoutFeedScheme } from "./web-url.ts";
export { detectFeed, readFeed } from "./whole.ts";
export { categoriesToWrite } from "./write/categories.ts";
export { type CheckedCommon, type CheckedFeed, type CheckedItem, checkFeed, checkItem } from "./write/checked.ts";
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
export { type FormatVocabulary, vocabularyOf, type XmlFormat } from "./xml-format.ts";
export { xmlSyntax } from "./xml-reader.ts";
export { readXmlTree } from "./xml-tree.ts";
