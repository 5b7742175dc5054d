import { blockedAddress, isAddress } from "../address.ts";
import { type Incoming, isSuccess, type Outgoing, throwIfStopped } from "../exchange.ts";
import { codingsOf, type Decompressed, decompress } from "./decompress.ts";
import { OutOfReach, type Reach, reachBeforehand } from "./lookup.ts";
import { currentProxies, proxyFor } from "./proxy.ts";
import { type Received, receive } from "./receive.ts";

const NO_BODY: Decompressed = { bytes: Buffer.alloc(0), hasEnded: false };

/** Sends a request with Node's own client, to an address that `allowPrivate` permits. */
export async function sendGuarded(request: Outgoing): Promise<Incoming> {
  const { url, allowPrivate } = request;
  const proxies = currentProxies();
  const within = (reach: Reach) => {
    if (reach !== "public" && !allowPrivate) throw blockedAddress(url);
    return exchange(request, reach, proxies && proxyFor(url, proxies));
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

async function exchange(request: Outgoing, reach: Reach, proxy: URL | null): Promise<Incoming> {
  let received: Received | null = null;
  // Each round uses up a kept connection, so a new one comes in the end.
  while (received === null) {
    throwIfStopped(request.stop);
    received = await receive(request, reach, proxy);
  }
  const { status, headers, cookies } = received;
  const { bytes, hasEnded } = bodyOf(received, request);
  const framing = headers["transfer-encoding"];
  return {
    status,
    headers,
    cookies,
    body: bytes,
    isKnownWhole: hasEnded || (framing ? /chunked$/i.test(framing) : "content-length" in headers),
    isPrivate: reach === "private",
    redirectedTo: null,
  };
}

function bodyOf({ status, headers, body }: Received, request: Outgoing): Decompressed {
  if (!isSuccess(status) && request.body === null) return NO_BODY;
  try {
    return decompress(body, codingsOf(headers["content-encoding"]), request);
  } catch (error) {
    // A fault in the reason for a refusal must not hide the status.
    if (isSuccess(status)) throw error;
    return NO_BODY;
  }
}
