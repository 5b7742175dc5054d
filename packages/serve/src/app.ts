import type { FeedFormat } from "@moonfeed/model";
import type { Watcher } from "@moonfeed/watch/internal";
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { type Access, guard } from "./access.ts";
import { Catalog } from "./catalog.ts";
import { causeOfCheck } from "./causes.ts";
import type { SourceFilter } from "./directory.ts";
import { documentSender } from "./documents.ts";
import { listDocument, mergedDocument, searchDocument, sourceDocument } from "./feeds.ts";
import type { Answers } from "./metrics.ts";
import { HEALTH_NAMES } from "./pages/health.ts";
import { itemPage } from "./pages/item.ts";
import { itemsPage } from "./pages/items.ts";
import { sendPage } from "./pages/layout.ts";
import { errorPage } from "./pages/notices.ts";
import { sourcesPage } from "./pages/sources.ts";
import { FORMATS, splitFileName } from "./paths.ts";
import { statusDocument } from "./report.ts";
import { parameter, wantsPage } from "./requests.ts";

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
  /** How long a request waits for its stale source before it gets the stored copy. Default 15 s: readers soon give up. */
  maxWaitMs?: number | undefined;
  /** Called with what went wrong in answering a request. The client is told only that something did. */
  onError?: ((error: Error) => void) | undefined;
}

/** The server's routes. */
export function createApp(watcher: Watcher, { maxWaitMs = 15_000, onError, ...access }: AppOptions): Hono {
  const catalog = new Catalog(watcher, { isPublic: access.public ?? false, maxWaitMs, onError });
  const answers: Answers = new Map();
  // Routes match the path as it was sent, so that no character of a label has a meaning to the router.
  const app = new Hono({ getPath: (request) => new URL(request.url).pathname });

  app.use(async (context, next) => {
    for (const [name, value] of HEADERS) context.header(name, value);
    const start = performance.now();
    await next();
    const { count = 0, seconds = 0 } = answers.get(context.res.status) ?? {};
    answers.set(context.res.status, { count: count + 1, seconds: seconds + (performance.now() - start) / 1000 });
  });

  // It stands before the guard, and tells nothing but whether the store can be read.
  app.get("/healthz", (context) =>
    catalog.version().then(
      () => context.text("ok\n"),
      () => context.text("The store cannot be read.\n", 503),
    ),
  );
  app.use(guard(access));

  addPages(app, catalog);
  addDocuments(app, catalog);
  app.get("/metrics", async (context) => {
    const { writeMetrics } = await import("./metrics.ts");
    const { text, mediaType } = await writeMetrics(await catalog.directory(), await catalog.targets(), answers);
    return context.body(text, 200, { "Content-Type": mediaType });
  });

  app.notFound((context) =>
    ["GET", "HEAD"].includes(context.req.method)
      ? sendPage(context, errorPage(404, "There is no page at this address."), 404)
      : context.text("This server only reads.\n", 405, { Allow: "GET, HEAD" }),
  );
  app.onError((error, context) => {
    const isAnswer = error instanceof HTTPException;
    if (!isAnswer) onError?.(error);
    const { status, message } = isAnswer
      ? error
      : { status: 500 as const, message: "The request failed. The server's log says why." };
    return status === 404 || wantsPage(context)
      ? sendPage(context, errorPage(status, message), status)
      : context.text(`${message}\n`, status);
  });
  return app;
}

function addPages(app: Hono, catalog: Catalog): void {
  app.get("/", async (context) =>
    sendPage(context, await sourcesPage(catalog, filterOf(context), parameter(context, "page"))),
  );

  for (const path of ["/read", "/read/:label{.+}"]) {
    app.get(path, async (context) => {
      const [query, before, after] = ["q", "before", "after"].map((name) => parameter(context, name));
      return sendPage(
        context,
        await itemsPage(catalog, { label: context.req.param("label"), query }, { before, after }),
      );
    });
  }

  app.get("/items/:label/:place{-?[0-9]{1,9}}", async (context) => {
    const { label, place } = context.req.param();
    return sendPage(context, itemPage(await catalog.item(label, Number(place))));
  });
}

function addDocuments(app: Hono, catalog: Catalog): void {
  const sendDocument = documentSender();

  app.get("/feeds/:file{.+}", async (context) => {
    const file = splitFileName(context.req.param("file"));
    if (file === null) throw new HTTPException(404, { message: "A feed's address ends in .rss, .atom or .json." });
    const source = await catalog.request(file.label, "program");
    // An empty feed would tell the reader that all is well.
    if (source.lastSuccessAt === null && source.itemCount === 0) {
      const reason = source.error ? ` ${causeOfCheck(source.error).what}` : "";
      context.header("Retry-After", "60");
      throw new HTTPException(503, { message: `This source has not been read yet.${reason}` });
    }
    return sendDocument(context, sourceDocument(catalog, source, file.format));
  });

  for (const format of Object.keys(FORMATS) as FeedFormat[]) {
    app.get(`/all.${format}`, async (context) => {
      catalog.refreshInBackground();
      return sendDocument(context, mergedDocument(catalog, await catalog.version(), format));
    });

    app.get(`/search.${format}`, async (context) => {
      const [query, label] = [parameter(context, "q"), context.req.query("source")];
      if (query === undefined)
        throw new HTTPException(400, { message: "Say what to search for: add ?q=WORDS to the address." });
      if (label === undefined) catalog.refreshInBackground();
      else await catalog.request(label, "program");
      // What is stored after this may be missing from the index, and must not be missing under the same version.
      const version = await catalog.version();
      if (await catalog.awaitIndex("program")) {
        return sendDocument(context, searchDocument(catalog, { query, label }, version, format));
      }
      // A reader would announce the items that are found later as new.
      context.header("Retry-After", "60");
      throw new HTTPException(503, { message: "The search index is still being built." });
    });
  }

  app.get("/feeds.opml", async (context) => sendDocument(context, listDocument(await catalog.directory())));

  app.get("/status.json", async (context) => {
    const [directory, targets] = [await catalog.directory(), await catalog.targets()];
    return sendDocument(context, statusDocument(directory, targets, filterOf(context), catalog.isPublic));
  });
}

function filterOf(context: Context): SourceFilter {
  const health = parameter(context, "health");
  // An empty list would tell a script with a typing mistake that nothing fails.
  if (health !== undefined && !Object.hasOwn(HEALTH_NAMES, health)) {
    throw new HTTPException(400, { message: `"health" must be one of ${Object.keys(HEALTH_NAMES).join(", ")}.` });
  }
  return { q: parameter(context, "q"), folder: context.req.query("folder"), health };
}
