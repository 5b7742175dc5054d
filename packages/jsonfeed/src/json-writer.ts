/// <reference lib="es2024.string" />
import type { WriteSettings } from "@moonfeed/core";

const NEEDS_ESCAPE = /["\\\0-\x1f]/;

/** Writes one JSON object, key by key. That is quicker than to build an object for `JSON.stringify` to take apart. */
export class JsonWriter {
  #indent: string;
  #colon: string;
  #text = "{";
  /** The line end and indentation at the current depth. */
  #break: string;
  #firstBreak: string;
  #comma = "";

  constructor({ indent, margin, newline }: WriteSettings) {
    this.#indent = indent ?? "";
    this.#colon = indent === null ? '":' : '": ';
    this.#firstBreak = indent === null ? "" : newline + margin;
    this.#break = this.#firstBreak + this.#indent;
  }

  /** In this method and the next three, `key` must need no escaping, and `null` or `[]` writes nothing. */
  string(key: string, value: string | null): void {
    if (value !== null) this.#member(key, quote(value));
  }

  number(key: string, value: number | null): void {
    if (value !== null) this.#member(key, String(value));
  }

  strings(key: string, values: readonly string[]): void {
    if (values.length > 0) this.#member(key, `[${values.map(quote).join(this.#break ? ", " : ",")}]`);
  }

  objects<Value>(key: string, values: readonly Value[], write: (json: JsonWriter, value: Value) => void): void {
    if (values.length === 0) return;
    const outer = this.#break;
    const middle = outer + this.#indent;
    this.#member(key, "[");
    this.#break = middle + this.#indent;
    let comma = "";
    for (const value of values) {
      this.#text += `${comma}${middle}{`;
      this.#comma = "";
      write(this, value);
      this.#text += `${middle}}`;
      comma = ",";
    }
    this.#text += `${outer}]`;
    this.#break = outer;
    this.#comma = ",";
  }

  /** Writes any key and value as `JSON.stringify` does, and throws what that throws. */
  value(key: string, value: unknown): void {
    const json: string | undefined = JSON.stringify(value, null, this.#indent);
    if (json !== undefined) this.#member(quote(key).slice(1, -1), json.replaceAll("\n", this.#break));
  }

  finish(): string {
    return `${this.#text}${this.#firstBreak}}`;
  }

  #member(key: string, json: string): void {
    this.#text += `${this.#comma}${this.#break}"${key}${this.#colon}${json}`;
    this.#comma = ",";
  }
}

function quote(text: string): string {
  return NEEDS_ESCAPE.test(text) || !text.isWellFormed() ? JSON.stringify(text) : `"${text}"`;
}
