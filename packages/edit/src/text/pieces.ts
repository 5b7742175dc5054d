/** A stretch of a document's text. */
export interface Span {
  start: number;
  end: number;
}

/** New text, or a stretch of the old. The old is kept by its place, since its bytes cannot always be made again. */
export type Piece = string | Span;

/** What to put in place of a stretch. */
export interface Splice extends Span {
  pieces: Piece[];
}

/** A stretch with splices applied. Those that insert at one place keep their order. One inside another is dropped. */
export function spliced(whole: Span, splices: Splice[]): Piece[] {
  const pieces: Piece[] = [];
  let kept = whole.start;
  const isInsertion = ({ start, end }: Span) => Number(start === end);
  const inOrder = splices.toSorted((a, b) => a.start - b.start || isInsertion(b) - isInsertion(a) || b.end - a.end);
  for (const splice of inOrder) {
    if (splice.start < kept) continue;
    if (splice.start > kept) pieces.push({ start: kept, end: splice.start });
    for (const piece of splice.pieces) pieces.push(piece);
    kept = splice.end;
  }
  pieces.push({ start: kept, end: whole.end });
  return pieces;
}

/** The text of some pieces of a document. */
export function joined(text: string, pieces: Piece[]): string {
  return pieces.map((piece) => (typeof piece === "string" ? piece : text.slice(piece.start, piece.end))).join("");
}
