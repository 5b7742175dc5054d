import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { loadConfig, openWatcher } from "../src/index.ts";

/** A loopback server. A route is a body or a handler, and may be replaced at any time. */
export async function startOrigin(routes = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0];
    requests.push({
      path,
      method: request.method,
      headers: request.headers,
      body: await text(request),
      at: Date.now(),
    });
    const route = routes[path] ?? routes["*"] ?? answer(404);
    if (typeof route === "function") route(request, response);
    else response.end(route);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const base = `http://127.0.0.1:${server.address().port}`;
  return { routes, requests, base, url: (path = "/feed") => base + path };
}

export const answer =
  (status, headers = {}) =>
  (_, response) =>
    response.writeHead(status, headers).end();
export const hang = () => {};

/** An item whose number is its id and its day. */
export const item = (n, title = `Item ${n}`) =>
  `<item><guid isPermaLink="false">${n}</guid><title>${title}</title><pubDate>${new Date(n * 86_400_000).toUTCString()}</pubDate></item>`;

/** A feed of these items, each a number or XML. */
export const rss = (items, channel = "") =>
  `<rss version="2.0"><channel><title>News</title><link>https://example.org/</link><description>D</description>${channel}` +
  `${items.map((one) => (typeof one === "number" ? item(one) : one)).join("")}</channel></rss>`;

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** A temporary folder with these files. What is not text or bytes is written as JSON. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "moonfeed-watch-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return writeFiles(folder, files);
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  return folder;
}

/** A config folder for these sources, without retries. */
export function configWith(sources, settings = {}) {
  return folderWith({ "feeds.json": sources, "moonfeed.json": { "max-retries": 0, ...settings } });
}

/** A watcher of a folder. `news` refreshes it, and gives what has been announced since, as "added 1". */
export async function watch(folder, options = {}) {
  const changes = [];
  const deliver = { test: (change) => changes.push(change) };
  const watcher = await openWatcher(await loadConfig(folder), { deliver, ...options });
  onTestFinished(() => watcher.close());
  const news = async () => {
    await watcher.refresh();
    return changes.splice(0).map(({ change, item }) => `${change} ${item.id}`);
  };
  const ids = async (label = "a") => (await watcher.storedFeed(label)).items.map(({ id }) => id).join(" ");
  const status = async () => (await watcher.status())[0];
  return { watcher, changes, news, ids, status };
}
