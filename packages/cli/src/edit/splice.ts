import { newTextDecoder } from "@moonfeed/core";

/** A stretch of a document's text. */
interface Span {
  start: number;
  end: number;
}

/** Text to put in place of a stretch. */
export interface Splice extends Span {
  text: string;
}

/** How the lines of something new are laid out. These are options of `writeItem`. */
export interface Layout {
  pretty: boolean;
  margin: string;
  indent: string;
  newline: "\n" | "\r\n" | "\r";
}

/** The white space that ends at `index`. */
export function spaceBefore(text: string, index: number): string {
  let start = index;
  while (start > 0 && text.charCodeAt(start - 1) <= 32) start--;
  return text.slice(start, index);
}

/** The indentation that some white space ends in, or `null` if it starts no line. */
export function marginOf(space: string): string | null {
  const lineEnd = Math.max(space.lastIndexOf("\n"), space.lastIndexOf("\r"));
  return lineEnd < 0 ? null : space.slice(lineEnd + 1);
}

/** The line end that a text uses first. */
export function newlineOf(text: string): Layout["newline"] {
  return (/\r\n?|\n/.exec(text)?.[0] ?? "\n") as Layout["newline"];
}

/**
 * Applies splices to the bytes that a text was decoded from, so that all else stays as it is in any encoding.
 * Splices must not overlap. Those that insert at one place keep their order.
 */
export function spliceBytes(
  bytes: Uint8Array,
  encoding: string,
  splices: Splice[],
  encode: (text: string) => Uint8Array,
): Uint8Array {
  const decoder = newTextDecoder(encoding);
  let bytesRead = 0;
  let decoded = 0;
  // Each code unit takes at least a byte, so reading a byte for each missing one never goes too far.
  function byteOffset(index: number): number {
    while (decoded < index && bytesRead < bytes.length) {
      const piece = bytes.subarray(bytesRead, bytesRead + index - decoded);
      decoded += decoder.decode(piece, { stream: true }).length;
      bytesRead += piece.length;
    }
    return bytesRead;
  }
  const pieces: Uint8Array[] = [];
  for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    pieces.push(bytes.subarray(bytesRead, byteOffset(start)), encode(text));
    byteOffset(end);
  }
  pieces.push(bytes.subarray(bytesRead));
  return Buffer.concat(pieces);
}
