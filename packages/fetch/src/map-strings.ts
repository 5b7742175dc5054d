/** Gives a string's replacement, or `null` to remove it. `key` is the field that it is in. */
type StringMapper = (text: string, key: string) => string | null;

/** Plain data with its strings replaced. Only what changes is copied. A link or attachment goes with its `url`. */
export function mapStrings<Data>(data: Data, map: StringMapper): Data {
  // An extension may return data that contains itself.
  const open: object[] = [];

  function visit(value: unknown, key: string): unknown {
    if (typeof value === "string") return map(value, key);
    // Most of a feed's lists are empty.
    if (typeof value !== "object" || value === null || (Array.isArray(value) && value.length === 0)) return value;
    if (open.includes(value)) return value;
    open.push(value);
    const mapped = Array.isArray(value) ? visitList(value, key) : visitFields(value as Record<string, unknown>);
    open.pop();
    return mapped;
  }

  function visitList(list: unknown[], key: string): unknown[] {
    let copy: unknown[] | null = null;
    for (let index = 0; index < list.length; index++) {
      const entry = list[index];
      const mapped = visit(entry, key);
      const isSame = Object.is(mapped, entry);
      if (!isSame) copy ??= list.slice(0, index);
      if (isSame || !isEmptied(mapped, entry)) copy?.push(mapped);
    }
    return copy ?? list;
  }

  function visitFields(fields: Record<string, unknown>): object {
    let copy = fields;
    for (const key in fields) {
      const field = fields[key];
      if (!field) continue;
      const mapped = visit(field, key);
      if (mapped === field) continue;
      if (copy === fields) copy = { ...fields };
      copy[key] = mapped;
    }
    return copy;
  }

  return visit(data, "") as Data;
}

/** Items and people are something without a URL. */
function isEmptied(entry: unknown, original: unknown): boolean {
  if (entry === null) return true;
  const { url, id, name, email } = entry as Record<string, unknown>;
  return url === null && (original as Record<string, unknown>).url !== null && !id && !name && !email;
}
