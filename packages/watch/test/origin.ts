import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { folderWith } from "../../../testing/folder.ts";
import { listen } from "../../../testing/loopback.ts";
import { loadConfig, openWatcher } from "../src/index.ts";

/** A loopback server. A route is a body or a handler, and may be replaced at any time. */
export async function startOrigin(routes = {}) {
  const requests = [];
  const base = await listen(async (request, response) => {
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

/** A folder of sources that all have these many items, and each item as "label id". */
export async function manySources(count, items) {
  const origin = await startOrigin({ "*": rss(range(1, items)) });
  const folder = configWith(range(1, count).map((n) => ({ label: `s${n}`, origin: origin.url(`/${n}`) })));
  const expected = range(1, count).flatMap((source) => range(1, items).map((id) => `s${source} ${id}`));
  return { origin, folder, expected: expected.sort() };
}
