import { decimalText, type XmlValue, type XmlWriter } from "@moonfeed/xmlmini/internal";
import type { Hook } from "../read/extension.ts";
import { type NamespaceDefinition, type Row, rowsOf, type ValueType } from "../read/namespace/table.ts";
import type { CheckedCommon } from "./checked.ts";
import { atomDate, rssDate } from "./dates.ts";
import type { Fields } from "./fields.ts";
import type { NamespaceWriter } from "./namespace-writer.ts";

const RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";

/** A document that is being written, and the namespace whose table is being followed. */
interface Output {
  xml: XmlWriter;
  definition: NamespaceDefinition;
}

type Key = string | number;

/** Writes a namespace's entry of `extensions` by its tables. */
export function tableWriter(definition: NamespaceDefinition): NamespaceWriter & Required<Pick<NamespaceWriter, Hook>> {
  const { prefix, name = prefix } = definition;
  const writerOf =
    (hook: Hook) =>
    (xml: XmlWriter, { extensions }: CheckedCommon) => {
      const entry = extensions?.object(name);
      if (entry) writeChildren({ xml, definition }, rowsOf(definition)[hook], entry);
    };
  // Its prefixes are declared as they are used, since they may be taken.
  return { namespaces: {}, feed: writerOf("feed"), item: writerOf("item") };
}

function writeChildren(output: Output, rows: readonly Row[], parent: Fields): void {
  for (const row of rows) {
    if (row.isList) parent.list(row.key, (list, index) => writeElement(output, row, list, index));
    else writeElement(output, row, parent, row.key);
  }
}

function writeElement(output: Output, row: Row, holder: Fields, key: Key): void {
  const { xml } = output;
  const { type, children } = row;
  const isObject = row.attributes.length + children.length > 0;
  const parts = isObject ? holder.object(key) : null;
  const text = isObject ? parts && textOf(type, parts, "value") : textOf(type, holder, key);
  if ((parts ?? text) === null) return;
  const name = nameOf(output, row);
  const attributes: Record<string, XmlValue> = {};
  for (const each of row.attributes) attributes[nameOf(output, each)] = parts && textOf(each.type, parts, each.key);
  if (type === "resource") attributes[`${xml.declare("rdf", RDF)}:resource`] = text;
  const content = type === "resource" ? null : text;
  if (parts !== null && children.length > 0) {
    if (content) {
      xml.openMixed(name, attributes);
      xml.characters(content);
    } else xml.open(name, attributes);
    writeChildren(output, children, parts);
    xml.close();
  } else if (content) xml.text(name, content, attributes);
  else xml.empty(name, attributes);
}

function nameOf({ xml, definition }: Output, { prefix, localName }: Row): string {
  if (prefix === "") return localName;
  const uris = prefix === definition.prefix ? definition.uri : definition.otherPrefixes?.[prefix];
  const uri = typeof uris === "object" ? uris[0] : uris;
  return `${uri === undefined ? prefix : xml.declare(prefix, uri)}:${localName}`;
}

function textOf(type: ValueType | undefined, holder: Fields, key: Key): string | null {
  const value = holder.data[key] ?? null;
  if (value === null || type === undefined) return null;
  switch (type) {
    case "text":
      return holder.label(key);
    case "number":
      return decimalText(holder.number(key) as number);
    case "integer":
      return decimalText(holder.count(key) as number);
    case "boolean":
      return String(holder.boolean(key));
    case "yesNo":
      return holder.boolean(key) ? "yes" : "no";
    case "present":
      return holder.boolean(key) ? "" : null;
    case "url":
    case "resource":
      return holder.url(key);
    case "date":
      return dayOrInstant(atomDate(holder.date(key)), value);
    case "rssDate":
      return rssDate(holder.date(key));
    default:
      try {
        return type.write(value);
      } catch (error) {
        return holder.refuse("InvalidValue", key, `cannot be written: ${String(error)}`);
      }
  }
}

/** A day that was given with no time, as a magazine's is, does not get one. */
function dayOrInstant(instant: string | null, given: unknown): string | null {
  const raw = typeof given === "string" ? given : (given as { raw?: unknown }).raw;
  return typeof raw === "string" && instant === `${raw}T00:00:00Z` ? raw : instant;
}
