/** The marks of complete and archived feeds (RFC 5005, sections 2 and 4). Paging itself is in Atom's links. */
export const HISTORY = {
  name: "history",
  prefix: "fh",
  uri: "http://purl.org/syndication/history/1.0",
  feed: { isComplete: { name: "complete", type: "present" }, isArchive: { name: "archive", type: "present" } },
} as const;
