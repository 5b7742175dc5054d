import { createHmac, timingSafeEqual } from "node:crypto";
import type { Context, MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { HTTPException } from "hono/http-exception";
import { auth } from "hono/utils/basic-auth";
import { sendPage } from "./pages/layout.ts";
import { signInPage } from "./pages/notices.ts";
import { SIGN_OUT_PATH } from "./paths.ts";
import { originOf, wantsPage } from "./requests.ts";

/** Names that no DNS answer can point elsewhere. */
const LOOPBACK_NAME = /^(?:(?:[\w-]+\.)*localhost\.?|127(?:\.\d{1,3}){3}|\[::1\])$/;
const MAX_FORM_BYTES = 16 * 1024;
const COOKIE_SECONDS = 30 * 24 * 3600;
/** A browser cannot be made to forget a password. While its cookie has this value, the password does not count. */
const SIGNED_OUT = "signed-out";

declare module "hono" {
  interface ContextVariableMap {
    /** The request has brought the token. */
    isSignedIn?: true;
  }
}

/** Who may ask. With neither key, only requests that are addressed to this machine's loopback are answered. */
export interface Access {
  /** A secret that every request must bring. */
  token?: string | undefined;
  /** Answer anyone, under any host name. */
  public?: boolean | undefined;
}

/** Turns away the requests that this access does not allow. */
export function guard({ token, public: isPublic }: Access): MiddlewareHandler {
  if (token !== undefined) return requireToken(token);
  return isPublic ? (_, next) => next() : requireLoopbackHost;
}

/** A web page can reach loopback by pointing its own name there, but it cannot change the name that it sends. */
const requireLoopbackHost: MiddlewareHandler = ({ req }, next) => {
  if (LOOPBACK_NAME.test(new URL(req.url).hostname)) return next();
  const message =
    "This server answers only as localhost. To use another name, as behind a proxy, start it with --token or --public.";
  throw new HTTPException(403, { message });
};

function requireToken(token: string): MiddlewareHandler {
  // Browsers send a cookie to every port of a host, so it does not hold the token itself.
  const session = createHmac("sha256", token).update("moonfeed cookie").digest("base64url");
  const isToken = matcher(token);
  const isSession = matcher(session);

  return async (context, next) => {
    const { req } = context;
    const isPost = req.method === "POST";
    // People paste a token into a URL as it is, where a "+" would read as a space.
    const inQuery = new URL(req.url).searchParams.get("token")?.replaceAll(" ", "+");
    // A browser says how long its form is. No other body is read.
    const hasForm = isPost && Number(req.header("content-length")) <= MAX_FORM_BYTES;
    const inForm = hasForm ? new URLSearchParams(await req.text()).get("token")?.trim() : undefined;
    const typed = inForm ?? inQuery;
    const cookie = getCookie(context, cookieName(context));
    const basic = cookie === SIGNED_OUT ? undefined : auth(req.raw);
    const bearer = /^Bearer +(\S+)$/i.exec(req.header("authorization") ?? "")?.[1];

    const isTyped = isToken(typed);
    if (!isTyped && !isToken(bearer ?? (basic?.password || basic?.username)) && !isSession(cookie)) {
      return askForToken(context, typed !== undefined);
    }
    if (isPost && req.path === SIGN_OUT_PATH) {
      keepInCookie(context, basic ? SIGNED_OUT : "");
      return context.redirect("/", 303);
    }
    if (isTyped) keepInCookie(context, session);
    // A program that has no cookies would be turned away after a redirect.
    if (inForm !== undefined || (inQuery !== undefined && wantsPage(context))) {
      return context.redirect(withoutToken(req.url), 303);
    }
    context.set("isSignedIn", true);
    return next();
  };
}

/** Digests are all of one length, so the time of a comparison shows neither the secret's length nor its start. */
function matcher(secret: string): (given: string | undefined) => boolean {
  const digest = (text: string) => createHmac("sha256", "moonfeed token").update(text).digest();
  const expected = digest(secret);
  return (given) => given !== undefined && timingSafeEqual(digest(given), expected);
}

function askForToken(context: Context, wasWrong: boolean): Response | Promise<Response> {
  if (wantsPage(context)) {
    // With `Basic`, a browser would show its password prompt in place of the form.
    context.header("WWW-Authenticate", 'Bearer realm="MoonFeed"');
    return sendPage(
      context,
      signInPage(context.req.path === SIGN_OUT_PATH ? "/" : withoutToken(context.req.url), wasWrong),
      401,
    );
  }
  context.header("WWW-Authenticate", 'Basic realm="MoonFeed", charset="UTF-8"');
  const message = "This server needs its token. Add ?token=… to the address, or give it as the password.";
  throw new HTTPException(401, { message });
}

function cookieName({ req }: Context): string {
  return `moonfeed${new URL(req.url).port}`;
}

/** An empty value removes the cookie. */
function keepInCookie(context: Context, value: string): void {
  const [secure, maxAge] = [originOf(context).startsWith("https"), value ? COOKIE_SECONDS : 0];
  setCookie(context, cookieName(context), value, { httpOnly: true, sameSite: "Lax", secure, maxAge });
}

function withoutToken(address: string): string {
  const url = new URL(address);
  url.searchParams.delete("token");
  // A path that starts with two slashes would lead to another site.
  return url.pathname.replace(/^\/+/, "/") + url.search;
}
