import { blockedAddress, isAddress } from "../address.ts";
import { type Incoming, isSuccess, type Outgoing, throwIfStopped } from "../exchange.ts";
import { codingsOf, type Decompressed, decompress } from "./decompress.ts";
import { type AddressScope, ScopeRefused, scopeBeforeConnecting } from "./lookup.ts";
import { currentProxies, proxyFor } from "./proxy.ts";
import { type Received, receive } from "./receive.ts";

const NO_BODY: Decompressed = { bytes: Buffer.alloc(0), hasEnded: false };

/** Sends a request with Node's own client, to an address that `allowPrivate` permits. */
export async function sendGuarded(request: Outgoing): Promise<Incoming> {
  const { url, allowPrivate } = request;
  const proxies = currentProxies();
  const within = (scope: AddressScope) => {
    if (scope !== "public" && !allowPrivate) throw blockedAddress(url);
    return exchange(request, scope, proxies && proxyFor(url, proxies));
  };
  if (allowPrivate === true) return within("mixed");
  // The socket's own look-up checks only names that we connect to. An IP address or a proxied name is checked first.
  const expected = proxies !== null || isAddress(url.hostname) ? await scopeBeforeConnecting(url.hostname) : "public";
  try {
    return await within(expected);
  } catch (error) {
    if (error instanceof ScopeRefused) return within(error.scope);
    throw error;
  }
}

async function exchange(request: Outgoing, scope: AddressScope, proxy: URL | null): Promise<Incoming> {
  let received: Received | null = null;
  // A stale keep-alive connection is dropped on each try, so this ends with a new connection.
  while (received === null) {
    throwIfStopped(request.stop);
    received = await receive(request, scope, proxy);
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
    isPrivate: scope === "private",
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
