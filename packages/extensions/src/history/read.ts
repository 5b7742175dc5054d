import type { BuiltInExtension } from "@moonfeed/core";
import type { FeedHistory } from "@moonfeed/model";

/** The marks of complete and archived feeds (RFC 5005, sections 2 and 4). Paging itself is in Atom's links. */
export const history: BuiltInExtension = {
  name: "history",
  namespaces: { fh: "http://purl.org/syndication/history/1.0" },
  feed(feed): FeedHistory | null {
    const isComplete = feed.all("fh:complete").length > 0;
    const isArchive = feed.all("fh:archive").length > 0;
    return isComplete || isArchive ? { isComplete, isArchive } : null;
  },
};
