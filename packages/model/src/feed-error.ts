import type { ErrorCode, Place } from "./diagnostic.ts";

/** Faults of a watcher's configuration, store and deliveries. */
type WatchErrorCode = "InvalidConfig" | "UnknownSource" | "StoreTooNew" | "StoreUnusable" | "DeliveryFailed";

/** Why a URL could not be fetched. */
export type FetchErrorCode =
  "HttpStatus" | "Timeout" | "TooLarge" | "TooManyRedirects" | "BlockedAddress" | "InvalidUrl" | "Network";

/** Why a page gave no items. */
type ScrapeErrorCode = "NoItems" | "ScriptFailed" | "InvalidOutput";

/** What a server answered. */
export interface HttpDetails {
  /** The HTTP status of an `HttpStatus` error, or of an answer that held no feed; else `null`. */
  status: number | null;
  /** How long the server asked to be left alone; `null` if it did not say. */
  retryAfterSeconds: number | null;
  /** The response's headers, with names in lower case; `null` where `status` is. */
  headers: Record<string, string> | null;
  /** The first 2 KB of the answer to a post that was refused; else `null`. */
  body: string | null;
}

/** The code of a {@link FeedError}: a fault in the feed, in fetching it, or in the call. */
export type FeedErrorCode =
  | ErrorCode
  | FetchErrorCode
  | ScrapeErrorCode
  | WatchErrorCode
  | "InvalidInput"
  | "InvalidOption"
  | "ExtensionFailed"
  | "EditFailed";

/** What MoonFeed throws. `code` is for programs; the message names the cause and the place. */
export class FeedError extends Error implements Place, HttpDetails {
  override readonly name = "FeedError";
  readonly code: FeedErrorCode;
  readonly path: string | null;
  readonly line: number | null;
  readonly column: number | null;
  readonly status: number | null;
  readonly retryAfterSeconds: number | null;
  // A server's words can hold secrets. Private fields stay out of logs and JSON.
  readonly #headers: Record<string, string> | null;
  readonly #body: string | null;

  constructor(code: FeedErrorCode, message: string, details: Partial<Place & HttpDetails> & ErrorOptions = {}) {
    const { path = null, line = null, column = null } = details;
    const place = [path, line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ");
    super(place ? `${message} (at ${place})` : message, details);
    this.code = code;
    this.path = path;
    this.line = line;
    this.column = column;
    this.status = details.status ?? null;
    this.retryAfterSeconds = details.retryAfterSeconds ?? null;
    this.#headers = details.headers ?? null;
    this.#body = details.body ?? null;
  }

  get headers(): Record<string, string> | null {
    return this.#headers;
  }

  get body(): string | null {
    return this.#body;
  }
}
