import { once } from "node:events";
import { type IncomingMessage, type RequestOptions, request } from "node:http";
import { connect, isIP, type Socket } from "node:net";
import { unescape as percentDecode } from "node:querystring";
import { connect as connectTls } from "node:tls";
import { endpointOf } from "./proxy.ts";

/** How every response is parsed: as browsers do, with folded lines, control bytes and bare line feeds. */
export const PARSING = { insecureHTTPParser: true, maxHeaderSize: 256 * 1024 } satisfies RequestOptions;

/** Node's 250 ms for each of a name's addresses is too short for far hosts. */
export const CONNECTING = { autoSelectFamilyAttemptTimeout: 1000 };

/** A connection to a proxy, which may be private. */
export function connectToProxy(proxy: URL): Socket {
  const options = { ...endpointOf(proxy), ...CONNECTING, noDelay: true };
  if (proxy.protocol !== "https:") return connect(options);
  return connectTls({ ...options, servername: isIP(options.host) ? "" : options.host });
}

/** The header that logs in to an HTTP proxy, if its URL has credentials. */
export function proxyHeaders({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {};
  const credentials = Buffer.from(percentDecode(`${username}:${password}`));
  return { "proxy-authorization": `Basic ${credentials.toString("base64")}` };
}

/** Has a proxy lead its connection on to a host. Destroying the socket ends the wait. */
export async function openTunnel(socket: Socket, proxy: URL, host: string, port: number): Promise<void> {
  if (proxy.protocol === "socks5:") {
    const { SocksClient } = await import("socks");
    const login = { userId: percentDecode(proxy.username), password: percentDecode(proxy.password) };
    await SocksClient.createConnection({
      command: "connect",
      proxy: { ...endpointOf(proxy), ...login, type: 5 },
      destination: { host, port },
      existing_socket: socket,
    });
    return;
  }
  const path = `${host.includes(":") ? `[${host}]` : host}:${port}`;
  const headers = { host: path, connection: "keep-alive", ...proxyHeaders(proxy) };
  const asking = request({ method: "CONNECT", path, headers, createConnection: () => socket, ...PARSING }).end();
  const [{ statusCode = 0 }] = (await once(asking, "connect")) as [IncomingMessage];
  if (statusCode >= 300) throw new Error(`The proxy answered with HTTP ${statusCode}`);
}
