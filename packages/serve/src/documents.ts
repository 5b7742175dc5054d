import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { digest } from "@moonfeed/watch/internal";
import type { Context } from "hono";
import { accepts } from "hono/accepts";
import { LRUCache } from "lru-cache";
import { originOf } from "./requests.ts";

const CACHE_BYTES = 64 * 1024 * 1024;

/** A feed or list that can be written when it is needed. */
export interface ServedDocument {
  path: string;
  mediaType: string;
  /** Changes whenever the document would. */
  version: string;
  /** `origin` is the server's own, as the client knows it. */
  write(origin: string): Promise<string>;
}

/** Answers a request with a document. */
type SendDocument = (context: Context, document: ServedDocument) => Promise<Response>;

/** A client that has the current version gets 304 from the version alone; for the others it is written only once. */
export function documentSender(): SendDocument {
  const bodies = new LRUCache<string, Buffer<ArrayBuffer>, () => Promise<Buffer<ArrayBuffer>>>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (body) => body.length + 200,
    fetchMethod: (_key, _stale, { context: make }) => make(),
    // Those who wait for a body still get it if it is evicted, or is too large to keep.
    ignoreFetchAbort: true,
  });

  return async (context, { path, mediaType, version, write }) => {
    const origin = originOf(context);
    const tag = `"${digest(`${origin}${path}\n${version}`)}"`;
    // It is weak because the plain and the compressed body share it.
    const headers = { ETag: `W/${tag}`, Vary: "Accept-Encoding" };
    const held = context.req.header("if-none-match");
    if (held === "*" || held?.includes(tag)) return context.body(null, 304, headers);

    const plain = () => bodies.forceFetch(tag, { context: async () => Buffer.from(await write(origin)) });
    const zipped = () => bodies.forceFetch(`${tag}.gz`, { context: async () => promisify(gzip)(await plain()) });
    const coding = accepts(context, { header: "Accept-Encoding", supports: ["gzip", "identity"], default: "identity" });
    const body = await (coding === "gzip" ? zipped() : plain());
    return context.body(body, 200, {
      ...headers,
      "Content-Type": `${mediaType}; charset=utf-8`,
      "Content-Length": String(body.length),
      ...(coding === "gzip" && { "Content-Encoding": "gzip" }),
    });
  };
}
