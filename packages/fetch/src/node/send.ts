import type { Dispatcher } from "undici";
import { blockedAddress, isAddress } from "../address.ts";
import { type Incoming, isSuccess, type Outgoing, throwIfStopped, tooLarge } from "../exchange.ts";
import { codingsOf, decompress } from "./decompress.ts";
import { OutOfReach, type Reach, reachBeforehand } from "./lookup.ts";
import { currentProxies, Pools, type Proxies } from "./pools.ts";

type Received = Pick<Incoming, "status" | "headers"> & { body: Buffer };

/** Headers that hold one value. Of a repeat the first counts, since a joined one would be neither. */
const SINGLE = /^(?:age|content-type|date|etag|expires|last-modified|location|retry-after)$/;

const pools = new Pools();

/** Sends a request with undici, to an address that `allowPrivate` permits. */
export async function sendGuarded(request: Outgoing): Promise<Incoming> {
  const { url, allowPrivate } = request;
  const proxies = currentProxies();
  const within = (reach: Reach) => {
    if (reach !== "public" && !allowPrivate) throw blockedAddress(url);
    return exchange(request, reach, proxies);
  };
  if (allowPrivate === true) return within("mixed");
  // No socket of ours looks up an address, or a name that goes to a proxy.
  const expected = proxies !== null || isAddress(url.hostname) ? await reachBeforehand(url.hostname) : "public";
  try {
    return await within(expected);
  } catch (error) {
    if (error instanceof OutOfReach) return within(error.reach);
    throw error;
  }
}

async function exchange(request: Outgoing, reach: Reach, proxies: Proxies | null): Promise<Incoming> {
  throwIfStopped(request.stop);
  const { status, headers, body } = await receive(request, pools.take(reach, proxies));
  const { bytes, hasEnded } = decompress(body, codingsOf(headers["content-encoding"]), request);
  return {
    status,
    headers,
    body: bytes,
    isKnownWhole: hasEnded || "content-length" in headers || /chunked$/i.test(headers["transfer-encoding"] ?? ""),
    isPrivate: reach === "private",
    redirectedTo: null,
  };
}

/** Uses the dispatcher's callbacks, since a stream for each body would be much of a small feed's cost. */
function receive(request: Outgoing, pool: Dispatcher): Promise<Received> {
  const { url, body, stop, maxBytes } = request;
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let head: Omit<Received, "body"> | null = null;
    let room = maxBytes;
    let control: Dispatcher.DispatchController | null = null;
    let isOver = false;

    const finish = (error: Error | null, abandons = false) => {
      if (isOver) return;
      isOver = true;
      if (abandons) control?.abort(new Error("Abandoned"));
      pools.release(abandons);
      if (error !== null || head === null) reject(error);
      else resolve({ status: head.status, headers: head.headers, body: joined(chunks) });
    };
    const isUnwanted = () => head !== null && !isSuccess(head.status);
    stop.onStop = () => finish(new Error("Abandoned"), true);

    const headers = { "accept-encoding": "gzip, deflate, br", ...request.headers, ...request.ownHeaders };
    const method = body === null ? "GET" : "POST";
    pool.dispatch(
      { origin: url.origin, path: url.pathname + url.search, method, headers, body },
      {
        onRequestStart(controller) {
          control = controller;
          if (isOver) controller.abort(new Error("Abandoned"));
        },
        onResponseStart(_, status, received) {
          if (status < 200) return;
          head = { status, headers: flatten(received) };
          // A body that came with its headers is let pass, which keeps the connection. No other is waited for.
          if (isUnwanted()) return void setImmediate(finish, null, true);
          // Compression makes some data a little larger.
          if (codingsOf(head.headers["content-encoding"]).length > 0) room = maxBytes * 1.01 + 1024;
          if (Number(head.headers["content-length"]) > room) finish(tooLarge(request), true);
        },
        onResponseData(_, chunk) {
          if (isUnwanted()) return;
          room -= chunk.length;
          if (room < 0) finish(tooLarge(request), true);
          else chunks.push(chunk);
        },
        onResponseEnd: () => finish(null),
        onResponseError(_, error) {
          if (head === null) finish(error);
          else finish(isUnwanted() ? null : new Error("The body was cut short", { cause: error }));
        },
      },
    );
  });
}

/** Most feeds arrive in one chunk, which needs no copy. */
function joined(chunks: Buffer[]): Buffer {
  return (chunks.length === 1 && chunks[0]) || Buffer.concat(chunks);
}

function flatten(received: Record<string, string | string[] | undefined>): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const name in received) {
    const value = received[name] ?? "";
    headers[name] = (
      typeof value === "string" ? value : SINGLE.test(name) ? (value[0] ?? "") : value.join(", ")
    ).trim();
  }
  return headers;
}
