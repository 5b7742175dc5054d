import type { Part } from "../document.ts";
import { isBlank, isObject, secondsOf, type Values, valueAt } from "../model/values.ts";

// Only the readers know which element fills which field. To find out, they are given a document with just that element.

/** What a part says of a field. */
export function valueIn(part: Part, path: readonly string[]): unknown {
  return valueAt(part.alone(), path);
}

/** Whether a field can be read from a part. */
export function gives(part: Part, path: readonly string[]): boolean {
  return !isBlank(valueIn(part, path));
}

/** A text that two parts share if they say the same of a field, in whatever spelling. */
export function valueKeyOf(part: Part, path: readonly string[]): string {
  return valueKey(valueIn(part, path));
}

/** As {@link valueKeyOf}, for a value in hand. */
export function valueKey(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueKey).join("\n");
  if (!isObject(value)) return String(value ?? "").replace(/\s{2,}|[^\S ]/g, " ");
  // Two elements for one file or page need not agree on its size or type.
  if (typeof value.url === "string" && "mimeType" in value) return `${value.rel} ${value.url}`;
  return String(secondsOf(value) ?? JSON.stringify(value));
}

/** The innermost parts that a field is read from, so that a group need not go for the sake of one member. */
export function innermost(part: Part, path: readonly string[]): Part[] {
  const inner = part.fields.filter((field) => gives(field, path));
  const isOwn =
    inner.length === part.fields.length && inner.every((one) => valueKeyOf(one, path) === valueKeyOf(part, path));
  return inner.length === 0 || isOwn ? [part] : inner.flatMap((field) => innermost(field, path));
}

/** A text that two parts share if they say the same of every field. */
export function meaningOf(part: Part): string {
  return JSON.stringify({ ...part.alone(), id: null, diagnostics: null });
}

/** Each field that falls back to another field's element when it has none of its own. */
const FALLBACKS = new Map([
  ["url", "guid"],
  ["updatedAt", "publishedAt"],
  ["icon", "image"],
  ["authors", "source"],
]);

/** Whether a part belongs to another field, and is only a fallback for this one. A new URL must not change the guid. */
export function isFallback(part: Part, [key = ""]: readonly string[]): boolean {
  const fallback = FALLBACKS.get(key);
  return fallback !== undefined && gives(part, [fallback]);
}

/** Gives a function that says, from 0 to 1, how many of a part's list entries were in `before` and are not in `after`. */
export function stalenessMeasure(before: Values, after: Values): (part: Part, path: string[]) => number {
  const nameOf = (entry: unknown) => (isObject(entry) ? String(entry.url ?? entry.name) : String(entry)).trim();
  const namesIn = (list: unknown) => (Array.isArray(list) ? list.map(nameOf) : []);
  const removed = new Map<string[], Set<string>>();
  return (part, path) => {
    if (!part.key.includes(":") || !MERGED_LISTS.includes(path.join("."))) return 0;
    if (!removed.has(path)) {
      const kept = new Set(namesIn(valueAt(after, path)));
      removed.set(path, new Set(namesIn(valueAt(before, path)).filter((name) => !kept.has(name))));
    }
    const names = namesIn(valueIn(part, path));
    return names.filter((name) => removed.get(path)?.has(name)).length / Math.max(names.length, 1);
  };
}

/** The lists that gather the entries of several namespaces. */
const MERGED_LISTS = ["categories", "attachments"];
