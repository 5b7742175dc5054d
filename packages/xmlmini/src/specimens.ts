const specimens = new Map<unknown, unknown>();

/**
 * Keeps what `make` gives for good, once for each `kind`. It is never used, and must hold none of a caller's data.
 *
 * V8 forgets a class's shape when no object has it, and all the code that was compiled for it too. A program that reads
 * feeds now and then would else start cold after each full garbage collection, at a fifth of the speed.
 */
export function keepSpecimen(kind: unknown, make: () => unknown): void {
  if (specimens.has(kind)) return;
  // Claimed first, since making a specimen may ask for one.
  specimens.set(kind, null);
  specimens.set(kind, make());
}
