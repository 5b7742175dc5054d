import { addNew } from "@moonfeed/core/internal";
import type { Opml, Outline, Subscription } from "./model.ts";

/** The feeds of a list, flat and in order, each URL once. Outlines that are commented out are left out. */
export function listFeeds(opml: Pick<Opml, "outlines">): Subscription[] {
  const found: Subscription[] = [];
  const urls = new Set<string>();
  function visit(outlines: Outline[], folders: readonly string[]): void {
    for (const { feedUrl, title, homePageUrl, isComment, children } of outlines) {
      if (isComment) continue;
      if (feedUrl !== null && addNew(urls, feedUrl)) found.push({ feedUrl, title, homePageUrl, folders });
      if (children.length > 0) visit(children, feedUrl === null && title !== null ? [...folders, title] : folders);
    }
  }
  visit(opml.outlines, []);
  return found;
}
