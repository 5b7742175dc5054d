import { htmlToText, parse } from "moonfeed";

/** An item, in the fields that every writer takes. */
export interface Post {
  id: string;
  title: string;
  url: string;
  date: Date;
  summary: string | undefined;
  html: string;
  author: string | undefined;
  categories: string[];
  enclosure: { url: string; type: string; length: number } | undefined;
}

/** A feed, in the fields that every writer takes. */
export interface Site {
  title: string;
  description: string;
  url: string;
  author: string;
  date: Date;
  posts: Post[];
}

const HOME = "https://example.org/";
const DATE = new Date("2024-01-01T00:00:00Z");

/** A feed's content, with stand-ins for what some writer requires and the feed lacks. */
export function siteOf(text: string): Site {
  const feed = parse(text, { baseUrl: HOME });
  const posts = feed.items.map((item, index): Post => {
    const date = item.publishedAt ?? item.updatedAt;
    const html = item.contentHtml ?? item.contentText ?? item.summary ?? "<p>No text</p>";
    const [file] = item.attachments;
    return {
      id: URL.canParse(item.id) ? item.id : `${HOME}${encodeURIComponent(item.id)}`,
      title: item.title ?? "Untitled",
      url: item.url ?? `${HOME}${index}`,
      date: date ? new Date(date.unixSeconds * 1000) : DATE,
      // A summary that only repeats the body is one that MoonFeed would leave out of RSS and the others would not.
      summary: item.summary && item.summary !== htmlToText(html) ? item.summary : undefined,
      html,
      author: item.authors[0]?.name ?? undefined,
      categories: item.categories,
      enclosure: file && { url: file.url, type: file.mimeType ?? "audio/mpeg", length: file.sizeInBytes ?? 1 },
    };
  });
  const title = feed.title ?? "Untitled";
  const url = feed.homePageUrl ?? HOME;
  // The copy holds whole strings, as a database gives them, in place of slices of the document.
  return structuredClone({ title, description: feed.description ?? title, url, author: "Author", date: DATE, posts });
}
