import type { CookieJar } from "tough-cookie";
import { withoutCredentials } from "./address.ts";
import { isHeaderValue } from "./options.ts";

/** Browsers ignore a longer cookie too (RFC 6265, 6.1). */
const MAX_COOKIE_LENGTH = 4096;

/** Keeps the cookies that a redirect sets. The library knows every public suffix, so it is loaded only now. */
export async function keepCookies(jar: CookieJar | null, cookies: string[], url: URL): Promise<CookieJar> {
  const kept = jar ?? new (await import("tough-cookie")).CookieJar(null, { looseMode: true });
  for (const cookie of cookies) {
    if (cookie.length > MAX_COOKIE_LENGTH || !isHeaderValue(cookie)) continue;
    kept.setCookieSync(cookie, withoutCredentials(url), { ignoreError: true });
  }
  return kept;
}

/** The `Cookie` header for a URL; `null` if the jar has none for it. A server's cookie replaces the caller's of that name. */
export function cookieHeader(jar: CookieJar, url: URL, own = ""): string | null {
  const cookies = jar.getCookiesSync(withoutCredentials(url), { sort: true });
  if (cookies.length === 0) return null;
  const names = new Set(cookies.map(({ key }) => key));
  const others = own.split(";").map((pair) => pair.trim());
  const kept = others.filter((pair) => !names.has(pair.replace(/\s*=.*/, "")));
  return [...kept, ...cookies.map((cookie) => cookie.cookieString())].filter(Boolean).join("; ");
}
