export { type EditOptions, editFeed } from "./edit-feed.ts";
export type { EditableFeed, EditableItem, EditableList } from "./editable.ts";
export { type Filter, itemFilter, patternOfTerm } from "./filter.ts";
