import { detach } from "./detach.ts";

/** The length of a piece. */
export const PIECE = 65_536;

/**
 * Converts a long text in pieces. V8 keeps a list entry or a link for each replacement in a string, and ends the process
 * if there are too many. `unfinished` matches the last one or two characters of a piece if they belong with what follows.
 */
export function inPieces(text: string, convert: (piece: string) => string, unfinished?: RegExp): string {
  if (text.length <= PIECE) return convert(text);
  const pieces: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + PIECE;
    if (end < text.length) end -= unfinished?.exec(text.slice(end - 2, end))?.[0].length ?? 0;
    pieces.push(detach(convert(text.slice(start, end))));
  }
  return pieces.join("");
}
