import { constants } from "node:buffer";
import zlib, { brotliDecompressSync, gunzipSync, inflateRawSync, inflateSync, type ZlibOptions } from "node:zlib";
import { isZstd, noZstd, type Outgoing, tooLarge } from "../exchange.ts";

/** Each layer may cost as much as a whole body. */
const MAX_CODINGS = 3;
/** How XML, HTML and JSON begin. It is too long to begin a compressed stream by chance. */
const DOCUMENT_START = /^(?:\xef\xbb\xbf)?[\t\n\r ]*(?:<(?:\?xml|!--|!doctype|html|rss|feed|rdf)|\{\s*"\w+")/i;

/** Node has it from 22.15. */
const { zstdDecompressSync } = zlib as { zstdDecompressSync?: (bytes: Buffer, options: ZlibOptions) => Buffer };

/** The `Accept-Encoding` header. */
export const ACCEPTED_CODINGS = zstdDecompressSync ? "gzip, deflate, br, zstd" : "gzip, deflate, br";

/** The compressions that a `Content-Encoding` names, outermost first. Servers also put junk there, such as a charset. */
export function codingsOf(header: string | undefined): string[] {
  return (
    header
      ?.toLowerCase()
      .match(/\b(?:gzip|deflate|br|zstd)\b/g)
      ?.reverse() ?? []
  );
}

/** A body without its compression. */
export interface Decompressed {
  bytes: Buffer;
  /** A compressed stream came to its end, which shows that the body was not cut. */
  hasEnded: boolean;
}

/** Undoes the codings, and a gzip that no header names, stopping at `maxBytes`. A stream that is cut short throws. */
export function decompress(body: Buffer, codings: string[], request: Outgoing): Decompressed {
  if (body.length === 0 || (codings.length === 0 && !isGzip(body))) return { bytes: body, hasEnded: false };
  if (codings.length > MAX_CODINGS) throw new Error(`The body is compressed ${codings.length} times over`);
  const options = { maxOutputLength: Math.min(request.maxBytes + 1, constants.MAX_LENGTH) };
  try {
    const labelled = codings.reduce((bytes, coding) => decode(bytes, coding, options), body);
    // A file such as feed.xml.gz, or a feed that both an application and its server have compressed.
    const bytes = isGzip(labelled) ? gunzip(labelled, options) : labelled;
    // Not every version of Node notices a zstd stream that is cut.
    const hasEnded = bytes !== body && !codings.includes("zstd");
    if (bytes.length <= request.maxBytes) return { bytes, hasEnded };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ERR_NO_ZSTD") throw error;
    if (code !== "ERR_BUFFER_TOO_LARGE") throw new Error(`The compressed body is cut short or damaged: ${message}`);
  }
  throw tooLarge(request);
}

/** The bytes count for more than their label: caches decompress a body and keep its header. */
function decode(bytes: Buffer, coding: string, options: ZlibOptions): Buffer {
  if (isGzip(bytes)) return gunzip(bytes, options);
  if (DOCUMENT_START.test(bytes.toString("latin1", 0, 256))) return bytes;
  if (coding === "zstd" || isZstd(bytes)) {
    if (!zstdDecompressSync) throw noZstd();
    return zstdDecompressSync(bytes, options);
  }
  if (coding === "br") return brotliDecompressSync(bytes, options);
  // Some servers leave out the zlib wrapper (RFC 9110, 8.4.1.2), whose first byte names method 8.
  if (((bytes[0] ?? 0) & 0x0f) === 8) return inflateSync(bytes, options);
  return coding === "gzip" ? gunzipSync(bytes, options) : inflateRawSync(bytes, options);
}

/** Cache plug-ins print text after the stream, which zlib takes for the bad header of a further one. */
function gunzip(bytes: Buffer, options: ZlibOptions): Buffer {
  try {
    return gunzipSync(bytes, options);
  } catch (error) {
    if ((error as Error).message !== "incorrect header check") throw error;
    // A stream ends with its size, whose last byte is a control character below 144 MiB (RFC 1952, 2.3.1).
    return gunzipSync(bytes.subarray(0, bytes.findLastIndex((byte) => byte < 9) + 1), options);
  }
}

function isGzip(bytes: Buffer): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}
