import type { FeedFormat } from "moonfeed";
import { type Site, siteOf } from "../posts.ts";
import type { Comparison, Contender, Suite, Task } from "../suite.ts";

/** Builds a library's own input, which is not timed, and returns the call that writes it. */
type Prepare = (site: Site) => () => string;

function eachSite(formats: FeedFormat[], load: (format: FeedFormat) => Promise<Prepare>): Contender {
  return async (files) => {
    const prepares = await Promise.all(formats.map(load));
    return files.map(({ text }) => {
      try {
        return taskOf(siteOf(text), prepares);
      } catch (error) {
        // The trial then names the file, and leaves it out.
        return { size: 0, run: () => Promise.reject(error) };
      }
    });
  };
}

function taskOf(site: Site, prepares: Prepare[]): Task {
  const writes = prepares.map((prepare) => prepare(site));
  // Reading a character makes V8 join the pieces of the string, which is work that it would otherwise put off.
  return {
    size: Buffer.byteLength(JSON.stringify(site)) * prepares.length,
    run: () => (writes.every((write) => write().charCodeAt(1)) ? site.posts.length : 0),
  };
}

async function moonfeed(format: FeedFormat): Promise<Prepare> {
  const { writeFeed } = await import("moonfeed");
  return ({ title, description, url, author, date, posts }) => {
    const items = posts.map((post) => ({
      id: post.id,
      title: post.title,
      url: post.url,
      publishedAt: post.date,
      summary: post.summary,
      contentHtml: post.html,
      authors: post.author ? [{ name: post.author }] : [],
      categories: post.categories,
      attachments: post.enclosure && [
        { url: post.enclosure.url, mimeType: post.enclosure.type, sizeInBytes: post.enclosure.length },
      ],
    }));
    const feed = { title, description, homePageUrl: url, authors: [{ name: author }], updatedAt: date, items };
    return () => writeFeed(feed, format);
  };
}

async function feed(format: FeedFormat): Promise<Prepare> {
  const { Feed } = await import("feed");
  return ({ title, description, url, author, date, posts }) => {
    const built = new Feed({ title, description, id: url, link: url, author: { name: author }, updated: date });
    for (const post of posts) {
      built.addItem({
        id: post.id,
        title: post.title,
        link: post.url,
        date: post.date,
        published: post.date,
        description: post.summary,
        content: post.html,
        author: post.author ? [{ name: post.author }] : undefined,
        category: post.categories.map((name) => ({ name })),
        enclosure: post.enclosure,
      });
    }
    const method = ({ rss: "rss2", atom: "atom1", json: "json1" } as const)[format];
    return () => built[method]();
  };
}

async function feedsmithRss(): Promise<Prepare> {
  const { generateRssFeed } = await import("feedsmith");
  return ({ title, description, url, author, date, posts }) => {
    const items = posts.map((post) => ({
      guid: { value: post.id, isPermaLink: post.id === post.url },
      title: post.title,
      link: post.url,
      pubDate: post.date,
      description: post.summary ?? post.html,
      content: post.summary ? { encoded: post.html } : undefined,
      dc: post.author ? { creators: [post.author] } : undefined,
      categories: post.categories.map((name) => ({ name })),
      enclosures: post.enclosure && [post.enclosure],
    }));
    const channel = { title, description, link: url, dc: { creators: [author] }, lastBuildDate: date, items };
    return () => generateRssFeed(channel);
  };
}

async function feedsmithAtom(): Promise<Prepare> {
  const { generateAtomFeed } = await import("feedsmith");
  return ({ title, description, url, author, date, posts }) => {
    const entries = posts.map(({ enclosure, ...post }) => ({
      id: post.id,
      title: { value: post.title },
      links: [
        { rel: "alternate", type: "text/html", href: post.url },
        ...(enclosure
          ? [{ rel: "enclosure", href: enclosure.url, type: enclosure.type, length: enclosure.length }]
          : []),
      ],
      published: post.date,
      updated: post.date,
      summary: post.summary ? { value: post.summary } : undefined,
      content: { value: post.html, type: "html" },
      authors: post.author ? [{ name: post.author }] : undefined,
      categories: post.categories.map((term) => ({ term })),
    }));
    const texts = { title: { value: title }, subtitle: { value: description } };
    const whole = { ...texts, id: url, links: [{ href: url }], authors: [{ name: author }], updated: date, entries };
    return () => generateAtomFeed(whole);
  };
}

async function feedsmithJson(): Promise<Prepare> {
  const { generateJsonFeed } = await import("feedsmith");
  return ({ title, description, url, author, posts }) => {
    const items = posts.map(({ enclosure, ...post }) => ({
      id: post.id,
      title: post.title,
      url: post.url,
      date_published: post.date,
      summary: post.summary,
      content_html: post.html,
      authors: post.author ? [{ name: post.author }] : undefined,
      tags: post.categories,
      attachments: enclosure && [{ url: enclosure.url, mime_type: enclosure.type, size_in_bytes: enclosure.length }],
    }));
    const whole = { title, description, home_page_url: url, authors: [{ name: author }], items };
    // feedsmith gives an object, and leaves the text to its caller.
    return () => JSON.stringify(generateJsonFeed(whole), null, 2);
  };
}

const feedsmith = { rss: feedsmithRss, atom: feedsmithAtom, json: feedsmithJson };

const FORMATS: FeedFormat[] = ["rss", "atom", "json"];

function comparison(name: string, formats: FeedFormat[]): Comparison {
  return {
    title: `writeFeed, as ${name}`,
    contenders: {
      moonfeed: eachSite(formats, moonfeed),
      feed: eachSite(formats, feed),
      feedsmith: eachSite(formats, (format) => feedsmith[format]()),
    },
  };
}

/** Each library writes the same content, taken from the folder's feeds, as indented text. */
export default [
  ...FORMATS.map((format) => comparison(format, [format])),
  comparison("all three formats", FORMATS),
] satisfies Suite;
