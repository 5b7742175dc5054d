import { tryParseDateTime } from "@moonfeed/datetime";
import { absoluteLinks, resolveUrl } from "@moonfeed/html/internal";
import { type DateTime, FeedError, type FeedErrorCode } from "@moonfeed/model";
import { encodeUrl, isEncodedWebUrl } from "../read/encode-url.ts";
import { kindOf } from "../read/kind.ts";

/** Text without one of these would be an empty element once it is written. */
const VISIBLE = /[^\s\0-\x1f\ufffe\uffff]/;
/** XML leaves these out, which could bring the letters of a scheme together. */
const NONCHARACTERS = /[\ufffe\uffff]/g;
/** The years 1 to 9999. */
const FIRST_SECOND = -62_135_596_800;
const LAST_SECOND = 253_402_300_799;
/** A language as POSIX locales spell it: `en_US`, or `en_US.UTF-8`. */
const LOCALE = /^([a-z]{2,3}(?:[_-][a-z\d]{2,8}){1,4})(?:\.[\w-]+)?$/i;
/** Shared by all lists that are absent, which is most. Never written to. */
const NONE: never[] = [];

type Key = string | number;

/**
 * An object or list of the caller's. Each accessor gives `null` or `[]` for an absent or blank value, and throws a
 * `FeedError` that names the field for one of the wrong type.
 */
export class Fields {
  declare readonly data: Readonly<Record<Key, unknown>>;
  /** What relative URLs are resolved against. */
  declare base: string | null;
  declare private readonly parent: Fields | null;
  declare private readonly key: Key;

  constructor(data: object, parent: Fields | null = null, key: Key = "") {
    this.data = data as Record<Key, unknown>;
    this.base = parent === null ? null : parent.base;
    this.parent = parent;
    this.key = key;
  }

  string(key: Key): string | null {
    return this.asString(this.data[key], key);
  }

  /** As {@link string}, for a value in hand: loading it by a fixed name is much quicker than by `key`. */
  asString(value: unknown, key: Key): string | null {
    if (typeof value !== "string")
      return value === undefined || value === null ? null : this.wrongType(key, "a string");
    const first = value.charCodeAt(0);
    return (first > 32 && first < 127) || VISIBLE.test(value) ? value : null;
  }

  /** A string, or a number as one. */
  label(key: Key): string | null {
    return this.asLabel(this.data[key], key);
  }

  asLabel(value: unknown, key: Key): string | null {
    return typeof value === "bigint" || (typeof value === "number" && Number.isFinite(value))
      ? String(value)
      : this.asString(value, key);
  }

  /** A language tag, with hyphens as BCP 47 has them. */
  language(key: Key): string | null {
    return this.asLanguage(this.data[key], key);
  }

  asLanguage(value: unknown, key: Key): string | null {
    const text = this.asString(value, key);
    return text?.includes("_") ? (LOCALE.exec(text)?.[1]?.replaceAll("_", "-") ?? text) : text;
  }

  /** HTML, with its relative links made absolute where there is a base. */
  asHtml(value: unknown, key: Key, base = this.base): string | null {
    const html = this.asString(value, key);
    return html === null || base === null ? html : absoluteLinks(html, base);
  }

  /** A percent-encoded URL, absolute where there is a base. One that would run code is `null`, as it is in reading. */
  url(key: Key): string | null {
    return this.asUrl(this.data[key], key);
  }

  asUrl(value: unknown, key: Key): string | null {
    if (value === undefined || value === null) return null;
    if (typeof value === "string" && isEncodedWebUrl(value)) return value;
    const url = this.unencodedUrl(key);
    return url && encodeUrl(url);
  }

  /** As {@link url}, but not percent-encoded: for an id, which must stay the same. */
  unencodedUrl(key: Key): string | null {
    const value = this.data[key];
    const text = value instanceof URL ? value.href : this.asString(value, key);
    if (text === null) return null;
    const url = resolveUrl(text, this.base);
    return url === null || url.startsWith("http") ? url : resolveUrl(text.replace(NONCHARACTERS, ""), this.base);
  }

  number(key: Key): number | null {
    const value = this.data[key] ?? null;
    if (value === null) return null;
    if (typeof value !== "number") return this.wrongType(key, "a number");
    return Math.abs(value) < 1e21 ? value : this.refuse("InvalidValue", key, `must be a finite number, not ${value}`);
  }

  /** A number of 0 or more. */
  amount(key: Key): number | null {
    const value = this.number(key);
    if (value === null || (value >= 0 && value < 1e15)) return value;
    return this.refuse("InvalidValue", key, `must be 0 or more and at most 15 digits long, not ${value}`);
  }

  /** As {@link amount}, rounded to a whole number. */
  count(key: Key): number | null {
    return this.asCount(this.data[key], key);
  }

  asCount(value: unknown, key: Key): number | null {
    if (value === undefined || value === null) return null;
    return Math.round(typeof value === "number" && value >= 0 && value < 1e15 ? value : (this.amount(key) as number));
  }

  boolean(key: Key): boolean | null {
    const value = this.data[key] ?? null;
    return value === null || typeof value === "boolean" ? value : this.wrongType(key, "true or false");
  }

  date(key: Key): DateTime | null {
    return this.asDate(this.data[key], key);
  }

  asDate(value: unknown, key: Key): DateTime | null {
    if (value === undefined || value === null || value === "") return null;
    if (typeof value === "string") {
      const date = tryParseDateTime(value);
      return "raw" in date ? date : this.refuse("InvalidDateTime", key, `is not a date. ${date.message}`);
    }
    const date = value as Partial<Date & DateTime>;
    const seconds = typeof date.getTime === "function" ? date.getTime() / 1000 : date.unixSeconds;
    if (typeof seconds !== "number") return this.wrongType(key, "a Date, a DateTime or a string");
    const unixSeconds = Math.floor(seconds);
    if (unixSeconds >= FIRST_SECOND && unixSeconds <= LAST_SECOND) return { raw: "", unixSeconds };
    const fault = Number.isNaN(seconds) ? "is an invalid date" : "is not in the years 1 to 9999";
    return this.refuse("InvalidDateTime", key, fault);
  }

  object(key: Key): Fields | null {
    return this.asObject(this.data[key], key);
  }

  asObject(value: unknown, key: Key): Fields | null {
    if (value === undefined || value === null) return null;
    const isObject = typeof value === "object" && !Array.isArray(value) && !(value instanceof Promise);
    return isObject ? new Fields(value, this, key) : this.wrongType(key, "an object");
  }

  /** What `read` makes of each value of a list, where that is not `null`. */
  list<Value>(key: Key, read: (list: Fields, index: number) => Value | null): Value[] {
    return this.asList(this.data[key], key, read);
  }

  asList<Value>(value: unknown, key: Key, read: (list: Fields, index: number) => Value | null): Value[] {
    if (value === undefined || value === null) return NONE;
    if (!Array.isArray(value)) return this.wrongType(key, "an array");
    if (value.length === 0) return NONE;
    const list = new Fields(value, this, key);
    const values: Value[] = [];
    for (let index = 0; index < value.length; index++) {
      const each = read(list, index);
      if (each !== null) values.push(each);
    }
    return values;
  }

  /** As {@link url}, where it must be given. It is still `null` if it would run code. */
  requiredUrl(key: Key): string | null {
    const value = this.data[key];
    return value ? this.asUrl(value, key) : this.missing(key, "it is required here");
  }

  /** As {@link string}, where it must be given. */
  requiredString(key: Key): string {
    return this.string(key) ?? this.missing(key, "it is required here");
  }

  strings(key: Key): string[] {
    return this.list(key, (list, index) => list.string(index));
  }

  objects(key: Key): Fields[] {
    return this.list(key, (list, index) => list.object(index));
  }

  /** Throws `MissingField`. */
  missing(key: Key, reason: string): never {
    return this.refuse("MissingField", key, `is missing: ${reason}`);
  }

  /** Throws an error that names the field, and has its place as `path`. */
  refuse(code: FeedErrorCode, key: Key, fault: string): never {
    const path = this.pathTo(key);
    const error = new FeedError(path.startsWith("options.") ? "InvalidOption" : code, `"${path}" ${fault}`);
    // Set afterwards, or the message would name the field twice.
    throw Object.assign(error, { path });
  }

  private wrongType(key: Key, expected: string): never {
    return this.refuse("InvalidType", key, `must be ${expected}, not ${kindOf(this.data[key])}`);
  }

  private pathTo(key: Key): string {
    const path = this.parent === null ? String(this.key) : this.parent.pathTo(this.key);
    return typeof key === "number" ? `${path}[${key}]` : path ? `${path}.${key}` : key;
  }
}
