import { blockedAddress, isPrivateHost, webUrl, withoutCredentials } from "./address.ts";
import {
  type AddressGuard,
  type Incoming,
  isSuccess,
  isZstd,
  noZstd,
  type Outgoing,
  REASON_BYTES,
  REASON_WAIT_MS,
  type Transport,
  throwIfStopped,
  tooLarge,
} from "./exchange.ts";
import type { Fetch } from "./options.ts";

/** What this transport can check. */
export const guard: AddressGuard = "url";

/** The transport of browsers and Workers. */
export const send: Transport = (request) => sendWith(fetch, request);

/** Sends a request with a standard `fetch`, which hides what names resolve to. */
export async function sendWith(fetch: Fetch, request: Outgoing): Promise<Incoming> {
  const { url, body, allowPrivate } = request;
  const controller = new AbortController();
  request.stop.onStop = () => controller.abort();
  const headers = "XMLHttpRequest" in globalThis ? withoutPreflight(request) : request.headers;
  const init = { method: body === null ? "GET" : "POST", body: body as BodyInit | null, signal: controller.signal };
  const target = withoutCredentials(url);
  let response = await fetch(target, { ...init, headers: { ...headers, ...request.ownHeaders }, redirect: "manual" });
  // A browser hides where a redirect leads, so it must follow alone, and without what is meant for this origin.
  if (response.type === "opaqueredirect" && body === null) {
    response = await fetch(target, { ...init, headers, redirect: "follow" });
  }
  const reader = response.body?.getReader();
  try {
    const last = response.redirected ? webUrl(response.url, url) : url;
    const isPrivate = isPrivateHost(last.hostname);
    const mayBePrivate = allowPrivate === "typed" ? isPrivateHost(url.hostname) : allowPrivate;
    if (isPrivate && !mayBePrivate) throw blockedAddress(last);
    let bytes: Uint8Array = new Uint8Array(0);
    if (reader && isSuccess(response.status)) bytes = await readAll(reader, request);
    else if (reader && body !== null) bytes = await readReason(reader);
    if (response.ok && isZstd(bytes) && /zstd/i.test(response.headers.get("content-encoding") ?? "")) throw noZstd();
    const received = [...response.headers];
    const cookies = received.flatMap(([name, value]) => (name === "set-cookie" ? value : []));
    return {
      status: response.status,
      headers: Object.fromEntries(cookies.length > 1 ? [...received, ["set-cookie", cookies.join(", ")]] : received),
      cookies,
      body: bytes,
      isKnownWhole: response.headers.get("content-length") === String(bytes.length),
      isPrivate,
      redirectedTo: response.redirected ? last.href : null,
    };
  } finally {
    reader?.cancel().catch(() => {});
  }
}

/** Leaves out what would cost a browser a CORS preflight, which few feeds answer. Its own cache revalidates instead. */
function withoutPreflight({ url, headers }: Outgoing): Record<string, string> {
  const { "user-agent": _, ...kept } = headers;
  if (!globalThis.location || url.origin === location.origin) return kept;
  delete kept["if-none-match"];
  delete kept["if-modified-since"];
  // The Fetch standard's limit for a safelisted header.
  if ((kept.accept?.length ?? 0) > 128) delete kept.accept;
  return kept;
}

async function readAll(reader: ReadableStreamDefaultReader<Uint8Array>, request: Outgoing): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    throwIfStopped(request.stop);
    size += next.value.length;
    if (size > request.maxBytes) throw tooLarge(request);
    chunks.push(next.value);
  }
  return joined(chunks);
}

/** What comes soon of the answer to a refused post. A fault in it must not hide the status. */
async function readReason(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<Uint8Array> {
  const timer = setTimeout(() => reader.cancel().catch(() => {}), REASON_WAIT_MS);
  const chunks: Uint8Array[] = [];
  for (let size = 0; size < REASON_BYTES; ) {
    const next = await reader.read().catch(() => null);
    if (!next?.value) break;
    size += next.value.length;
    chunks.push(next.value);
  }
  clearTimeout(timer);
  return joined(chunks);
}

async function joined(chunks: Uint8Array[]): Promise<Uint8Array> {
  return new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer());
}
