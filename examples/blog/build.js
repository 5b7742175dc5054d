// Usage: node build.js [OUTPUT_FOLDER]
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { htmlToText, sanitizeHtml, writeFeed } from "moonfeed";

const SITE = "https://example.org/";
const POSTS = new URL("posts/", import.meta.url);
const FILES = /** @type {const} */ ([
  ["rss", "feed.xml"],
  ["atom", "atom.xml"],
  ["json", "feed.json"],
]);

/** @param {string} name Such as `2024-10-12-first-frost.html`. The file starts with its title, in an `h1`. */
async function readPost(name) {
  const [, date, slug] = /^(\d{4}-\d\d-\d\d)-(.+)\.html$/.exec(name) ?? [];
  const [, title, body] = /^\s*<h1>(.*?)<\/h1>(.*)/s.exec(await readFile(new URL(name, POSTS), "utf8")) ?? [];
  if (!date || !title) throw new Error(`${name} must be named DATE-SLUG.html and start with an h1`);
  const url = `${SITE}posts/${slug}`;
  // A feed is read away from its site, so the links in a body must be absolute.
  return { title: htmlToText(title), url, publishedAt: date, contentHtml: sanitizeHtml(body ?? "", { baseUrl: url }) };
}

const newestFirst = (await readdir(POSTS))
  .filter((name) => name.endsWith(".html"))
  .sort()
  .reverse();
const blog = {
  title: "Field notes",
  homePageUrl: SITE,
  authors: ["The editor <editor@example.org>"],
  items: await Promise.all(newestFirst.slice(0, 20).map(readPost)),
};

const output = process.argv[2] ?? "dist";
await mkdir(output, { recursive: true });
for (const [format, name] of FILES) {
  await writeFile(join(output, name), writeFeed({ ...blog, feedUrl: SITE + name }, format));
  console.log(join(output, name));
}
