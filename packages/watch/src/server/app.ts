import type { FeedFormat } from "@moonfeed/model";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import type { SourceStatus, Watcher } from "../types.ts";
import { type Access, guard, originOf } from "./access.ts";
import { documentSender } from "./documents.ts";
import { listDocument, mergedDocument, sourceDocument } from "./feeds.ts";
import { mergedFeed } from "./merged.ts";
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
  const labels = new Set(watcher.config.sources.map(({ label }) => label));
  // A hundredth of the shortest idle limit.
  const renewalMs = watcher.config.sources.reduce(
    (least, source) => Math.min(least, source.idleLimitSeconds * 10),
    60_000,
  );
  let allAskedAt = 0;
  const sendDocument = documentSender();
  // Routes match the path as it was sent, so that no character of a label has a meaning to the router.
  const app = new Hono({ getPath: (request) => new URL(request.url).pathname });

  /** Has the stale ones among these checked. A check that takes too long goes on, for the next request's sake. */
  async function request(asked: string[]): Promise<SourceStatus[]> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<null>((resolve) => {
      timer = setTimeout(resolve, maxWaitMs, null);
    });
    const fresh = Promise.all(asked.map((label) => watcher.request(label)));
    return (await Promise.race([fresh, late]).finally(() => clearTimeout(timer))) ?? watcher.status(asked);
  }

  /** One look at all is several times cheaper than a request for each, which only the due and the idling need. */
  async function requestAll(): Promise<SourceStatus[]> {
    const now = Date.now();
    const isRenewed = now - allAskedAt > renewalMs;
    if (isRenewed) allAskedAt = now;
    const statuses = await watcher.status();
    const due = statuses.filter(({ nextCheckAt }) => isRenewed || (nextCheckAt ?? 0) <= Date.now());
    const fresh = new Map((await request(due.map(({ label }) => label))).map((status) => [status.label, status]));
    return statuses.map((status) => fresh.get(status.label) ?? status);
  }

  async function requestOne(label: string): Promise<SourceStatus> {
    const [status] = labels.has(label) ? await request([label]) : [];
    if (status === undefined) throw new HTTPException(404, { message: "There is no source with this label." });
    return status;
  }

  app.use((context, next) => {
    for (const [name, value] of HEADERS) context.header(name, value);
    return next();
  }, guard(access));

  app.get("/", async (context) => sendPage(context, await statusPage(watcher, context.req.query("page"))));

  app.get("/read", async (context) => {
    await requestAll();
    const feed = await mergedFeed(watcher, originOf(context));
    return sendPage(context, readingPage(feed, null, context.req.query("page")));
  });

  app.get("/read/:label{.+}", async (context) => {
    const status = await requestOne(context.req.param("label"));
    return sendPage(context, readingPage(await watcher.storedFeed(status.label), status, context.req.query("page")));
  });

  app.get("/feeds/:file{.+}", async (context) => {
    const file = splitFileName(context.req.param("file"));
    if (file === null) throw new HTTPException(404, { message: "A feed's address ends in .rss, .atom or .json." });
    const status = await requestOne(file.label);
    // An empty feed would tell the reader that all is well.
    if (status.lastSuccessAt === null && status.itemCount === 0) {
      context.header("Retry-After", "60");
      throw new HTTPException(503, { message: `This source has not been read yet. ${status.error?.message ?? ""}` });
    }
    return sendDocument(context, sourceDocument(watcher, status, file.format));
  });

  for (const format of Object.keys(FORMATS) as FeedFormat[]) {
    app.get(`/all.${format}`, async (context) =>
      sendDocument(context, mergedDocument(watcher, await requestAll(), format)),
    );
  }

  app.get("/feeds.opml", async (context) => sendDocument(context, listDocument(await watcher.status())));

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
