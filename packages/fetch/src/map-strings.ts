/** Plain data with its strings replaced; `key` is a string's field. Unchanged data comes back as it is, not copied. */
export function mapStrings<T>(data: T, map: (text: string, key: string) => string, key = "", open: object[] = []): T {
  if (typeof data === "string") return map(data, key) as T;
  // An extension may return data that contains itself.
  if (typeof data !== "object" || data === null || open.includes(data)) return data;
  let copy = data;
  open.push(data);
  for (const name in data) {
    const mapped = mapStrings(data[name], map, name, open);
    if (Object.is(mapped, data[name])) continue;
    if (copy === data) copy = (Array.isArray(data) ? [...data] : { ...data }) as typeof data;
    copy[name] = mapped;
  }
  open.pop();
  return copy;
}
