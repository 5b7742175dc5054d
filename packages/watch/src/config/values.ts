import { validateHeaderName, validateHeaderValue } from "node:http";
import { FeedError } from "@moonfeed/model";
import { distance } from "fastest-levenshtein";
import * as v from "valibot";

/** The longest that a timer can wait. */
const MAX_TIMEOUT_SECONDS = 2_147_483;

const numeric = (message: string) =>
  v.pipe(
    v.union([v.number(), v.pipe(v.string(), v.trim(), v.decimal(message))], message),
    v.transform(Number),
    v.finite(message),
  );

/** A whole number in a range, which may be written as a string. */
export function whole(min: number, max = Number.MAX_SAFE_INTEGER) {
  const message = `must be a whole number${max === Number.MAX_SAFE_INTEGER ? `, ${min} or more` : ` from ${min} to ${max}`}`;
  return v.pipe(numeric(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

/** A time above zero, which may be written as a string. */
export function seconds() {
  const message = "must be a number of seconds above 0";
  return v.pipe(numeric(message), v.gtValue(0, message));
}

/** A time that a timer can wait for. */
export function timeout() {
  return v.pipe(seconds(), v.maxValue(MAX_TIMEOUT_SECONDS, `must be at most ${MAX_TIMEOUT_SECONDS} seconds`));
}

/** A string, where `null` and `""` stand for none. */
export function optionalText() {
  return v.pipe(
    v.nullish(v.string("must be a string")),
    v.transform((text) => text?.trim() || null),
  );
}

/** A JSON object with these keys, and any others. */
export function object<const Entries extends v.ObjectEntries>(entries: Entries) {
  return v.pipe(v.custom<object>(isObject, "must be an object"), v.looseObject(entries, "is missing"));
}

/** The error for a mistake in the configuration. No message quotes a value, which might be a secret. */
export function mistake(place: string, message: string): FeedError {
  return new FeedError("InvalidConfig", `${place}: ${message}`);
}

/** Checks a value against a schema, and throws its first mistake with the key that it is at. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  place: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const key = v.getDotPath(issue);
  throw mistake(place, key ? `"${key}" ${issue.message}` : issue.message);
}

/** Other keys are allowed, but one that is nearly a known key is a slip that would silently do nothing. */
export function refuseMisspeltKeys(input: object, known: readonly string[], place: string): void {
  const bare = (key: string) => key.toLowerCase().replace(/[-_\s]/g, "");
  for (const key of unknownKeys(input, known)) {
    const meant = known.find((name) => distance(bare(key), bare(name)) <= (name.length > 5 ? 1 : 0));
    if (meant) throw mistake(place, `"${key}" is not a key. Did you mean "${meant}"?`);
  }
}

/** The keys of an object that are none of these. */
export function unknownKeys(input: object, known: readonly string[]): string[] {
  return Object.keys(input).filter((key) => !known.includes(key));
}

/** A JSON object with no keys but these. */
export function closedObject<const Entries extends v.ObjectEntries>(entries: Entries) {
  const names = Object.keys(entries);
  const hasNoOthers = (input: unknown) => !isObject(input) || unknownKeys(input, names).length === 0;
  return v.pipe(v.custom<object>(hasNoOthers, `can have only the keys ${names.join(", ")}`), object(entries));
}

/** A string that is not empty. */
export function filledText() {
  return v.pipe(v.string("must be a string"), v.trim(), v.nonEmpty("must not be empty"));
}

/** A list of strings, where one string stands for a list of it. */
export function texts(item: v.GenericSchema<string> = filledText()) {
  const asList = v.transform((input: unknown) => (typeof input === "string" ? [input] : input));
  return v.pipe(v.unknown(), asList, v.array(item, "must be a list of strings"));
}

/** `true` or `false`. */
export function flag() {
  return v.boolean("must be true or false");
}

/** An object of request headers. */
export function headers() {
  const value = v.pipe(
    v.union([v.string(), v.number()], "must be a string"),
    v.transform(String),
    v.check((text) => passes(() => validateHeaderValue("name", text)), "holds a character that a header cannot"),
  );
  const name = v.pipe(
    v.string(),
    v.check((text) => passes(() => validateHeaderName(text)), "is not a header's name"),
  );
  return v.pipe(object({}), v.record(name, value));
}

/** Whether a function returns, and does not throw. */
export function passes(validate: () => unknown): boolean {
  try {
    validate();
    return true;
  } catch {
    return false;
  }
}

function isObject(input: unknown): input is object {
  return typeof input === "object" && input !== null && !Array.isArray(input);
}
