import { FeedError } from "@moonfeed/model";
import type { AllowPrivate } from "./options.ts";
import { redactUrl } from "./redact.ts";

/** How an attempt ends its request early. An `AbortSignal` for each would be a noticeable part of a small feed's cost. */
export interface Stop {
  isStopped: boolean;
  /** Set by the transport, to end the request that is under way. */
  onStop: (() => void) | null;
}

/** Throws if the attempt is over. Nobody sees the error: the call has failed already. */
export function throwIfStopped({ isStopped }: Stop): void {
  if (isStopped) throw new Error("Abandoned");
}

/** One request, as a transport gets it. */
export interface Outgoing {
  url: URL;
  /** Headers for any origin. */
  headers: Record<string, string>;
  /** Headers for this origin alone. They win over the others. */
  ownHeaders: Record<string, string>;
  /** A request with a body is a POST. */
  body: string | Uint8Array | null;
  allowPrivate: AllowPrivate;
  maxBytes: number;
  stop: Stop;
}

/** One response. */
export interface Incoming {
  status: number;
  /** Names are in lower case, and repeated headers are joined with commas. */
  headers: Record<string, string>;
  /** Decompressed. It is read only if the status is 2xx. */
  body: Uint8Array;
  /** Whether a cut would have shown. It does not in a body that simply ends with its connection. */
  isKnownWhole: boolean;
  /** Whether the host is known to be private. */
  isPrivate: boolean;
  /** Where the response came from, if the runtime followed redirects by itself. */
  redirectedTo: string | null;
}

/**
 * What the address guard checks: the address of each `"connection"`; the answer to a `"lookup"` just before it; or only
 * what is written in the `"url"`.
 */
export type AddressGuard = "connection" | "lookup" | "url";

/** Sends one request. Each runtime has its own. */
export type Transport = (request: Outgoing) => Promise<Incoming>;

/** Whether a status is 2xx. */
export function isSuccess(status: number): boolean {
  return status >= 200 && status < 300;
}

/** The error for a body past the limit. */
export function tooLarge({ url, maxBytes }: Outgoing): FeedError {
  return new FeedError("TooLarge", `${redactUrl(url)} is larger than ${maxBytes} bytes (maxBytes)`);
}
