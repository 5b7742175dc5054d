export { type EditOptions, editFeed } from "./edit-feed.ts";
export type { EditableFeed, EditableItem, EditableList } from "./editable.ts";
