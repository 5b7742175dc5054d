/** The index of the first such byte from `from`, or else the length. */
export function find(bytes: Uint8Array, byte: number, from: number): number {
  // `indexOf` is no quicker by the byte, and takes long to start.
  let at = from;
  while (at < bytes.length && bytes[at] !== byte) at++;
  return Math.min(at, bytes.length);
}

/** The index at which this ASCII text next stands, or else the length. */
export function findText(bytes: Uint8Array, ascii: string, from: number): number {
  const first = ascii.charCodeAt(0);
  let at = find(bytes, first, from);
  while (at < bytes.length && !standsAt(bytes, ascii, at)) at = find(bytes, first, at + 1);
  return at;
}

/** Whether this ASCII text stands at `at`. */
export function standsAt(bytes: Uint8Array, ascii: string, at: number): boolean {
  if (at < 0 || at + ascii.length > bytes.length) return false;
  for (let index = 0; index < ascii.length; index++) if (bytes[at + index] !== ascii.charCodeAt(index)) return false;
  return true;
}

/** The index of the first byte from `from` that is no ASCII white space or control, or else the length. */
export function endOfSpace(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && (bytes[at] as number) <= 32) at++;
  return at;
}

/** Several pieces as one, in new memory. */
export function concatenate(pieces: readonly Uint8Array[]): Uint8Array {
  const all = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    all.set(piece, at);
    at += piece.length;
  }
  return all;
}
