import type { KnownItem } from "./source.ts";

/** A known item as scrapyard hands it to a script: no content, absent keys left out, and lengths as strings. */
export function toPreexisting(item: KnownItem): Record<string, unknown> {
  const { guid, source, categories = [], authors: [author] = [], attachments: [file] = [] } = item;
  return {
    title: item.title ?? undefined,
    link: item.url ?? undefined,
    description: item.summaryHtml ?? item.summary ?? undefined,
    author:
      author?.email && author.name ? `${author.email} (${author.name})` : (author?.name ?? author?.email ?? undefined),
    category: categories.length > 0 ? categories.map((name) => ({ name })) : undefined,
    comments: item.commentsUrl ?? null,
    enclosure: file && { url: file.url, length: String(file.sizeInBytes ?? 0), type: file.mimeType ?? "" },
    guid: guid ? { value: guid, permalink: guid === item.url } : undefined,
    pubDate: item.published ?? undefined,
    timestamp: item.publishedAt?.unixSeconds,
    source: source ? { url: source.url ?? "", title: source.title ?? undefined } : undefined,
    ...(item.extensions?.extractor as object | undefined),
  };
}
