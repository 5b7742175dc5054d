/** Plain data with its strings replaced; `key` is a string's field. Unchanged data comes back as it is, not copied. */
export function mapStrings<T>(data: T, map: (text: string, key: string) => string, key = "", open: object[] = []): T {
  if (typeof data === "string") return map(data, key) as T;
  // Most lists are empty. An extension may return data that contains itself.
  if (typeof data !== "object" || data === null || (data as []).length === 0 || open.includes(data)) return data;
  let copy = data;
  open.push(data);
  for (const name in data) {
    const value = data[name];
    const mapped = value && mapStrings(value, map, name, open);
    if (Object.is(mapped, value)) continue;
    if (copy === data) copy = (Array.isArray(data) ? [...data] : { ...data }) as typeof data;
    copy[name] = mapped;
  }
  open.pop();
  return copy;
}
