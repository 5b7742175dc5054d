import { trustedNamespace } from "@moonfeed/core/internal";

/** What arXiv's API and feeds say of a paper. */
export const arxiv = /* @__PURE__ */ trustedNamespace({
  prefix: "arxiv",
  uri: "http://arxiv.org/schemas/atom",
  item: {
    comment: "text",
    doi: "text",
    journalRef: { name: "journal_ref", type: "text" },
    journalReference: { name: "journal_reference", type: "text" },
    announceType: { name: "announce_type", type: "text" },
    primaryCategory: { name: "primary_category", attributes: { term: "text", scheme: "text", label: "text" } },
  },
});
