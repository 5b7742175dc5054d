import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { loadConfig, openWatcher } from "@moonfeed/watch";
import { onTestFinished } from "vitest";
import { folderWith } from "../../../testing/folder.ts";
import { serveFeeds } from "../src/index.ts";

export { site } from "../../scrape/test/site.ts";

export const PATIENT = { timeout: 30_000 };

export const rss = (items, head = "<title>News</title><link>https://example.org/</link>") =>
  `<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"><channel>${head}<description>About</description>${items.join("")}</channel></rss>`;
export const item = (name, day = 1, inside = "") =>
  `<item><title>${name}</title><link>https://example.org/${name}</link><pubDate>${new Date(Date.UTC(2024, 0, day)).toUTCString()}</pubDate>${inside}</item>`;

/** A folder with these sources in it, until the test ends. */
export function configure(sources, files = {}) {
  return folderWith({ "feeds.json": sources, "moonfeed.json": { "max-retries": 0 }, ...files });
}

/** Serves these sources, or a folder, until the test ends. The loop is not started, so only requests cause checks. */
export async function served(sources, options = {}) {
  const watcher = await openWatcher(await loadConfig(Array.isArray(sources) ? configure(sources) : sources), {
    restWhenIdle: true,
  });
  const server = await serveFeeds(watcher, { port: 0, ...options });
  onTestFinished(async () => {
    await server.close();
    await watcher.close();
  });
  const url = server.url.slice(0, -1);
  return { watcher, url, get: (path, headers = {}) => ask(url + path, headers) };
}

/** The same, once every source has been checked. */
export async function filled(sources, options = {}) {
  const server = await served(sources, options);
  await server.watcher.refresh();
  return server;
}

/** The titles in a page's list of items. */
export const listed = ({ body }) => Array.from(body.matchAll(/<h2><a [^>]*>([^<]*)/g), (match) => match[1]);

/** A page, and each that its links of this `rel` lead on to. */
export async function pagesFrom(get, path, rel) {
  const page = { path, ...(await get(path)) };
  const onward = new RegExp(`rel="${rel}" href="([^"]+)"`).exec(page.body)?.[1].replaceAll("&amp;", "&");
  return onward ? [page, ...(await pagesFrom(get, onward, rel))] : [page];
}

/** Unlike `fetch`, this sends the headers that it is given and no others. */
export async function ask(url, headers = {}) {
  const [response] = await once(get(url, { headers }), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}
