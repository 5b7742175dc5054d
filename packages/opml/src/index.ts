export { listFeeds } from "./list.ts";
export type { Opml, Outline, Subscription } from "./model.ts";
export { type OpmlOptions, parseOpml } from "./parse.ts";
export { type WritableOpml, type WritableOutline, type WriteOpmlOptions, writeOpml } from "./write.ts";
