import type { Part } from "../document.ts";
import { isBlank, isObject, secondsOf, type Values, valueAt } from "../model/values.ts";

// Which element gives which field is known only to the readers. It is found out by letting them read it alone.

/** What a part says of a field. */
export function valueIn(part: Part, path: readonly string[]): unknown {
  return valueAt(part.alone(), path);
}

/** Whether a field can be read from a part. */
export function gives(part: Part, path: readonly string[]): boolean {
  return !isBlank(valueIn(part, path));
}

/** A text that two parts share if they say the same of a field, in whatever spelling. */
export function gistOf(part: Part, path: readonly string[]): string {
  return gist(valueIn(part, path));
}

/** As {@link gistOf}, for a value in hand. */
export function gist(value: unknown): string {
  if (Array.isArray(value)) return value.map(gist).join("\n");
  if (!isObject(value)) return String(value ?? "").replace(/\s{2,}|[^\S ]/g, " ");
  // Two elements for one file or page need not agree on its size or type.
  if (typeof value.url === "string" && "mimeType" in value) return `${value.rel} ${value.url}`;
  return String(secondsOf(value) ?? JSON.stringify(value));
}

/** The innermost parts that a field is read from, so that a group need not go for the sake of one member. */
export function innermost(part: Part, path: readonly string[]): Part[] {
  const inner = part.fields.filter((field) => gives(field, path));
  const isOwn = inner.length === part.fields.length && inner.every((one) => gistOf(one, path) === gistOf(part, path));
  return inner.length === 0 || isOwn ? [part] : inner.flatMap((field) => innermost(field, path));
}

/** A text that two parts share if they say the same of every field. */
export function meaningOf(part: Part): string {
  return JSON.stringify({ ...part.alone(), id: null, diagnostics: null });
}

/** The fields that are read from another's element where they have none of their own. */
const LENDERS = new Map([
  ["url", "guid"],
  ["updatedAt", "publishedAt"],
  ["icon", "image"],
  ["authors", "source"],
]);

/** Whether a part is another field's and only lends its value to this one. A new URL must not become the guid. */
export function isLent(part: Part, [key = ""]: readonly string[]): boolean {
  const lender = LENDERS.get(key);
  return lender !== undefined && gives(part, [lender]);
}

/** Gives the measure of how much of what a namespace's part gives to a list was in it `before` and is not `after`. */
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
