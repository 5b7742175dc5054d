import type { ErrorCode, Place } from "./diagnostic.ts";

/** Faults of a watcher's configuration, store and deliveries. */
type WatchErrorCode = "InvalidConfig" | "UnknownSource" | "StoreTooNew" | "StoreUnusable" | "DeliveryFailed";

/** The code of a {@link FeedError}: a fault in the feed, or in the call. */
export type FeedErrorCode = ErrorCode | WatchErrorCode | "InvalidInput" | "InvalidOption" | "ExtensionFailed";

/** What MoonFeed throws. `code` is for programs; the message names the cause and the place. */
export class FeedError extends Error implements Place {
  override readonly name = "FeedError";
  readonly code: FeedErrorCode;
  readonly path: string | null;
  readonly line: number | null;
  readonly column: number | null;

  constructor(code: FeedErrorCode, message: string, details: Partial<Place> & ErrorOptions = {}) {
    const { path = null, line = null, column = null } = details;
    const place = [path, line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ");
    super(place ? `${message} (at ${place})` : message, details);
    this.code = code;
    this.path = path;
    this.line = line;
    this.column = column;
  }
}
