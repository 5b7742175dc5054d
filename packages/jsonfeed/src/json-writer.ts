import type { WriteSettings } from "@moonfeed/core";
import { escapeWith, escaping } from "@moonfeed/xmlmini";

const STRING = /* @__PURE__ */ escaping("[ !#-[\\]-\\ud7ff\\ue000-\\uffff]", escapeOf);

/** One depth of nesting. */
interface Level {
  /** The line end and indentation before a key. */
  break: string;
  /** By key, what stands between the last value and the opening quote of a string, that quote included. */
  starts: Map<string, string>;
  /** The level of the objects in a list. */
  inner: Level | null;
}

/** Writes one JSON object, key by key. That is quicker than to build an object for `JSON.stringify` to take apart. */
export class JsonWriter {
  #indent: string;
  #colon: string;
  #text = "{";
  #level: Level;
  #lastBreak: string;
  #isFirst = true;

  constructor({ indent, margin, newline }: WriteSettings) {
    this.#indent = indent ?? "";
    this.#colon = indent === null ? '":' : '": ';
    this.#lastBreak = indent === null ? "" : newline + margin;
    this.#level = level(this.#lastBreak + this.#indent);
  }

  /** In this method and the next three, `key` must need no escaping, and `null` or `[]` writes nothing. */
  string(key: string, value: string | null): void {
    if (value === null) return;
    const { starts } = this.#level;
    let start = this.#isFirst ? `${this.#start(key)}"` : starts.get(key);
    if (start === undefined) {
      // `join` makes one flat string, where `+` makes a tree that would be walked again at each use.
      start = [this.#start(key), '"'].join("");
      starts.set(key, start);
    }
    this.#text += `${start}${escapeWith(STRING, value)}"`;
  }

  number(key: string, value: number | null): void {
    if (value !== null) this.#text += this.#start(key) + value;
  }

  strings(key: string, values: readonly string[]): void {
    let before = '["';
    if (values.length === 0) return;
    this.#text += this.#start(key);
    for (const value of values) {
      this.#text += before + escapeWith(STRING, value);
      before = this.#lastBreak ? '", "' : '","';
    }
    this.#text += '"]';
  }

  objects<Value>(key: string, values: readonly Value[], write: (json: JsonWriter, value: Value) => void): void {
    if (values.length === 0) return;
    const outer = this.#level;
    const middle = outer.break + this.#indent;
    let before = `${this.#start(key)}[${middle}{`;
    outer.inner ??= level(middle + this.#indent);
    this.#level = outer.inner;
    for (const value of values) {
      this.#text += before;
      this.#isFirst = true;
      write(this, value);
      before = `${middle}},${middle}{`;
    }
    this.#text += `${middle}}${outer.break}]`;
    this.#level = outer;
    this.#isFirst = false;
  }

  /** Writes any key and value as `JSON.stringify` does, and throws what that throws. */
  value(key: string, value: unknown): void {
    const json: string | undefined = JSON.stringify(value, null, this.#indent);
    if (json !== undefined)
      this.#text += this.#start(escapeWith(STRING, key)) + json.replaceAll("\n", this.#level.break);
  }

  finish(): string {
    return `${this.#text}${this.#lastBreak}}`;
  }

  #start(key: string): string {
    const comma = this.#isFirst ? "" : ",";
    this.#isFirst = false;
    return `${comma}${this.#level.break}"${key}${this.#colon}`;
  }
}

function level(lineBreak: string): Level {
  return { break: lineBreak, starts: new Map(), inner: null };
}

function escapeOf(character: string): string {
  if (character === '"') return '\\"';
  return character === "\n" ? "\\n" : character === "\t" ? "\\t" : JSON.stringify(character).slice(1, -1);
}
