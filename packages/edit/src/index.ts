export { type EditOptions, editFeed } from "./edit-feed.ts";
export type { EditableFeed, EditableItem, EditableList } from "./editable.ts";
export { diffFeeds, type FeedDiff, fingerprintItems, type ItemMatch, type ItemPrint, matchItems } from "./internal.ts";
export { type LostFieldsOptions, lostFields } from "./lost-fields.ts";
export { type MergeOptions, mergeFeeds } from "./merge/merge.ts";
export { type Pages, type PaginateOptions, paginate } from "./paginate.ts";
