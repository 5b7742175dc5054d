import { setMaxListeners } from "node:events";
import { FeedError } from "@moonfeed/model";
import { Agent, type Dispatcher, EnvHttpProxyAgent } from "undici";
import { guardedLookup, type Reach } from "./lookup.ts";

/** The proxies that the environment names; empty for none. undici reads `NO_PROXY` itself. */
export interface Proxies {
  httpProxy: string;
  httpsProxy: string;
}

/** The proxies of this moment; `null` if there are none. */
export function currentProxies(): Proxies | null {
  const { env } = process;
  const httpProxy = env.http_proxy || env.HTTP_PROXY || "";
  const httpsProxy = env.https_proxy || env.HTTPS_PROXY || "";
  return httpProxy || httpsProxy ? { httpProxy, httpsProxy } : null;
}

/** Open connections, in a pool for each reach, so that none made under one rule serves a request under another. */
export class Pools {
  readonly #agents = new Map<string, Dispatcher>();
  #closer = new AbortController();
  #busy = 0;
  #hasStrays = false;

  /** The pool for a request. Call {@link release} when that is over. */
  take(reach: Reach, proxies: Proxies | null): Dispatcher {
    const key = proxies ? `${reach} ${proxies.httpProxy} ${proxies.httpsProxy}` : reach;
    const agent = this.#agents.get(key) ?? this.#open(reach, proxies);
    this.#agents.set(key, agent);
    this.#busy++;
    return agent;
  }

  /** undici goes on connecting for a request that was abandoned, which would keep the process alive. */
  release(wasAbandoned: boolean): void {
    this.#hasStrays ||= wasAbandoned;
    if (--this.#busy > 0 || !this.#hasStrays) return;
    for (const agent of this.#agents.values()) agent.destroy().catch(() => {});
    this.#agents.clear();
    this.#closer.abort();
    this.#closer = new AbortController();
    this.#hasStrays = false;
  }

  #open(reach: Reach, proxies: Proxies | null): Dispatcher {
    const { signal } = this.#closer;
    setMaxListeners(0, signal);
    // `timeoutMs` is the deadline, and this timeout only clears strays. Node's 250 ms an address is too short for far hosts.
    const socket = { signal, timeout: 120_000, autoSelectFamilyAttemptTimeout: 1000 };
    const options = { connect: { ...socket, lookup: guardedLookup(reach) }, headersTimeout: 0, bodyTimeout: 0 };
    if (proxies === null) return new Agent(options);
    return new EnvHttpProxyAgent({
      ...options,
      httpProxy: proxyUrl("HTTP_PROXY", proxies.httpProxy),
      httpsProxy: proxyUrl("HTTPS_PROXY", proxies.httpsProxy),
      proxyTls: socket,
      // Many proxies allow CONNECT to port 443 only.
      proxyTunnel: false,
    });
  }
}

/** A bare `host:port` is an HTTP proxy, as it is to curl. */
function proxyUrl(name: string, value: string): string {
  const url = value === "" || value.includes("://") ? value : `http://${value}`;
  if (url === "" || /^(?:https?|socks5):$/.test(URL.parse(url)?.protocol ?? "")) return url;
  throw new FeedError("InvalidOption", `The variable ${name} must be the URL of a proxy, such as http://proxy:3128`);
}
