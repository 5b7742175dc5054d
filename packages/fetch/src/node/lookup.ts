import dns from "node:dns";
import type { LookupFunction } from "node:net";
import { isAddress, isPrivateHost } from "../address.ts";

/** Where a host's addresses are. */
export type Reach = "public" | "private" | "mixed";

/** A name's addresses are not where a connection may go. */
export class OutOfReach extends Error {
  readonly reach: Reach;

  constructor(reach: Reach) {
    super("The host's addresses changed between two look-ups");
    this.reach = reach;
  }
}

/** A socket's look-up that fails unless every address is within reach. The socket connects to those very addresses. */
export function guardedLookup(allowed: Reach): LookupFunction {
  return (hostname, options, callback) => {
    dns.lookup(hostname, { ...options, all: true }, (error, addresses) => {
      if (error) return callback(error, []);
      const reach = reachOf(addresses);
      if (allowed !== "mixed" && reach !== allowed) callback(new OutOfReach(reach), []);
      else if (options.all) callback(null, addresses);
      else callback(null, addresses[0]?.address ?? "", addresses[0]?.family);
    });
  };
}

/** Many networks resolve outside names only at their proxy, so one that does not resolve is judged by its form. */
export async function reachBeforehand(hostname: string): Promise<Reach> {
  const found = isAddress(hostname) ? null : await lookUpReach(hostname);
  return found ?? (isPrivateHost(hostname) ? "private" : "public");
}

/** Where a name leads from here; `null` if it does not resolve. */
function lookUpReach(hostname: string): Promise<Reach | null> {
  return new Promise((resolve) => {
    dns.lookup(hostname, { all: true }, (error, addresses) => resolve(error ? null : reachOf(addresses)));
  });
}

function reachOf(addresses: dns.LookupAddress[]): Reach {
  const { length } = addresses.filter(({ address }) => isPrivateHost(address));
  return length === 0 ? "public" : length === addresses.length ? "private" : "mixed";
}
