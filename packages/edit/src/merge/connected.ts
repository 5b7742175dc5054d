import { addTo } from "@moonfeed/core/internal";

/** Groups the values that share a key, directly or through others. */
export function connected<Value>(values: Value[], keysOf: (value: Value) => (string | false | null)[]): Value[][] {
  const keys = new Map(values.map((value) => [value, keysOf(value).filter((key) => typeof key === "string")]));
  const holders = new Map<string, Value[]>();
  for (const [value, own] of keys) for (const key of own) addTo(holders, key, value);
  const groups: Value[][] = [];
  for (const first of keys.keys()) {
    const group = new Set([first]);
    for (const value of group) {
      for (const key of keys.get(value) ?? []) {
        for (const other of holders.get(key) ?? []) group.add(other);
        holders.delete(key);
      }
      keys.delete(value);
    }
    groups.push([...group]);
  }
  return groups;
}
