/** Few enough rows for one statement's parameters, and for one turn of the event loop. */
export const BATCH = 500;

/** A list in pieces that one statement can take. */
export function* batches<Value>(values: readonly Value[], size = BATCH): Generator<Value[]> {
  for (let start = 0; start < values.length; start += size) yield values.slice(start, start + size);
}
