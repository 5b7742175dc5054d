/** A feed or an item as plain data. */
export type Values = Record<string, unknown>;

/** Deeper than any field of the model. It ends a cycle in the caller's data. */
const MAX_DEPTH = 600;

/** Whether a value is an object and no list. */
export function isObject(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether a value is an object of fields, unlike a date or a URL. */
export function isGroup(value: unknown): value is Values {
  return isObject(value) && secondsOf(value) === null && !(value instanceof URL);
}

/** The instant of a `Date` or a `DateTime`; `null` for anything else. */
export function secondsOf(value: unknown): number | null {
  if (!isObject(value)) return null;
  if (typeof value.getTime === "function") return Math.floor(value.getTime() / 1000);
  return typeof value.unixSeconds === "number" ? Math.floor(value.unixSeconds) : null;
}

/** Whether a value says nothing, however it is spelt. */
export function isBlank(value: unknown): boolean {
  if (typeof value === "string") return value.trim() === "";
  return value === null || value === undefined || (Array.isArray(value) && value.length === 0);
}

/** The value at a path of keys. */
export function valueAt(values: unknown, path: readonly string[]): unknown {
  let value = values;
  for (const key of path) value = isObject(value) ? value[key] : undefined;
  return value;
}

/** A copy with another value at a path of keys. */
export function withValue(values: unknown, [key = "", ...rest]: readonly string[], value: unknown): Values {
  const object = isObject(values) ? values : {};
  return { ...object, [key]: rest.length === 0 ? value : withValue(object[key], rest, value) };
}

/** Whether two values are the same. A key that is left out counts as `null`. */
export function same(a: unknown, b: unknown, depth = 0): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return isBlank(a) && isBlank(b);
  if (depth > MAX_DEPTH) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!same(a[index], b[index], depth + 1)) return false;
    return true;
  }
  const seconds = secondsOf(a);
  if (seconds !== null || !isGroup(b)) return seconds !== null && seconds === secondsOf(b);
  let count = 0;
  for (const key in a) {
    const one = (a as Values)[key];
    const other = b[key];
    if (other !== undefined) count++;
    if (one !== other && !same(one, other, depth + 1)) return false;
  }
  for (const _ in b) count--;
  return count === 0 || Object.keys(b).every((key) => key in a || isBlank(b[key]));
}

/** The paths at which two values differ. A list is one value. */
export function differences(a: Values, b: Values, path: string[] = [], found: string[][] = []): string[][] {
  const opens = (value: unknown) => isGroup(value) || value === null || value === undefined;
  function compare(key: string, one: unknown, other: unknown): void {
    if (same(one, other)) return;
    // A JSON Feed's own keys are written whole.
    if (!opens(one) || !opens(other) || path.length > 3 || key.startsWith("_")) found.push([...path, key]);
    else differences((one ?? {}) as Values, (other ?? {}) as Values, [...path, key], found);
  }
  for (const key in a) compare(key, a[key], b[key]);
  for (const key in b) if (a[key] === undefined && !(key in a)) compare(key, undefined, b[key]);
  return found;
}

/** A deep copy of parsed data. Strings are shared, so it is far quicker than `structuredClone`. */
export function copy<Value>(value: Value): Value {
  if (Array.isArray(value)) return (value.length === 0 ? [] : value.map(copy)) as Value;
  if (typeof value !== "object" || value === null) return value;
  // An extension may return a date or an object of its own class, which is compared as it is.
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  const result = { ...value };
  for (const key in result) {
    const inner = result[key];
    if (typeof inner === "object" && inner !== null) result[key] = copy(inner);
  }
  return result;
}
