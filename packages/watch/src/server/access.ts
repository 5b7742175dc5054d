import { createHmac, timingSafeEqual } from "node:crypto";
import type { Context, MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { HTTPException } from "hono/http-exception";
import { auth } from "hono/utils/basic-auth";

/** Names that no DNS answer can point elsewhere. */
const LOOPBACK_NAME = /^(?:(?:[\w-]+\.)*localhost\.?|127(?:\.\d{1,3}){3}|\[::1\])$/;
const COOKIE_SECONDS = 30 * 24 * 3600;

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

/** Where the client reached us, such as `http://localhost:8080`. A proxy that ends TLS says so in a header. */
export function originOf({ req }: Context): string {
  const { protocol, host } = new URL(req.url);
  return `${req.header("x-forwarded-proto")?.startsWith("https") ? "https:" : protocol}//${host}`;
}

/** A web page can reach loopback by pointing its own name there, but it cannot change the name that it sends. */
const requireLoopbackHost: MiddlewareHandler = ({ req }, next) => {
  if (LOOPBACK_NAME.test(new URL(req.url).hostname)) return next();
  const message = "This server answers only as localhost. To use another name, start it with --token or --public.";
  throw new HTTPException(403, { message });
};

function requireToken(token: string): MiddlewareHandler {
  // Digests are all of one length, so the time of a comparison shows neither the token's length nor its start.
  const digest = (text: string) => createHmac("sha256", "moonfeed token").update(text).digest();
  const matcher = (secret: string) => {
    const expected = digest(secret);
    return (given: string | undefined) => given !== undefined && timingSafeEqual(digest(given), expected);
  };
  // Browsers send a cookie to every port of a host, so it does not hold the token itself.
  const session = createHmac("sha256", token).update("moonfeed cookie").digest("base64url");
  const isToken = matcher(token);
  const isSession = matcher(session);

  return (context, next) => {
    const { req } = context;
    const { port, searchParams } = new URL(req.url);
    const cookie = `moonfeed${port}`;
    // People paste a token into a URL as it is, where a "+" would read as a space.
    const inQuery = searchParams.get("token")?.replaceAll(" ", "+");
    if (isToken(inQuery)) {
      const secure = originOf(context).startsWith("https");
      setCookie(context, cookie, session, { httpOnly: true, sameSite: "Lax", secure, maxAge: COOKIE_SECONDS });
      return next();
    }
    const bearer = /^Bearer +(\S+)$/i.exec(req.header("authorization") ?? "")?.[1];
    const basic = auth(req.raw);
    if (isToken(bearer ?? (basic?.password || basic?.username)) || isSession(getCookie(context, cookie))) return next();

    context.header("WWW-Authenticate", 'Basic realm="MoonFeed", charset="UTF-8"');
    const message = "This server needs its token. Add ?token=… to the address, or give it as the password.";
    throw new HTTPException(401, { message });
  };
}
