import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { Agent, get, type IncomingMessage } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { COMMON_WORD, fillStore, ITEMS, RARE_WORD } from "../filled-store.ts";
import type { Comparison, Contender, Suite } from "../suite.ts";

/** The loop and the server each look at every source once, as they start. */
const SETTLE_MS = 3000;
const agent = new Agent({ keepAlive: true });

// The large store takes minutes to fill and 1.2 GB, so all the workers of a run share it.
const isWorker = process.send !== undefined;
const stores = join(tmpdir(), `moonfeed-bench-pages-${isWorker ? process.ppid : process.pid}`);
if (!isWorker) process.once("exit", () => rmSync(stores, { recursive: true, force: true }));

/** Gives how many sources, items or figures a page shows. */
async function ask(url: string): Promise<number> {
  const [response] = (await once(get(url, { agent }), "response")) as [IncomingMessage];
  const count = (await text(response)).match(/<li class=|<article|^moonfeed_/gm)?.length;
  if (response.statusCode !== 200 || !count) throw new Error(`${url} gave ${response.statusCode} and nothing to see`);
  return count;
}

/** Times one page of a server with this many sources. Given a server's URL, its store is there. */
export function pageOf(sources: number, path: (sources: number) => string, server?: string): Contender {
  return async () => {
    const { loadConfig, openWatcher, serveFeeds } = await import("moonfeed/watch");
    const directory = join(stores, `${sources}${server ? "-postgres" : ""}`);
    const database = server && `${server}?schema=pages_${process.ppid}_${sources}`;
    if (!existsSync(directory)) await fillStore(directory, sources, database);
    const watcher = await openWatcher(await loadConfig(directory, { database }), { restWhenIdle: true });
    const pages = await serveFeeds(watcher, { port: 0 });
    watcher.start();
    // The server would keep the worker alive.
    process.once("disconnect", () => process.exit());
    const url = new URL(path(sources), pages.url).href;
    await ask(url);
    await setTimeout(SETTLE_MS);
    return [{ size: 1, run: () => ask(url) }];
  };
}

function table(what: string, path: (sources: number) => string): Comparison {
  const sizes = [500, 5000].map((sources) => [`${sources} x ${ITEMS} items`, pageOf(sources, path)]);
  return {
    title: `${what} (the client's time included)`,
    generated: true,
    unit: "requests",
    contenders: Object.fromEntries(sizes),
  };
}

/** About nine in ten of the items are newer than this. */
const DEEP = `${Date.UTC(2023, 10, 4)}_1_1`;

/** The served pages, with 500 sources and with ten times as many. The ratio is how much more a page then costs. */
export default [
  table("The sources", () => "/"),
  table("The sources, last page", (sources) => `/?page=${sources}`),
  table("The sources, by name and health", () => "/?q=source&health=ok"),
  table("All items", () => "/read"),
  table("All items, a deep page", () => `/read?before=${DEEP}`),
  table("A source's items", () => "/read/s7"),
  table("An item", () => "/items/s7/25"),
  table("A search for a rare word", () => `/read?q=${RARE_WORD}`),
  table("A search for a common word", () => `/read?q=${COMMON_WORD}`),
  table("The metrics", () => "/metrics"),
] satisfies Suite;
