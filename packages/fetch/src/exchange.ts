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
  /** The certificates to trust, in PEM. */
  ca: string | undefined;
  stop: Stop;
}

/** One response. */
export interface Incoming {
  status: number;
  /** Names are in lower case, and repeated headers are joined with commas. */
  headers: Record<string, string>;
  /** Each `Set-Cookie`, since a joined one cannot be taken apart. */
  cookies: string[];
  /** Decompressed. Unless the status is 2xx it is empty, or for a post the start of the reason. */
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

/** How much of the answer to a refused post is kept. */
export const REASON_BYTES = 2048;
/** How long that is waited for. */
export const REASON_WAIT_MS = 500;

/** Whether a status is 2xx. */
export function isSuccess(status: number): boolean {
  return status >= 200 && status < 300;
}

/** The error for a body past the limit. */
export function tooLarge({ url, maxBytes }: Outgoing): FeedError {
  return new FeedError("TooLarge", `${redactUrl(url)} is larger than ${maxBytes} bytes (maxBytes)`);
}

/** The error for zstd in a runtime that lacks it. Its code keeps it from being retried. */
export function noZstd(): Error {
  const message = "The body is compressed with zstd, which this runtime cannot undo. Node 22.15 and later can";
  return Object.assign(new Error(message), { code: "ERR_NO_ZSTD" });
}

/** Whether bytes begin with a Zstandard frame (RFC 8878, 3.1.1). */
export function isZstd(bytes: Uint8Array): boolean {
  return bytes[0] === 0x28 && bytes[1] === 0xb5 && bytes[2] === 0x2f && bytes[3] === 0xfd;
}
