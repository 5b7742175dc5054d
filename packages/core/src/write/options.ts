import { type DateTime, FeedError, type WritableDate, type WritableFeed } from "@moonfeed/model";
import type { Extension } from "../read/extension.ts";
import { kindOf } from "../read/kind.ts";
import type { NamespaceDefinition } from "../read/namespace/table.ts";
import { type CheckedFeed, checkFeed } from "./checked.ts";
import { Fields } from "./fields.ts";

/** How to write a feed. */
export interface WriteOptions {
  /** Put each element or key on its own, indented line. `true` by default. */
  pretty?: boolean | undefined;
  /** The address of an XSL or CSS stylesheet for browsers, in place of the feed's own. JSON Feed has no use for one. */
  stylesheet?: string | undefined;
  /** The date for Atom, which requires one, if the feed has none at all. The current time by default. */
  now?: WritableDate | undefined;
  /** The namespaces to write from `extensions`, in RSS and Atom. An extension that only reads is passed over. */
  extensions?: readonly Extension[] | undefined;
}

/** How to write one item, to be put into a document that exists. */
export interface WriteItemOptions extends Pick<WriteOptions, "pretty" | "now" | "extensions"> {
  /** The feed that it will stand in, for relative URLs, the language, and Atom's ids and authors. */
  feed?: WritableFeed | undefined;
  /** What each line but the first starts with. None by default. */
  margin?: string | undefined;
  /** One level of indentation. Two spaces by default. */
  indent?: string | undefined;
  /** `"\n"` by default. */
  newline?: "\n" | "\r\n" | "\r" | undefined;
}

/** The options of a write, checked and with the defaults filled in. */
export interface WriteSettings {
  /** `null` for no white space. */
  indent: string | null;
  margin: string;
  newline: string;
  stylesheet: string | null;
  now: DateTime | null;
  namespaces: readonly NamespaceDefinition[];
}

/** Checks the options for a feed, and fills in the defaults. */
export function writeSettingsOf(given: WriteOptions | undefined): WriteSettings {
  const options = optionFields(given);
  const stylesheet = options.url("stylesheet");
  if (stylesheet === null && options.data.stylesheet) {
    options.refuse("InvalidOption", "stylesheet", "must be an address that is safe to open");
  }
  const indent = options.boolean("pretty") === false ? null : "  ";
  const definitions = options.objects("extensions").flatMap((each) => each.object("definition") ?? []);
  const namespaces = [...new Set<object>(definitions.map(({ data }) => data))] as NamespaceDefinition[];
  return { indent, margin: "", newline: "\n", stylesheet, now: options.date("now"), namespaces };
}

/** Checks the options for a lone item, and fills in the defaults. */
export function itemSettingsOf(given: WriteItemOptions | undefined): WriteSettings & { feed: CheckedFeed } {
  const options = optionFields(given);
  const { indent, now, namespaces } = writeSettingsOf(given);
  return {
    indent: indent && whiteSpace(options, "indent", indent),
    margin: whiteSpace(options, "margin", ""),
    newline: whiteSpace(options, "newline", "\n"),
    stylesheet: null,
    now,
    namespaces,
    feed: checkFeed({ ...options.object("feed")?.data, items: null }),
  };
}

function optionFields(options: unknown): Fields {
  if (kindOf(options ?? {}) === "an object") return new Fields(options ?? {}, null, "options");
  throw new FeedError("InvalidOption", `The options must be an object, not ${kindOf(options)}`);
}

function whiteSpace(options: Fields, key: string, fallback: string): string {
  const value = options.data[key] ?? fallback;
  if (typeof value === "string" && /^[ \t\r\n]*$/.test(value)) return value;
  return options.refuse("InvalidOption", key, "must be a string of spaces, tabs or line ends");
}
