import type { Context } from "hono";

/** The addresses that programs ask for. Some feed readers say that they accept HTML. */
const DATA_PATH = /^\/(?:feeds[/.]|all\.|search\.|status\.json|metrics)/;

/** Where the client reached us, such as `http://localhost:8080`. A proxy that ends TLS says so in a header. */
export function originOf({ req }: Context): string {
  const { protocol, host } = new URL(req.url);
  return `${req.header("x-forwarded-proto")?.startsWith("https") ? "https:" : protocol}//${host}`;
}

/** Whether a browser is asking for a page. */
export function wantsPage({ req }: Context): boolean {
  return Boolean(req.header("accept")?.includes("text/html")) && !DATA_PATH.test(req.path);
}

/** A parameter of the address, unless it is blank. */
export function parameter({ req }: Context, name: string): string | undefined {
  return new URL(req.url).searchParams.get(name)?.trim() || undefined;
}
