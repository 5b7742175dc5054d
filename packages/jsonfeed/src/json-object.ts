import type { Reading, Text, Written } from "@moonfeed/core/internal";
import { kindOf } from "@moonfeed/core/internal";
import type { ExtensionData } from "@moonfeed/model";

/** A JSON object of a feed. Each accessor reports a value of the wrong type, and still reads it where it can. */
export class JsonObject {
  readonly data: Record<string, unknown>;
  readonly reading: Reading;
  /** Its place in the item or feed, ending in a dot unless it is empty. */
  #path: string;

  constructor(data: Record<string, unknown>, reading: Reading, path = "") {
    this.data = data;
    this.reading = reading;
    this.#path = path;
  }

  /** Reports the key if it is absent. */
  require(key: string): void {
    if (!this.has(key)) this.reading.report("MissingField", `"${key}" is missing`, this.#path + key);
  }

  has(key: string): boolean {
    return (this.data[key] ?? null) !== null;
  }

  string(key: string): string | null {
    const value = this.data[key];
    return value === undefined ? null : this.#asString(value, key);
  }

  text(key: string, type: Text["type"] = "plain"): Written | null {
    const value = this.string(key);
    return value === null ? null : { value, type, at: key };
  }

  url(key: string): string | null {
    const value = this.string(key);
    return value && this.reading.url(value, this.#path + key);
  }

  /** A number above zero. */
  amount(key: string): number | null {
    const value = this.data[key];
    if (typeof value !== "number") this.#reportType(value, key, "a number");
    const amount = typeof value === "string" || typeof value === "number" ? Number(value) : 0;
    return amount > 0 && Number.isFinite(amount) ? amount : null;
  }

  /** The values of a list. A single value counts as a list of one. */
  list(key: string): readonly unknown[] {
    const value = this.data[key];
    if (Array.isArray(value)) return value;
    if (value === undefined || value === null) return [];
    this.#reportType(value, key, "an array");
    return [value];
  }

  strings(key: string): string[] {
    const strings: string[] = [];
    const values = this.list(key);
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      // Only a fault needs the path.
      const string = typeof value === "string" ? value.trim() : this.#asString(value, `${key}[${index}]`);
      if (string) strings.push(string);
    }
    return strings;
  }

  /** What `read` makes of each object in a list. With `stringKey`, a string counts as an object with that key. */
  objects<Value>(key: string, read: (object: JsonObject) => Value | null, stringKey?: string): Value[] {
    const results: Value[] = [];
    const values = this.list(key);
    for (let index = 0; index < values.length; index++) {
      const object = this.object(values[index], `${key}[${index}]`, stringKey);
      const result = object && read(object);
      if (result !== null) results.push(result);
    }
    return results;
  }

  object(value: unknown, path: string, stringKey?: string): JsonObject | null {
    if (isObject(value)) return new JsonObject(value, this.reading, path && `${this.#path}${path}.`);
    this.#reportType(value, path, "an object");
    return stringKey && typeof value === "string" ? this.object({ [stringKey]: value }, path) : null;
  }

  /** Copies the publisher's own keys, which start with an underscore. */
  copyCustomKeys(extensions: ExtensionData): void {
    for (const key in this.data) if (key[0] === "_" && key !== "__proto__") extensions[key] = this.data[key];
  }

  #asString(value: unknown, path: string): string | null {
    if (typeof value === "string") return value.trim() || null;
    this.#reportType(value, path, "a string");
    return typeof value === "number" ? String(value) : null;
  }

  #reportType(value: unknown, path: string, expected: string): void {
    if (value === undefined || value === null) return;
    this.reading.report(
      "InvalidType",
      `${path ? `"${path}"` : "An item"} should be ${expected}, not ${kindOf(value)}`,
      this.#path + path,
    );
  }
}

/** Whether a JSON value is an object. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
