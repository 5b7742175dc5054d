import { asHtml, asXhtml, type BuiltInExtension } from "@moonfeed/core/internal";

/** An item's full body: `content:encoded`, or `xhtml:body`. */
export const content: BuiltInExtension = {
  name: "content",
  namespaces: { content: "http://purl.org/rss/1.0/modules/content/", xhtml: "http://www.w3.org/1999/xhtml" },
  roles: { text: "content:encoded xhtml:body" },
  item(item, _reading, draft) {
    draft.contentHtml ??= item.first("content:encoded", asHtml) ?? item.first("xhtml:body", asXhtml);
  },
};
