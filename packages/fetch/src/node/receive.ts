import { type IncomingMessage, request as requestOf } from "node:http";
import type { Duplex } from "node:stream";
import { FeedError } from "@moonfeed/model";
import { withoutCredentials } from "../address.ts";
import { type Incoming, isSuccess, type Outgoing, REASON_BYTES, REASON_WAIT_MS, tooLarge } from "../exchange.ts";
import { redactUrl } from "../redact.ts";
import { ACCEPTED_CODINGS, codingsOf } from "./decompress.ts";
import type { AddressScope } from "./lookup.ts";
import { isForwarded, type PoolRequest, poolFor } from "./pools.ts";
import { endpointOf } from "./proxy.ts";
import { PARSING, proxyHeaders } from "./tunnel.ts";

/** A response whose body is still compressed. */
export type Received = Pick<Incoming, "status" | "headers" | "cookies"> & { body: Buffer };

/** Headers that hold one value. Of a repeat the first counts, since a joined one would be neither. */
const SINGLE = /^(?:age|content-type|date|etag|expires|last-modified|location|retry-after)$/;

/** Sends a request and collects its response. Gives `null` if a kept connection had gone stale, and a GET may be sent again. */
export function receive(request: Outgoing, scope: AddressScope, proxy: URL | null): Promise<Received | null> {
  const { url, body, stop, maxBytes } = request;
  return new Promise((resolve, reject) => {
    let tunnel: Duplex | undefined;
    const options = optionsOf(request, scope, proxy);
    if (proxy) options.onTunnel = (socket) => (tunnel = socket);
    const sent = requestOf(options);
    // Node would drop all but the first thousand in silence. Their size is limit enough.
    sent.maxHeadersCount = 0;

    const fail = (error: Error) => {
      reject(error);
      sent.destroy();
      tunnel?.destroy();
    };
    stop.onStop = () => fail(new Error("Abandoned"));

    let onError = (error: NodeJS.ErrnoException) => {
      if (error.code === "HPE_HEADER_OVERFLOW") reject(headersTooLarge(url));
      else if (sent.reusedSocket && body === null) resolve(null);
      else reject(error);
    };
    sent.on("error", (error) => onError(error));
    sent.on("upgrade", (_, socket) => {
      socket.destroy();
      reject(new Error("The server switched to another protocol"));
    });

    sent.on("response", (response) => {
      // The request has its socket now, which may go on to serve others.
      tunnel = undefined;
      const status = response.statusCode ?? 0;
      const { headers, cookies } = readHeaders(response);
      const isWanted = isSuccess(status);
      const isCompressed = codingsOf(headers["content-encoding"]).length > 0;
      const chunks: Buffer[] = [];
      // Compression makes some data a little larger, and a compressed reason can only be read whole.
      let room = isCompressed ? maxBytes * 1.01 + 1024 : maxBytes;
      if (!isWanted) room = isCompressed ? REASON_BYTES * 32 : REASON_BYTES;
      let timer: NodeJS.Timeout | undefined;

      const finish = () => {
        clearTimeout(timer);
        // A server that answers before it has read a post may never read the rest.
        if (!sent.writableFinished) sent.destroy();
        resolve({ status, headers, cookies, body: joined(chunks) });
      };
      const giveUp = (error: Error) => (isWanted ? fail(error) : leaveRest());
      const leaveRest = () => {
        finish();
        sent.destroy();
      };
      onError = (error) => {
        // Junk after a whole response costs the connection, but not the response.
        if (!response.complete) giveUp(new Error("The body was cut short", { cause: error }));
      };
      response.on("error", onError).on("end", finish);
      response.on("data", (chunk: Buffer) => {
        chunks.push(chunk);
        room -= chunk.length;
        if (room < 0 && (isWanted || !response.complete)) giveUp(tooLarge(request));
      });

      // With two framings, where the next response would begin is in doubt (RFC 9112, 6.3).
      if ("transfer-encoding" in headers && "content-length" in headers) sent.shouldKeepAlive = false;
      // An unwanted body that has arrived already is drained, so the connection can be reused. Only a post's is waited for.
      if (!isWanted) timer = setTimeout(leaveRest, body === null ? 0 : REASON_WAIT_MS);
      else if (Number(headers["content-length"]) > room) fail(tooLarge(request));
    });
    // With a string, Node would write the headers in UTF-8 too.
    sent.end(typeof body === "string" ? Buffer.from(body) : body);
  });
}

/** Node copies the options twice, at a cost for each that shows with small feeds, so defaults are left out. */
function optionsOf(request: Outgoing, scope: AddressScope, proxy: URL | null): PoolRequest {
  const { url, body, ca } = request;
  const { host, port } = endpointOf(url);
  const headers = { host: url.host, "accept-encoding": ACCEPTED_CODINGS, ...request.headers, ...request.ownHeaders };
  const agent = poolFor(url, scope, proxy);
  const options: PoolRequest = { agent, host, port, path: url.pathname + url.search, headers, ...PARSING };
  if (url.protocol === "https:") Object.assign(options, { protocol: url.protocol, ca });
  if (body !== null) options.method = "POST";
  if (proxy && isForwarded(url, proxy)) {
    options.path = withoutCredentials(url);
    Object.assign(headers, proxyHeaders(proxy));
  }
  return options;
}

function readHeaders({ rawHeaders }: IncomingMessage): Pick<Incoming, "headers" | "cookies"> {
  const headers: Record<string, string> = {};
  const cookies: string[] = [];
  for (let index = 0; index < rawHeaders.length; index += 2) {
    const name = (rawHeaders[index] as string).toLowerCase();
    const value = (rawHeaders[index + 1] as string).trim();
    if (name === "set-cookie") cookies.push(value);
    if (!Object.hasOwn(headers, name)) headers[name] = value;
    else if (!SINGLE.test(name)) headers[name] += `, ${value}`;
  }
  return { headers, cookies };
}

/** Most feeds arrive in one chunk, which needs no copy. */
function joined(chunks: Buffer[]): Buffer {
  return (chunks.length === 1 && chunks[0]) || Buffer.concat(chunks);
}

function headersTooLarge(url: URL): FeedError {
  return new FeedError("TooLarge", `${redactUrl(url)} has more than ${PARSING.maxHeaderSize / 1024} KB of headers`);
}
