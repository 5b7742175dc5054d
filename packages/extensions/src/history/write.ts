import type { NamespaceWriter } from "@moonfeed/core";

/** The marks of RFC 5005. A page that links to a `current` feed other than itself is an archive (section 4). */
export const historyWriter: NamespaceWriter = {
  namespaces: { fh: "http://purl.org/syndication/history/1.0" },
  feed(xml, { links, feedUrl, extensions }) {
    const history = extensions?.object("history");
    const hasOtherCurrent = feedUrl !== null && links.some(({ rel, url }) => rel === "current" && url !== feedUrl);
    if (history?.boolean("isComplete")) xml.empty("fh:complete");
    if (history?.boolean("isArchive") || hasOtherCurrent) xml.empty("fh:archive");
  },
};
