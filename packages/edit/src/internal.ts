// What other MoonFeed packages need. It may change in any release. It holds no editor, so that it loads quickly.

export { withComparableUrls } from "./compare/comparable-urls.ts";
export { diffFeeds, type FeedDiff } from "./compare/diff.ts";
export { fingerprintItems, type ItemPrint, traitsOf } from "./compare/item-print.ts";
export { type ItemMatch, matchItems } from "./compare/match.ts";
export { hasSecretWord, isSecretName } from "./compare/secret-names.ts";
export { type Filter, itemFilter, patternOfTerm } from "./filter.ts";
export { addItem, hasItem, idIn } from "./publish/add-item.ts";
export { convertedFeed } from "./publish/convert.ts";
export type { Pruning } from "./publish/pruning.ts";
export { readForWriting } from "./publish/read.ts";
