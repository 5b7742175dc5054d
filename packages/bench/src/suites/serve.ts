import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { Agent, createServer, get, type IncomingMessage, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { generateFeed } from "../generate.ts";
import type { Comparison, Contender, Suite, Task } from "../suite.ts";

const ITEM_BYTES = 2_000;
const agent = new Agent({ keepAlive: true });

interface Size {
  sources: number;
  items: number;
}

/** What the server has and the client holds: a tag that is current, a feed that is written, or neither. */
type Case = "304" | "unchanged" | "written";

async function listen(listener: RequestListener): Promise<string> {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

async function ask(url: string, headers: Record<string, string>, status: number) {
  const [response] = (await once(get(url, { agent, headers }), "response")) as [IncomingMessage];
  const body = await buffer(response);
  if (response.statusCode !== status) throw new Error(`Got ${response.statusCode}, not ${status}`);
  return { body, etag: response.headers.etag ?? "" };
}

/** Serves generated sources from a store that has been filled. */
async function startServer({ sources, items }: Size): Promise<string> {
  const { loadConfig, openWatcher, serveFeeds } = await import("moonfeed/watch");
  const feed = Buffer.concat([...generateFeed(items, ITEM_BYTES)]).toString();
  const origin = await listen(({ url = "" }, response) => {
    // Sources post at different rates, so that some fill more of the merged feed than others.
    const hours = 1 + (Number(url.slice(2)) % 48);
    let age = 0;
    const date = () => new Date(Date.UTC(2024, 0) - ++age * hours * 3_600_000).toUTCString();
    response.end(feed.replaceAll("example.org", `${url.slice(1)}.example.org`).replace(/(?<=<pubDate>)[^<]+/g, date));
  });
  const directory = mkdtempSync(join(tmpdir(), "moonfeed-bench-"));
  // The servers would keep the worker alive.
  process.once("disconnect", () => {
    rmSync(directory, { recursive: true });
    process.exit();
  });
  const entries = Array.from({ length: sources }, (_, n) => ({
    origin: `${origin}/s${n}`,
    label: `s${n}`,
    "max-length": items,
  }));
  writeFileSync(join(directory, "feeds.json"), JSON.stringify(entries));
  const watcher = await openWatcher(await loadConfig(directory));
  const { checks } = await watcher.refresh();
  if (checks.some(({ added }) => added !== items)) throw new Error("The store was not filled");
  return (await serveFeeds(watcher, { port: 0 })).url;
}

function requests(url: string, headers: () => Record<string, string>, status: number): Task[] {
  return [{ size: 1, run: () => ask(url, headers(), status).then(() => 1) }];
}

function moonfeed(size: Size, path: string, which: Case): Contender {
  return async () => {
    const url = (await startServer(size)) + path;
    const { etag } = await ask(url, {}, 200);
    if (which === "304") return requests(url, () => ({ "if-none-match": etag }), 304);
    // A feed names the host that it was asked for under, so a new name has it read and written again.
    let count = 0;
    return requests(
      url,
      (): Record<string, string> => (which === "written" ? { host: `n${count++}.localhost` } : {}),
      200,
    );
  };
}

/** The most that any Node server could do: the same bytes, from memory. */
function bare(size: Size, path: string): Contender {
  return async () => {
    const { body } = await ask((await startServer(size)) + path, {}, 200);
    return requests(await listen((_, response) => response.end(body)), () => ({}), 200);
  };
}

function table(path: string, size: Size): Comparison {
  return {
    title: `/${path}, from ${size.sources} x ${size.items} items of 2 KB (the client's time included)`,
    generated: true,
    unit: "requests",
    contenders: {
      "serve, unchanged": moonfeed(size, path, "unchanged"),
      "node:http, same bytes": bare(size, path),
      "serve, 304": moonfeed(size, path, "304"),
      "serve, written anew": moonfeed(size, path, "written"),
    },
  };
}

/** The served feeds, at their usual size and ten times that. */
export default [
  table("feeds/s0.rss", { sources: 1, items: 50 }),
  table("feeds/s0.rss", { sources: 1, items: 500 }),
  table("all.rss", { sources: 20, items: 50 }),
  table("all.rss", { sources: 200, items: 50 }),
] satisfies Suite;
