import type { NamespaceWriter } from "@moonfeed/core/internal";
import { HISTORY } from "./table.ts";

/** A page that links to a `current` feed other than itself is an archive, marked or not (RFC 5005, section 4). */
export const archiveMarkWriter: NamespaceWriter = {
  namespaces: {},
  feed(xml, { links, feedUrl, extensions }) {
    const hasOtherCurrent = feedUrl !== null && links.some(({ rel, url }) => rel === "current" && url !== feedUrl);
    if (!hasOtherCurrent || extensions?.object("history")?.boolean("isArchive")) return;
    xml.empty(`${xml.declare(HISTORY.prefix, HISTORY.uri)}:archive`);
  },
};
