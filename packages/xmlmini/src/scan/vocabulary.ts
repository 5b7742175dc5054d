/**
 * What an element is for, which tells the scanner how to repair around it.
 *
 * - `container`: holds items, and stays open while they are handed over one by one.
 * - `item`: handed over when whole, and not kept.
 * - `text`: holds text, which may be raw HTML.
 * - `empty`: says everything in its attributes.
 * - a list of keys: a group of those children.
 */
export type Role = "container" | "item" | "text" | "empty" | readonly string[];

/** What a format tells the scanner about its names. */
export interface Vocabulary {
  /** The usual prefix of each known namespace, by {@link namespaceId}, and perhaps by its exact URI too. `""` is the format's own. */
  prefixByNamespace: ReadonlyMap<string, string>;
  /** The prefix in keys for each prefix that is known by sight, when its URI is missing or misspelt. */
  usualPrefixes: ReadonlyMap<string, string>;
  /** By key: the usual prefix and the local name, in lower case, such as `dc:creator` or `pubdate`. */
  roles: ReadonlyMap<string, Role>;
  /** Bits for the start of a key, such as `dc:`. An element gathers those of its children in `childMarks`. */
  marks?: ReadonlyMap<string, number>;
  /** The local name of a root that is in another namespace than the format's elements, as `rdf:RDF` is. */
  foreignRoot?: string | undefined;
}

/** No real namespace is longer. Whatever is done with one is done again for each name that uses it. */
export const MAX_NAMESPACE_LENGTH = 2048;

/** Reduces a namespace URI to what its variants share: publishers differ in scheme, `www`, case and final slash. */
export function namespaceId(uri: string): string {
  return uri.toLowerCase().replace(/^\s*https?:\/\/(www\.)?|[/#]$|\s/g, "");
}
