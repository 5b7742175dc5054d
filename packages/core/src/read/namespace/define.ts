import { FeedError } from "@moonfeed/model";
import { isWritableName } from "@moonfeed/xmlmini/internal";
import type { Extension, Hook } from "../extension.ts";
import { kindOf } from "../kind.ts";
import { quote } from "../quote.ts";
import { tableReader } from "./read.ts";
import { type NamespaceDefinition, type Row, rowsOf, type TableData } from "./table.ts";

const TYPE_NAME = /^(?:text|number|integer|boolean|yesNo|url|resource|date|rssDate|present)$/;
/** The writers would take an entry of such a name for their own. */
const BUILT_IN_NAME = /^(?:media|youtube|googleDocs|comments|geo|history|syndication|tombstones|unknown|markup)$/;

type NameOf<Definition extends NamespaceDefinition> = Definition extends { name: infer Name extends string }
  ? Name
  : Definition["prefix"];
type DataOf<Definition, On extends Hook> = Definition extends Record<On, infer Table> ? TableData<Table> : never;

/** An extension that the writers take too. */
export interface Namespace<Definition extends NamespaceDefinition = NamespaceDefinition>
  extends Extension<NameOf<Definition>, DataOf<Definition, "feed"> | null, DataOf<Definition, "item"> | null> {
  readonly definition: Definition;
}

/** Makes one value that reads and writes a namespace: pass it in `extensions` to `parse` and to the writers. */
export function defineNamespace<const Definition extends NamespaceDefinition>(
  definition: Definition,
): Namespace<Definition> {
  checkDefinition(definition);
  return trustedNamespace(definition);
}

/** As {@link defineNamespace}, for MoonFeed's own tables, which are checked by its tests and not at each import. */
export function trustedNamespace<const Definition extends NamespaceDefinition>(
  definition: Definition,
): Namespace<Definition> {
  return { ...tableReader(definition), definition } as Extension as Namespace<Definition>;
}

function checkDefinition(definition: NamespaceDefinition): void {
  if (kindOf(definition) !== "an object") refuse(`The definition must be an object, not ${kindOf(definition)}`);
  const { prefix, name = prefix, uri, otherPrefixes = {} } = definition;
  for (const [each, uris] of Object.entries({ ...otherPrefixes, [prefix]: uri })) {
    if (!prefix || !isLocalName(each) || /^xml/i.test(each)) refuse(`The prefix ${quote(each)} is not a free XML name`);
    const [first] = [uris].flat();
    if (typeof first !== "string" || !/^[!-~]+$/.test(first)) refuse(`The prefix ${quote(each)} needs a URI`);
  }
  if (BUILT_IN_NAME.test(name)) refuse(`${quote(name)} is a built-in entry of extensions: give another "name"`);
  if (!definition.feed && !definition.item) refuse('The definition needs a table in "feed" or in "item"');
  for (const table of [definition.feed, definition.item]) checkShape(table ?? {});
  const { feed, item } = rowsOf(definition);
  checkRows([...feed, ...item], ["", "xml", prefix, ...Object.keys(otherPrefixes)]);
}

function checkShape(table: object): void {
  for (const [key, entry] of Object.entries(table)) {
    const one = Array.isArray(entry) && entry.length === 1 ? entry[0] : entry;
    if (typeof one === "string") continue;
    if (kindOf(one) !== "an object") refuse(`${quote(key)} must be a type or a definition, not ${kindOf(one)}`);
    for (const inner of [one.attributes, one.children]) checkShape(inner ?? {});
  }
}

function checkRows(rows: readonly Row[], prefixes: readonly string[]): void {
  for (const { key, prefix, localName, type, attributes, children } of rows) {
    const parts = [...attributes, ...children];
    const keys = [...(type ? ["value"] : []), ...parts.map((part) => part.key)];
    if (!isLocalName(localName) || localName === "xmlns") refuse(`${quote(localName)} is not an XML name`);
    if (!prefixes.includes(prefix)) refuse(`The prefix ${quote(prefix)} is not in "otherPrefixes"`);
    if (keys.length === 0) refuse(`${quote(key)} needs a type, attributes or children`);
    if (typeof type === "string" && !TYPE_NAME.test(type)) refuse(`${quote(key)} has the unknown type ${quote(type)}`);
    if (new Set(keys).size < keys.length) refuse(`${quote(key)} has two parts with one key: give one a "name"`);
    checkRows(parts, prefixes);
  }
}

function isLocalName(name: string): boolean {
  return isWritableName(name) && !name.includes(":");
}

function refuse(message: string): never {
  throw new FeedError("InvalidOption", message);
}
