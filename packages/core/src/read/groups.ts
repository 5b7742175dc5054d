import { FeedError } from "@moonfeed/model";
import { addNew } from "./key-length.ts";

/** A `Set` holds no more than 2^24 values. */
const MAX_DIFFERENT = 16e6;

/** Adds a value to the list under its key. */
export function addTo<Key, Value>(
  lists: { get(key: Key): Value[] | undefined; set(key: Key, list: Value[]): unknown },
  key: Key,
  value: NoInfer<Value>,
): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Value>(values: readonly Value[], keyOf: (value: Value) => string): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const value of values) addTo(groups, keyOf(value), value);
  return groups;
}

/** The values without repeats, in order. */
export function eachOnce(values: string[]): string[] {
  if (values.length < 2) return values;
  // Hashing a new string costs far more than comparing it with a few others.
  if (values.length <= 24) return values.filter((value, index) => values.indexOf(value) === index);
  const seen = new Set<string>();
  return values.filter((value) => {
    if (seen.size > MAX_DIFFERENT) throw new FeedError("LimitExceeded", "A list has over 16 million different values");
    return addNew(seen, value);
  });
}
