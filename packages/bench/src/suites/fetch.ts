import { fork } from "node:child_process";
import { once } from "node:events";
import { generateFeed } from "../generate.ts";
import type { Comparison, Contender, FeedFile, Suite } from "../suite.ts";

const AT_ONCE = 16;

/** Fetches and parses a URL, and gives the number of items. */
type Load = () => Promise<(url: string) => Promise<number>>;

const LIBRARIES: Record<string, Load> = {
  async moonfeed() {
    const { fetchFeed } = await import("moonfeed/fetch");
    return async (url) => (await fetchFeed(url, { allowPrivate: "typed" })).feed?.items.length ?? 0;
  },
  async "rss-parser"() {
    const { default: Parser } = await import("rss-parser");
    // A parser that has failed keeps that state, so each request gets a new one.
    return async (url) => (await new Parser().parseURL(url)).items.length;
  },
};

/** Starts a server that ends with this process, and gives its URL. */
async function serve(bodies: Uint8Array[]): Promise<string> {
  const server = fork(new URL("../feed-server.js", import.meta.url), { serialization: "advanced" });
  server.send(bodies);
  const [port] = await once(server, "message");
  server.unref();
  server.channel?.unref();
  return `http://127.0.0.1:${port}`;
}

function contenders(bodiesOf: (files: FeedFile[]) => Uint8Array[]): Comparison["contenders"] {
  const contender =
    (load: Load): Contender =>
    async (files) => {
      // rss-parser ignores proxies, so both go direct.
      for (const name of Object.keys(process.env)) if (/^https?_proxy$/i.test(name)) delete process.env[name];
      const bodies = bodiesOf(files);
      const [origin, read] = await Promise.all([serve(bodies), load()]);
      return bodies.map((_, index) => ({
        size: AT_ONCE,
        run: async () =>
          Math.min(...(await Promise.all(Array.from({ length: AT_ONCE }, () => read(`${origin}/${index}`))))),
      }));
    };
  return Object.fromEntries(Object.entries(LIBRARIES).map(([name, load]) => [name, contender(load)]));
}

// Every library gets UTF-8, whatever the file was in.
const folder = contenders((files) => files.map(({ text }) => Buffer.from(text)));
const small = contenders(() => [Buffer.concat([...generateFeed(10, 600)])]);

/** `fetchFeed` with its guard, limits and sanitizing, beside rss-parser's `parseURL`. */
export default [
  { title: "fetch, the folder's feeds", unit: "feeds", contenders: folder },
  { title: "fetch, a feed of 10 short items", unit: "feeds", generated: true, contenders: small },
  {
    title: "fetch, a feed of 10 short items, in wall time",
    unit: "feeds",
    generated: true,
    wallTime: true,
    contenders: small,
  },
] satisfies Suite;
