import type { DateTime } from "@moonfeed/model";
import { intern } from "@moonfeed/xmlmini/internal";

/** What each named type is in the model. */
interface NamedTypes {
  text: string;
  /** A decimal number. */
  number: number;
  /** A whole number of 0 or more. */
  integer: number;
  /** Written as `true` or `false`. */
  boolean: boolean;
  /** Written as `yes` or `no`. */
  yesNo: boolean;
  /** An absolute URL that is safe to open. */
  url: string;
  /** A URL that is written in `rdf:resource`. */
  resource: string;
  /** Written as in Atom. */
  date: DateTime;
  /** Written as in RSS. */
  rssDate: DateTime;
  /** Whether the element is there at all. */
  present: boolean;
}

/** A type of your own, as a pair of functions. */
export interface CustomType<Value = unknown> {
  /** The value of a text, which is trimmed and not empty; `null`, with a warning, if it is unreadable. */
  read(text: string): Value | null;
  /** The text of a value. It may throw to refuse one. */
  write(value: Value): string;
}

/** The type of an element's text or of an attribute. */
export type ValueType = keyof NamedTypes | CustomType;

/** An element that has more than a type to it. With attributes or children it is an object, whose text is `value`. */
export interface ElementDefinition {
  /** The name in XML, where that is not the key. `other:name` has one of the `otherPrefixes`, and `:name` has none. */
  name?: string;
  /** The type of its text. */
  type?: ValueType;
  attributes?: Readonly<Record<string, ValueType | { name: string; type: ValueType }>>;
  children?: NamespaceTable;
}

/** Elements by their keys in the model. One in brackets may repeat, and is a list. */
export type NamespaceTable = Readonly<
  Record<string, ValueType | ElementDefinition | readonly [ValueType | ElementDefinition]>
>;

/** A namespace, with its elements in a feed and in an item. */
export interface NamespaceDefinition {
  /** The key in `extensions`. By default it is the prefix. */
  name?: string;
  prefix: string;
  /** The first is written, and all are read. */
  uri: string | readonly [string, ...string[]];
  /** The URIs of any other prefixes in the tables. */
  otherPrefixes?: Readonly<Record<string, string>>;
  feed?: NamespaceTable;
  item?: NamespaceTable;
}

type ValueOf<Type> = Type extends keyof NamedTypes
  ? NamedTypes[Type]
  : Type extends CustomType<infer Value>
    ? Value
    : Type extends { attributes: object } | { children: object }
      ? Flat<
          (Type extends { type: infer Text } ? { value: ValueOf<Text> | null } : unknown) &
            (Type extends { attributes: infer Attributes } ? TableData<Attributes> : unknown) &
            (Type extends { children: infer Children } ? TableData<Children> : unknown)
        >
      : Type extends { type: infer Text }
        ? ValueOf<Text>
        : never;

type Flat<Data> = { [Key in keyof Data]: Data[Key] } & {};

/** What is read by a table. Every key is present: absent is `null` or `[]`. */
export type TableData<Table> = {
  -readonly [Key in keyof Table]: Table[Key] extends readonly [infer Each]
    ? ValueOf<Each>[]
    : Table[Key] extends "present" | { type: "present" }
      ? boolean
      : ValueOf<Table[Key]> | null;
} & {};

/** An element or attribute of a table, with the short forms spelt out. */
export interface Row {
  key: string;
  /** `""` for none. */
  prefix: string;
  localName: string;
  /** The name as queries spell it. */
  query: string;
  isList: boolean;
  type: ValueType | undefined;
  attributes: Row[];
  children: Row[];
}

const rowsByDefinition = /* @__PURE__ */ new WeakMap<NamespaceDefinition, Record<"feed" | "item", Row[]>>();

/** The rows of a namespace's tables, worked out at first use. */
export function rowsOf(definition: NamespaceDefinition): Record<"feed" | "item", Row[]> {
  let rows = rowsByDefinition.get(definition);
  if (rows === undefined) {
    rows = { feed: toRows(definition.prefix, definition.feed), item: toRows(definition.prefix, definition.item) };
    rowsByDefinition.set(definition, rows);
  }
  return rows;
}

function toRows(ownPrefix: string, table: NamespaceTable = {}): Row[] {
  return Object.entries(table).map(([key, entry]) => {
    const isList = Array.isArray(entry);
    const one = (isList ? entry[0] : entry) as ValueType | ElementDefinition;
    const element: ElementDefinition = typeof one === "string" || "read" in one ? { type: one } : one;
    const [localName = key, prefix = ownPrefix] = (element.name ?? key).split(":").reverse();
    return {
      key,
      prefix,
      localName,
      query: intern(`${prefix && `${prefix}:`}${localName}`.toLowerCase()),
      isList,
      type: element.type,
      attributes: toRows("", element.attributes),
      children: toRows(ownPrefix, element.children),
    };
  });
}
