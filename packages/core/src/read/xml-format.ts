import type { FeedFormat } from "@moonfeed/model";
import { type Element, namespaceId, type Role, type Vocabulary } from "@moonfeed/xmlmini/internal";
import { BuiltInExtensions } from "./built-in-extensions.ts";
import type { FeedDraft, ItemDraft } from "./draft.ts";
import type { BuiltInExtension, Extension, Roles } from "./extension.ts";
import type { Reading } from "./reading.ts";

/** How to read one XML format. */
export interface XmlFormat {
  format: FeedFormat;
  /** The local names of its root elements, in lower case. */
  roots: readonly string[];
  /** The one of them that is in another namespace than the format's elements. */
  foreignRoot?: string;
  /** The URIs of each prefix. Those of `""` are the format's own. */
  namespaces: Record<string, readonly string[]>;
  roles: Roles;
  /** In order of precedence. */
  extensions: readonly BuiltInExtension[];
  version(root: Element): string | null;
  /** The element that holds the feed's own fields; `null` for an item that stands alone. */
  feedElement(root: Element): Element | null;
  readFeed(element: Element, reading: Reading, draft: FeedDraft): void;
  readItem(element: Element, reading: Reading, draft: ItemDraft): void;
  /** Reports what is wrong with the root element alone. */
  checkRoot(root: Element, reading: Reading): void;
  /** Reports what the feed lacks, once all of it has been read. */
  checkFeed(root: Element, reading: Reading, itemCount: number): void;
  checkItem(element: Element, reading: Reading, version: string | null): void;
}

/** The names that a document is read with. */
export interface FormatVocabulary extends Vocabulary {
  builtIn: BuiltInExtensions;
  /** For each of the caller's extensions, what turns the names in its queries into keys. */
  translators: ((name: string) => string)[];
}

/** Puts together the names of a format, of its extensions and of the caller's. */
export function vocabularyOf(format: XmlFormat, custom: readonly Extension[]): FormatVocabulary {
  const prefixByNamespace = new Map<string, string>();
  const usualPrefixes = new Map<string, string>();
  const roles = new Map<string, Role>();

  /** Returns the prefix in keys for each of the prefixes given. */
  function register(isBuiltIn: boolean, namespaces: Extension["namespaces"] = {}): Map<string, string> {
    const keyPrefixes = new Map<string, string>();
    for (const [written, uris] of Object.entries(namespaces)) {
      const prefix = written.toLowerCase();
      const ids = [uris].flat().map(namespaceId);
      const known = ids.map((id) => prefixByNamespace.get(id)).find((found) => found !== undefined);
      // A prefix that already means another namespace gets a key that no document can spell.
      const keyPrefix = known ?? (usualPrefixes.has(prefix) ? `${prefix}~${prefixByNamespace.size}` : prefix);
      for (const id of ids) if (!prefixByNamespace.has(id)) prefixByNamespace.set(id, keyPrefix);
      // Most feeds spell a URI as its spec does, which saves reducing it.
      for (const uri of [uris].flat()) prefixByNamespace.set(uri, prefixByNamespace.get(namespaceId(uri)) as string);
      // A caller's own prefix for a built-in namespace must not change what the built-in fields are read from.
      const isUsual = isBuiltIn || known === undefined;
      if (prefix && isUsual && !usualPrefixes.has(prefix)) usualPrefixes.set(prefix, keyPrefix);
      keyPrefixes.set(prefix, keyPrefix);
    }
    return keyPrefixes;
  }

  const marks = new Map<string, number>();
  for (const [index, part] of [format, ...format.extensions].entries()) {
    for (const prefix of register(true, part.namespaces).values()) {
      const keyStart = prefix && `${prefix}:`;
      if (index > 0) marks.set(keyStart, (marks.get(keyStart) ?? 0) | (1 << (index - 1)));
    }
    const { groups = {}, ...simple } = part.roles ?? {};
    for (const [role, keys] of Object.entries(simple)) for (const key of keys.split(" ")) roles.set(key, role as Role);
    for (const [key, members] of Object.entries(groups)) roles.set(key, members.split(" "));
  }
  const translators = custom.map((extension) => {
    const keyPrefixes = register(false, extension.namespaces);
    return (name: string) =>
      name.toLowerCase().replace(/^(.*):/, (_start, prefix: string) => {
        const keyPrefix = keyPrefixes.get(prefix) ?? usualPrefixes.get(prefix) ?? prefix;
        return keyPrefix && `${keyPrefix}:`;
      });
  });
  return {
    prefixByNamespace,
    usualPrefixes,
    roles,
    marks,
    foreignRoot: format.foreignRoot,
    builtIn: new BuiltInExtensions(format.extensions),
    translators,
  };
}
