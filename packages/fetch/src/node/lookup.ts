import dns from "node:dns";
import type { LookupFunction } from "node:net";
import { isAddress, isPrivateHost } from "../address.ts";

/** Where a host's addresses are. */
export type AddressScope = "public" | "private" | "mixed";

/** A name resolved to an address that the guard refuses. */
export class ScopeRefused extends Error {
  readonly scope: AddressScope;

  constructor(scope: AddressScope) {
    super("The host's addresses changed between two look-ups");
    this.scope = scope;
  }
}

/** A socket's look-up that fails unless every address is allowed. The socket connects to those very addresses. */
export function guardedLookup(allowed: AddressScope): LookupFunction {
  return (hostname, options, callback) => {
    dns.lookup(hostname, { ...options, all: true }, (error, addresses) => {
      if (error) return callback(error, []);
      const scope = scopeOf(addresses);
      if (allowed !== "mixed" && scope !== allowed) callback(new ScopeRefused(scope), []);
      else if (options.all) callback(null, addresses);
      else callback(null, addresses[0]?.address ?? "", addresses[0]?.family);
    });
  };
}

/** Many networks resolve outside names only at their proxy, so one that does not resolve is judged by its form. */
export async function scopeBeforeConnecting(hostname: string): Promise<AddressScope> {
  const found = isAddress(hostname) ? null : await lookUpScope(hostname);
  return found ?? (isPrivateHost(hostname) ? "private" : "public");
}

/** Where a name leads from here; `null` if it does not resolve. */
function lookUpScope(hostname: string): Promise<AddressScope | null> {
  return new Promise((resolve) => {
    dns.lookup(hostname, { all: true }, (error, addresses) => resolve(error ? null : scopeOf(addresses)));
  });
}

function scopeOf(addresses: dns.LookupAddress[]): AddressScope {
  const { length } = addresses.filter(({ address }) => isPrivateHost(address));
  return length === 0 ? "public" : length === addresses.length ? "private" : "mixed";
}
