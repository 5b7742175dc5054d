import { constants } from "node:buffer";
import { brotliDecompressSync, gunzipSync, inflateRawSync, inflateSync, type ZlibOptions } from "node:zlib";
import { type Outgoing, tooLarge } from "../exchange.ts";

/** Each layer may cost as much as a whole body. */
const MAX_CODINGS = 3;

/** The compressions that a `Content-Encoding` names, outermost first. Servers also put junk there, such as a charset. */
export function codingsOf(header: string | undefined): string[] {
  return (
    header
      ?.toLowerCase()
      .match(/\b(?:gzip|deflate|br)\b/g)
      ?.reverse() ?? []
  );
}

/** Undoes the codings, stopping at `maxBytes`. A stream that is cut short throws. */
export function decompress(body: Buffer, codings: string[], request: Outgoing): Buffer {
  if (codings.length === 0 || body.length === 0) return body;
  if (codings.length > MAX_CODINGS) throw new Error(`The body is compressed ${codings.length} times over`);
  const options = { maxOutputLength: Math.min(request.maxBytes + 1, constants.MAX_LENGTH) };
  try {
    const plain = codings.reduce((bytes, coding) => decode(bytes, coding, options), body);
    if (plain.length <= request.maxBytes) return plain;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_BUFFER_TOO_LARGE") {
      throw new Error(`The compressed body is cut short or damaged: ${(error as Error).message}`);
    }
  }
  throw tooLarge(request);
}

function decode(bytes: Buffer, coding: string, options: ZlibOptions): Buffer {
  if (coding === "gzip") return gunzipSync(bytes, options);
  if (coding === "br") return brotliDecompressSync(bytes, options);
  // Some servers leave out the zlib wrapper (RFC 9110, 8.4.1.2), whose first byte names method 8.
  return ((bytes[0] ?? 0) & 0x0f) === 8 ? inflateSync(bytes, options) : inflateRawSync(bytes, options);
}
