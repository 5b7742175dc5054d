import type { Part } from "../document.ts";
import { isBlank, isGroup, isObject, secondsOf, valueAt } from "../model/values.ts";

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

function gist(value: unknown): string {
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

/** Whether a part gives one of the model's main fields beside these, as a guid that is a permalink does. */
export function givesAnother(part: Part, keys: ReadonlySet<string>): boolean {
  const values = part.alone();
  for (const key in values) {
    const value = values[key];
    if (isBlank(value) || isGroup(value) || keys.has(key) || keys.has(`${key}At`)) continue;
    if (!DESCRIPTIVE.includes(key)) return true;
  }
  return false;
}

/** These are there whatever an item or feed holds, or repeat other fields. */
const DESCRIPTIVE = ["id", "format", "version", "links", "diagnostics"];
