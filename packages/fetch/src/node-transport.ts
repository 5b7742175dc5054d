import type { AddressGuard, Transport } from "./exchange.ts";

/** What this transport can check. */
export const guard: AddressGuard = "connection";

let loaded: Transport | undefined;

/** The transport of Node. Its HTTP, TLS and zlib modules take time to load, so that waits for the first request. */
export const send: Transport = async (request) => {
  loaded ??= (await import("./node/send.ts")).sendGuarded;
  return loaded(request);
};
