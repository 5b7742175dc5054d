import type { DateTime } from "@moonfeed/model";
import type { At } from "../draft.ts";
import type { FeedElement, Hook } from "../extension.ts";
import { parseFlag } from "../flags.ts";
import { decimalNumber, wholeNumber } from "../numbers.ts";
import { quote } from "../quote.ts";
import { type NamespaceDefinition, type Row, rowsOf, type TableData, type ValueType } from "./table.ts";

/** A built-in namespace is given the reading itself, and the caller's its context. */
interface Context {
  url(value: string, at: FeedElement | At): string | null;
  date(value: string, at: FeedElement | At): DateTime | null;
  warn(message: string, at: FeedElement | At): void;
}

type Data = Record<string, unknown>;

/** An extension that reads a namespace by its tables. A function gives `null` where it finds nothing. */
export interface TableReader<Definition extends NamespaceDefinition> {
  name: string;
  namespaces: Record<string, string | readonly string[]>;
  feed(element: FeedElement, context: Context): TableData<Definition["feed"]> | null;
  item(element: FeedElement, context: Context): TableData<Definition["item"]> | null;
}

/** The reading half of a namespace, which serves as a built-in extension too. */
export function tableReader<const Definition extends NamespaceDefinition>(
  definition: Definition,
): TableReader<Definition> {
  const { prefix, name = prefix, uri, otherPrefixes } = definition;
  const readerOf =
    <On extends Hook>(hook: On) =>
    (element: FeedElement, context: Context) =>
      unlessBlank(readChildren(rowsOf(definition)[hook], element, context, {})) as TableData<Definition[On]> | null;
  return { name, namespaces: { ...otherPrefixes, [prefix]: uri }, feed: readerOf("feed"), item: readerOf("item") };
}

function readChildren(rows: readonly Row[], parent: FeedElement, context: Context, data: Data): Data {
  for (const row of rows) {
    const { key, query } = row;
    if (row.type === "present") data[key] = parent.all(query).length > 0 || undefined;
    else if (row.isList) {
      data[key] = parent
        .all(query)
        .map((child) => readElement(row, child, context))
        .filter((value) => value !== null);
    } else {
      const child = parent.child(query);
      data[key] = child && readElement(row, child, context);
    }
  }
  return data;
}

function readElement({ type, attributes, children }: Row, element: FeedElement, context: Context): unknown {
  // RSS 1.0's modules put an address in an attribute, and RSS 2.0's in the text.
  const text = type ? (element.value() ?? element.attribute("rdf:resource")) : null;
  const value = readValue(type, text, element, context);
  if (attributes.length + children.length === 0) return value;
  const data: Data = type ? { value } : {};
  for (const row of attributes) data[row.key] = readValue(row.type, element.attribute(row.query), element, context);
  return unlessBlank(readChildren(children, element, context, data));
}

function readValue(type: ValueType | undefined, text: string | null, at: FeedElement, context: Context): unknown {
  if (text === null || type === "text") return text;
  if (type === "url" || type === "resource") return context.url(text, at);
  if (type === "date" || type === "rssDate") return context.date(text, at);
  const [value, expected] =
    typeof type === "object"
      ? [type.read(text), "a value of this element"]
      : type === "number"
        ? [decimalNumber(text), "a number"]
        : type === "integer"
          ? [wholeNumber(text), "a whole number"]
          : [parseFlag(text), "yes or no"];
  if (value === null) context.warn(`${quote(text)} is not ${expected}`, at);
  return value;
}

/** An element that is not present has been `undefined` until here, so that it counts as nothing. */
function unlessBlank(data: Data): Data | null {
  let isBlank = true;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) data[key] = false;
    else if (Array.isArray(value) ? value.length > 0 : value !== null) isBlank = false;
  }
  return isBlank ? null : data;
}
