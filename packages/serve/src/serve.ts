import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { setTimeout } from "node:timers/promises";
import { FeedError } from "@moonfeed/model";
import type { Watcher } from "@moonfeed/watch/internal";
import type { AppOptions } from "./app.ts";

const LOOPBACK_HOSTS = ["127.0.0.1", "localhost", "::1"];
const EVERY_ADDRESS = ["0.0.0.0", "::"];
const INDEX_EVERY_MS = 1000;
const AFTER_FAULT_MS = 30_000;

/** Where to listen, and whom to answer. */
export interface ServeOptions extends AppOptions {
  /** Default 8080. With 0, any free port. */
  port?: number | undefined;
  /** Default `127.0.0.1`. Any but that, `localhost` and `::1` needs `token` or `public`. */
  host?: string | undefined;
}

/** A server that is listening. */
export interface FeedServer {
  /** An address that a browser on this machine can open, such as `http://127.0.0.1:8080/`. */
  url: string;
  /** Stops listening and ends every connection. The watcher is left as it is. */
  close(): Promise<void>;
}

/** Serves a watcher's feeds and pages over HTTP. Starting and closing the watcher are the caller's. */
export async function serveFeeds(watcher: Watcher, options: ServeOptions = {}): Promise<FeedServer> {
  checkServeOptions(options);
  const { port = 8080, host = "127.0.0.1" } = options;
  // A process that only watches loads none of this.
  const [{ createApp }, { getRequestListener }] = await Promise.all([import("./app.ts"), import("@hono/node-server")]);
  // The adapter would otherwise replace `Request` and `Response` for the whole of the caller's process.
  const server = createServer(getRequestListener(createApp(watcher, options).fetch, { overrideGlobalObjects: false }));
  await once(server.listen(port, host), "listening");
  const closing = new AbortController();
  void keepIndexing(watcher, options, closing.signal);
  const bound = server.address() as AddressInfo;
  const name = EVERY_ADDRESS.includes(bound.address) ? "127.0.0.1" : isIPv6(host) ? `[${host}]` : host;
  return {
    url: `http://${name}:${bound.port}/`,
    async close() {
      closing.abort();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

/** Indexes items as they come, so that a search seldom has any to wait for. */
async function keepIndexing(watcher: Watcher, { onError }: ServeOptions, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    let waitMs = INDEX_EVERY_MS;
    await watcher.updateIndex().catch((error: Error) => {
      onError?.(error);
      waitMs = AFTER_FAULT_MS;
    });
    await setTimeout(waitMs, undefined, { ref: false });
  }
}

/** Throws `InvalidOption` if these options would leave a server open by mistake. */
export function checkServeOptions({ host = "127.0.0.1", token, public: isPublic }: ServeOptions): void {
  const refuse = (message: string): never => {
    throw new FeedError("InvalidOption", message);
  };
  if (token !== undefined && isPublic) refuse("--token and --public cannot both be given");
  if (token !== undefined && !/^[!-~]+$/.test(token)) refuse("The token must be ASCII, not empty, and have no spaces");
  if (token === undefined && !isPublic && !LOOPBACK_HOSTS.includes(host)) {
    refuse("A --host other than 127.0.0.1 needs --token, or --public to let anyone read");
  }
}
