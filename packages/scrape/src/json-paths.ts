import { FeedError } from "@moonfeed/model";
import { type JsonPaths, SELECTOR_FIELDS, URL_FIELDS } from "./source.ts";
import { type Extraction, writtenItemOf } from "./written-item.ts";

/** A key in brackets and quotes, or one between dots and brackets. */
const STEP = /\[(["'])(.*?)\1\]|[^.[\]]+/g;
const PLACEHOLDER = /\{([^{}]+)\}/g;
const AT_END_OF_HOST = /^(?:https?:)?\/\/[^/]*[^/.:-]$/i;
const MAY_HAVE_LONG_NUMBER = /[:,[]\s*\d{16}/;
const STRING_OR_LONG_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<![\d.eE+-])(\d{16,})(?![\d.eE])/g;

/** The items of a JSON document, and its link to the next. `null` if `item` leads to no list. */
export function extractByPaths(text: string, paths: JsonPaths): Extraction | null {
  const document = parseJson(text);
  const found = finderOf(paths.item)(document).filter((value) => typeof value === "object" && value !== null);
  if (found.length === 0) return null;
  // Some APIs list their items in an object, under their ids.
  const entries = found.flatMap((list) => Object.values(list));

  const readers = new Map(SELECTOR_FIELDS.map((field) => [field, readerOf(paths[field], URL_FIELDS.includes(field))]));
  const items = entries.map((entry) => writtenItemOf((field) => readers.get(field)?.(entry) ?? []));
  return { items, continuation: readerOf(paths.next, true)(document)[0] };
}

function parseJson(text: string): unknown {
  // An id of 16 digits or more would lose its last ones as a number.
  const exact = MAY_HAVE_LONG_NUMBER.test(text)
    ? text.replace(STRING_OR_LONG_NUMBER, (match, digits) => (digits ? `"${digits}"` : match))
    : text;
  try {
    return JSON.parse(exact);
  } catch {
    // The parser's own message would quote the text, which may hold a secret.
    throw new FeedError("InvalidJson", `The page is not JSON${/^\s*</.test(text) ? ", but HTML or XML" : ""}`);
  }
}

/** Gives the texts at a path, or a template filled in. A template that lacks a value gives nothing. */
function readerOf(path: string | undefined, isUrl: boolean): (value: unknown) => string[] {
  if (path === undefined) return () => [];
  // The paths are at the odd places.
  const parts = path.split(PLACEHOLDER);
  if (parts.length === 1) return textsAt(path);
  const pieces = parts.map((part, index) => {
    if (index % 2 === 0) return () => part;
    const [read, before] = [textsAt(part), parts.filter((_, at) => at < index && at % 2 === 0).join("")];
    return (value: unknown) => read(value).map((text) => (isUrl ? escapeInUrl(text, before) : text))[0];
  });
  return (value) => {
    const texts = pieces.map((piece) => piece(value));
    return texts.includes(undefined) ? [] : [texts.join("")];
  };
}

/** A value stays in the part of the address where the template has it. `before` is the template's own text so far. */
function escapeInUrl(text: string, before: string): string | undefined {
  const whole = new URLSearchParams({ "": text }).toString().slice(1);
  if (/[?#]/.test(before)) return before.includes("#") ? whole.replaceAll("+", "%20") : whole;
  if (before === "") return text;
  // After a host, "@other.example" or ".other.example" would name another.
  if (AT_END_OF_HOST.test(before)) return text.startsWith("/") ? text : `/${text}`;
  // No escape keeps a step of dots from leading up.
  if (/(?:^|\/)(?:\.|%2e){1,2}(?:$|\/)/i.test(text)) return /^\.\.?$/.test(text) ? undefined : whole;
  const path = text.replace(/[?#\\\s]|%(?![\da-f]{2})/gi, encodeURIComponent);
  return before.endsWith("/") ? path.replace(/^\/+/, "") : path;
}

function textsAt(path: string): (value: unknown) => string[] {
  const find = finderOf(path);
  return (value) =>
    find(value)
      .flat()
      .flatMap((one) => (typeof one === "number" || (typeof one === "string" && one.trim()) ? String(one) : []));
}

/** A name is looked up in each entry of a list, so `labels.name` gives every label's name. */
function finderOf(path: string): (value: unknown) => unknown[] {
  const steps = Array.from(
    path
      .trim()
      .replace(/^\$(?=$|[.[])/, "")
      .matchAll(STEP),
    (step) => step[2] ?? step[0],
  );
  const at = (value: unknown, key: string) =>
    typeof value === "object" && value !== null && Object.hasOwn(value, key)
      ? [(value as Record<string, unknown>)[key]]
      : [];
  return (root) =>
    steps
      .filter((key) => key !== "*")
      .reduce((values, key) => (/^\d+$/.test(key) ? values : values.flat()).flatMap((one) => at(one, key)), [root]);
}
