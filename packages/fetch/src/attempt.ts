import { FeedError } from "@moonfeed/model";
import type { CookieJar } from "tough-cookie";
import { guard, send } from "#transport";
import { whenAborted } from "./abort.ts";
import { blockedAddress, isPrivateHost, webUrl } from "./address.ts";
import { cookieHeader, keepCookies } from "./cookies.ts";
import { type AddressGuard, type Incoming, type Outgoing, type Stop, throwIfStopped } from "./exchange.ts";
import { freshSeconds, shorter } from "./freshness.ts";
import type { FetchLimits, FetchOptions } from "./options.ts";
import { redactUrl } from "./redact.ts";
import type { Trail } from "./trail.ts";
import { sendWith } from "./web-transport.ts";

/** A call, checked and ready to be attempted. */
export interface FetchPlan
  extends FetchLimits,
    Pick<Outgoing, "url" | "headers" | "body" | "ca">,
    Pick<FetchOptions, "fetch" | "signal"> {
  trail: Trail;
}

/** The end of a chain of redirects. */
export interface FinalResponse {
  response: Incoming;
  url: URL;
  trail: Trail;
  /** There were redirects, all were permanent, and the last request had no cookie from them. */
  hasMoved: boolean;
  /** How long the temporary redirects say that they hold, after which the URL may lead elsewhere. */
  redirectFreshSeconds: number | null;
}

/** How much the address guard sees in this runtime. With the `fetch` option it sees only the URL. */
export const addressGuard: AddressGuard = guard;

const PERMANENT = [301, 308];
const TEMPORARY = [302, 303, 307];

/** Makes one attempt within `timeoutMs`, even if a look-up or the caller's `fetch` ignores its signal. */
export function attempt(plan: FetchPlan): Promise<FinalResponse> {
  const { signal, timeoutMs } = plan;
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const stop: Stop = { isStopped: false, onStop: null };
    const clear = () => {
      clearTimeout(timer);
      stopListening();
    };
    const fail = (reason: unknown) => {
      clear();
      reject(reason);
      stop.isStopped = true;
      stop.onStop?.();
    };
    const stopListening = whenAborted(signal, () => fail(signal?.reason));
    const timer = setTimeout(() => {
      fail(new FeedError("Timeout", `${redactUrl(plan.url)} took more than ${timeoutMs} ms (timeoutMs)`));
    }, timeoutMs);
    follow(plan, stop).finally(clear).then(resolve, reject);
  });
}

async function follow(plan: FetchPlan, stop: Stop): Promise<FinalResponse> {
  const { headers, body, maxBytes, maxRedirects, ca, fetch } = plan;
  let { url, trail } = plan;
  let isPermanent = true;
  let redirectFreshSeconds: number | null = null;
  let jar: CookieJar | null = null;
  for (let redirects = 0; ; redirects++) {
    throwIfStopped(stop);
    const { allowPrivate } = trail;
    if (!allowPrivate && isPrivateHost(url.hostname)) throw blockedAddress(url);
    const own = trail.headers();
    const cookie = jar && cookieHeader(jar, url, own.cookie);
    const request = {
      url,
      headers,
      ownHeaders: cookie ? { ...own, cookie } : own,
      body,
      allowPrivate,
      maxBytes,
      ca,
      stop,
    };
    const response = await (fetch ? sendWith(fetch, request) : send(request)).catch((error: unknown) => {
      throw error instanceof FeedError ? error : networkError(error, (text) => trail.redact(text, url, plan.url), url);
    });
    trail = trail.past(response.isPrivate);
    if (response.redirectedTo !== null) {
      url = webUrl(response.redirectedTo);
      trail = trail.toward(url);
      isPermanent = false;
    }

    const {
      status,
      headers: { location },
    } = response;
    const isRedirect = PERMANENT.includes(status) || TEMPORARY.includes(status);
    if (!isRedirect || !location || body !== null) {
      // An address that was reached with a redirect's cookie may not answer without it.
      return { response, url, trail, hasMoved: isPermanent && redirects > 0 && !cookie, redirectFreshSeconds };
    }
    if (redirects === maxRedirects) {
      throw new FeedError(
        "TooManyRedirects",
        `${redactUrl(plan.url)} redirects more than ${maxRedirects} times (maxRedirects)`,
      );
    }
    isPermanent &&= PERMANENT.includes(status);
    if (TEMPORARY.includes(status))
      redirectFreshSeconds = shorter(redirectFreshSeconds, freshSeconds(response.headers));
    if (response.cookies.length > 0) jar = await keepCookies(jar, response.cookies, url);
    // Headers are read as Latin-1, but servers put raw UTF-8 in this one.
    url = webUrl(
      location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`),
      url,
    );
    trail = trail.toward(url);
  }
}

/** The original error is not kept as the cause: its message and properties can hold the URL or what was sent. */
function networkError(error: unknown, redact: (text: string) => string, url: URL): FeedError {
  const messages: string[] = [];
  let code: string | undefined;
  for (let link = error, depth = 0; link instanceof Error && depth < 4; depth++) {
    if (link.message) messages.push(link.message.trim());
    if ("code" in link && typeof link.code === "string") code = link.code;
    link = link instanceof AggregateError ? link.errors[0] : link.cause;
  }
  const reason = redact(messages.join(": ") || String(error));
  const cause = Object.assign(new Error(reason), { code });
  return new FeedError("Network", `Could not fetch ${redactUrl(url)}: ${reason}`, { cause });
}
