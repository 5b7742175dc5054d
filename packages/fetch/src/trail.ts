import { refuseOption } from "@moonfeed/core/internal";
import { type AllowPrivate, type FetchOptions, headersOf } from "./options.ts";
import { redactText } from "./redact.ts";
import { knownSecrets } from "./secrets.ts";

/** Whether credentials and headers for one URL go on to another: in its origin, or from http to https on its host. */
export function keepsCredentials(from: URL, to: URL): boolean {
  const isUpgrade = from.protocol === "http:" && to.protocol === "https:";
  return isUpgrade ? from.hostname === to.hostname : from.origin === to.origin;
}

/** What a request may reach and reveal, given the redirects and links that led to it. Those only ever narrow it. */
export class Trail {
  /** The `allowPrivate` for URLs that came from these redirects or from the response. Store it with a `movedTo`. */
  readonly allowPrivate: AllowPrivate;
  /** The URL whose origin gets the headers, with its credentials. Private fields stay out of logs and JSON. */
  readonly #home: URL;
  readonly #headers: Record<string, string>;

  private constructor(allowPrivate: AllowPrivate, home: URL, headers: Record<string, string>) {
    this.allowPrivate = allowPrivate;
    this.#home = home;
    this.#headers = headers;
  }

  /** The trail for a call's first request. */
  static start(url: URL, options: FetchOptions): Trail {
    const { trail, allowPrivate = false } = options;
    if (trail)
      return trail instanceof Trail ? trail.toward(url) : refuseOption("trail", "the trail of an earlier result");
    if (typeof allowPrivate !== "boolean" && allowPrivate !== "typed")
      refuseOption("allowPrivate", 'true, false or "typed"');
    return new Trail(allowPrivate, url, headersOf(options));
  }

  /** The trail for a next request. What is dropped at another origin stays dropped, even if a redirect leads back. */
  toward(url: URL): Trail {
    if (!keepsCredentials(this.#home, url)) return new Trail(this.allowPrivate, url, {});
    if (url.username || url.password) return new Trail(this.allowPrivate, url, this.#headers);
    if (url.origin === this.#home.origin) return this;
    // From here on the credentials belong to the https origin, so a redirect back to http loses them.
    return new Trail(this.allowPrivate, new URL(this.withCredentials(url)), this.#headers);
  }

  /** The trail after a host has answered. */
  past(isPrivate: boolean): Trail {
    return this.allowPrivate === "typed" && !isPrivate ? new Trail(false, this.#home, this.#headers) : this;
  }

  /** The caller's headers and basic authentication (RFC 7617). */
  headers(): Record<string, string> {
    const { username, password } = this.#home;
    if (!username && !password) return this.#headers;
    const bytes = `${username}:${password}`.replace(/%([\da-f]{2})/gi, (_, hex) =>
      String.fromCharCode(Number.parseInt(hex, 16)),
    );
    return { authorization: `Basic ${btoa(bytes)}`, ...this.#headers };
  }

  /** A URL with the credentials that apply to it, so that it can be stored and fetched later. */
  withCredentials(address: string | URL): string {
    const url = new URL(address);
    const { username, password } = this.#home;
    return (keepsCredentials(this.#home, url) ? Object.assign(url, { username, password }) : url).href;
  }

  /** A message without the secrets that were sent to these URLs. */
  redact(text: string, ...urls: (string | URL)[]): string {
    return redactText(text, [this.#home, ...urls], knownSecrets([], this.headers()));
  }
}
