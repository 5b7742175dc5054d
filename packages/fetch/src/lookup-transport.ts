import { blockedAddress } from "./address.ts";
import { type AddressGuard, type Transport, throwIfStopped } from "./exchange.ts";
import { scopeBeforeConnecting } from "./node/lookup.ts";
import { sendWith } from "./web-transport.ts";

/** What this transport can check. */
export const guard: AddressGuard = "lookup";

/** The transport of Bun and Deno. They can look a name up, but their `fetch` then does so again by itself. */
export const send: Transport = async (request) => {
  const { url, allowPrivate } = request;
  if (allowPrivate === true) return sendWith(fetch, request);
  const scope = await scopeBeforeConnecting(url.hostname);
  if (scope !== "public" && !allowPrivate) throw blockedAddress(url);
  throwIfStopped(request.stop);
  return { ...(await sendWith(fetch, request)), isPrivate: scope === "private" };
};
