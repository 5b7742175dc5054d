import { Agent, type ClientRequestArgs } from "node:http";
import { Agent as SecureAgent } from "node:https";
import type { Duplex } from "node:stream";
import { type AddressScope, guardedLookup } from "./lookup.ts";
import { CONNECTING, connectToProxy, openTunnel } from "./tunnel.ts";

/** A request's options, which Node hands on to the pool if it needs a new connection. */
export interface PoolRequest extends ClientRequestArgs {
  /** Is told of a tunnel that is being opened, which the request cannot end since it has no socket yet. */
  onTunnel?: (socket: Duplex) => void;
}

/** Many servers close an idle connection after five seconds. */
const IDLE_MS = 4000;

const pools = new Map<string, Agent>();

/** Whether a proxy is asked for the whole URL, with no tunnel. Many allow CONNECT to port 443 only. */
export function isForwarded(url: URL, proxy: URL): boolean {
  return url.protocol === "http:" && proxy.protocol !== "socks5:";
}

/**
 * Open connections, in a pool for each scope and proxy, so that none made under one rule serves a request under
 * another. Within a pool, Node keeps connections and TLS sessions apart by `ca`.
 */
export function poolFor(url: URL, scope: AddressScope, proxy: URL | null): Agent {
  const key = `${url.protocol} ${proxy?.href ?? scope}`;
  const pool = pools.get(key) ?? openPool(url, scope, proxy);
  pools.set(key, pool);
  return pool;
}

function openPool(url: URL, scope: AddressScope, proxy: URL | null): Agent {
  const isSecure = url.protocol === "https:";
  const pool = new (isSecure ? SecureAgent : Agent)({ keepAlive: true, timeout: IDLE_MS });
  // These are not options of the agent, since Node copies those for each request.
  const connecting = { ...CONNECTING, lookup: guardedLookup(scope), ALPNProtocols: ["http/1.1"] };
  const { createConnection } = pool;
  pool.createConnection = (options) => createConnection.call(pool, { ...options, ...connecting });
  closeOnStrayBytes(pool);
  if (proxy && isForwarded(url, proxy)) pool.createConnection = () => connectToProxy(proxy);
  else if (proxy) connectThrough(proxy, pool, isSecure);
  return pool;
}

/** Bytes that come while a connection is idle answer no request, and the next one must not take their rest for its own. */
function closeOnStrayBytes(pool: Agent): void {
  const { keepSocketAlive, reuseSocket } = pool;
  pool.keepSocketAlive = (socket) => keepSocketAlive.call(pool, socket.on("data", close));
  pool.reuseSocket = (socket, request) => reuseSocket.call(pool, socket.off("data", close), request);
}

function close(this: Duplex): void {
  this.destroy();
}

function connectThrough(proxy: URL, pool: Agent, isSecure: boolean): void {
  const startTls = pool.createConnection.bind(pool);
  pool.createConnection = (options: PoolRequest, done) => {
    const socket = connectToProxy(proxy);
    const fail = (error: Error) => done?.(error, socket.destroy());
    const tunnelled = { ...options, socket };
    options.onTunnel?.(socket.on("error", fail));
    openTunnel(socket, proxy, String(options.host), Number(options.port))
      .then(() => done?.(null, (isSecure && startTls(tunnelled)) || socket))
      .catch(fail);
    return undefined;
  };
}
