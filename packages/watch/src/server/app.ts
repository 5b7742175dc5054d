import type { FeedFormat } from "@moonfeed/model";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import type { Watcher } from "../types.ts";
import { type Access, guard, originOf } from "./access.ts";
import { Catalog } from "./catalog.ts";
import { documentSender } from "./documents.ts";
import { listDocument, mergedDocument, sourceDocument } from "./feeds.ts";
import { sendPage } from "./pages/layout.ts";
import { readingPage } from "./pages/reading.ts";
import { statusPage } from "./pages/status.ts";
import { FORMATS, splitFileName } from "./paths.ts";

/** For every answer. A page widens the policy to what it needs. */
const HEADERS = Object.entries({
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'; sandbox",
  // The address of a page may hold the token.
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "Cross-Origin-Resource-Policy": "same-origin",
  // Each request must reach us, or a source that is being read would come to rest.
  "Cache-Control": "private, no-cache",
});

/** Who may ask, and how they are answered. */
export interface AppOptions extends Access {
  /** How long a request waits for a stale source before it gets the stored copy. Default 15 s: readers soon give up. */
  maxWaitMs?: number | undefined;
  /** Called with what went wrong in answering a request. The client is told only that something did. */
  onError?: ((error: Error) => void) | undefined;
}

/** The server's routes. */
export function createApp(watcher: Watcher, { maxWaitMs = 15_000, onError, ...access }: AppOptions): Hono {
  const catalog = new Catalog(watcher, access.public ?? false, maxWaitMs);
  const sendDocument = documentSender();
  // Routes match the path as it was sent, so that no character of a label has a meaning to the router.
  const app = new Hono({ getPath: (request) => new URL(request.url).pathname });

  app.use((context, next) => {
    for (const [name, value] of HEADERS) context.header(name, value);
    return next();
  }, guard(access));

  app.get("/", async (context) => sendPage(context, await statusPage(catalog, context.req.query("page"))));

  app.get("/read", async (context) => {
    const feed = await catalog.merged(await catalog.requestAll(), originOf(context));
    return sendPage(context, readingPage(feed, null, context.req.query("page")));
  });

  app.get("/read/:label{.+}", async (context) => {
    const status = await catalog.request(context.req.param("label"));
    return sendPage(context, readingPage(await catalog.feed(status.label), status, context.req.query("page")));
  });

  app.get("/feeds/:file{.+}", async (context) => {
    const file = splitFileName(context.req.param("file"));
    if (file === null) throw new HTTPException(404, { message: "A feed's address ends in .rss, .atom or .json." });
    const status = await catalog.request(file.label);
    // An empty feed would tell the reader that all is well.
    if (status.lastSuccessAt === null && status.itemCount === 0) {
      context.header("Retry-After", "60");
      throw new HTTPException(503, { message: `This source has not been read yet. ${status.error?.message ?? ""}` });
    }
    return sendDocument(context, sourceDocument(catalog, status, file.format));
  });

  for (const format of Object.keys(FORMATS) as FeedFormat[]) {
    app.get(`/all.${format}`, async (context) =>
      sendDocument(context, mergedDocument(catalog, await catalog.requestAll(), format)),
    );
  }

  app.get("/feeds.opml", async (context) => sendDocument(context, listDocument(await catalog.statuses())));

  app.notFound((context) =>
    ["GET", "HEAD"].includes(context.req.method)
      ? context.text("There is no such page.\n", 404)
      : context.text("This server only reads.\n", 405, { Allow: "GET, HEAD" }),
  );

  app.onError((error, context) => {
    if (error instanceof HTTPException) return context.text(`${error.message.trim()}\n`, error.status);
    onError?.(error);
    return context.text("The request failed. The server's log says why.\n", 500);
  });
  return app;
}
