import type { NamespaceWriter } from "@moonfeed/core/internal";

/** Declares `content:encoded`. Whether a body goes there or in `description` is for RSS to decide. */
export const contentWriter: NamespaceWriter = { namespaces: { content: "http://purl.org/rss/1.0/modules/content/" } };
