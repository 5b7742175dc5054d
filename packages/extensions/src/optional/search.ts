import { trustedNamespace } from "@moonfeed/core/internal";

const PAGE = { response: { attributes: { offset: "integer", total: "integer" } } } as const;
/** A name may repeat, as `category` does. */
const ATTRIBUTES = { attr: [{ attributes: { name: "text", value: "text" } }] } as const;

/** What a feed of search results says of the search (OpenSearch 1.1). */
export const openSearch = /* @__PURE__ */ trustedNamespace({
  name: "openSearch",
  prefix: "opensearch",
  uri: [
    "http://a9.com/-/spec/opensearch/1.1/",
    "http://a9.com/-/spec/opensearch/1.0/",
    "http://a9.com/-/spec/opensearchrss/1.0/",
  ],
  feed: {
    totalResults: "integer",
    startIndex: "integer",
    itemsPerPage: "integer",
    link: { attributes: { href: "url", rel: "text", type: "text", hreflang: "text" } },
    query: [
      {
        name: "Query",
        attributes: {
          role: "text",
          title: "text",
          searchTerms: "text",
          totalResults: "integer",
          count: "integer",
          startIndex: "integer",
          startPage: "integer",
          language: "text",
          inputEncoding: "text",
          outputEncoding: "text",
        },
      },
    ],
  },
});

/** The results of a torrent indexer. */
export const torznab = /* @__PURE__ */ trustedNamespace({
  prefix: "torznab",
  uri: "http://torznab.com/schemas/2015/feed",
  feed: PAGE,
  item: ATTRIBUTES,
});

/** The results of a Usenet indexer. Torznab builds on it, and some torrent indexers use it for `response`. */
export const newznab = /* @__PURE__ */ trustedNamespace({
  prefix: "newznab",
  uri: "http://www.newznab.com/DTD/2010/feeds/attributes/",
  feed: PAGE,
  item: ATTRIBUTES,
});
