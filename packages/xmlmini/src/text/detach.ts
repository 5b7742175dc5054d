/** Copies a string. V8 keeps a whole chunk alive behind any slice of it, so what outlives its chunk must be a copy. */
export function detach(text: string): string {
  return ` ${text}`.slice(1);
}
