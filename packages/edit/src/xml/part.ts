import type { Part } from "../document.ts";
import type { Span } from "../text/pieces.ts";

/** An element or an attribute. The code that plans and makes edits knows no more of the scanner than this. */
export interface XmlPart extends Part, Span {
  /** As it is written, with its prefix. */
  readonly name: string;
  /** Its namespace; `""` for none. */
  readonly uri: string;
  readonly parent: XmlPart | null;
  readonly children: readonly XmlPart[];
  /** Where its content, or an attribute's value, starts and ends. */
  readonly contentStart: number;
  readonly contentEnd: number;
  /** The URI of each prefix that it declares. The default namespace's prefix is `""`. */
  readonly declarations: ReadonlyMap<string, string>;
  /** A writer made it, so its offsets are not the document's. */
  readonly isWritten: boolean;
}

/** The elements among a part's children. */
export function elementsOf({ children }: XmlPart): XmlPart[] {
  return children.filter(({ key }) => !/^[@?]/.test(key));
}

/** The URI that a prefix has inside an element, if it has one. */
export function uriIn(element: XmlPart | null, prefix: string): string | undefined {
  return element === null ? undefined : (element.declarations.get(prefix) ?? uriIn(element.parent, prefix));
}

/** A prefix that has this URI inside an element, if one has. */
export function prefixIn(element: XmlPart, uri: string): string | undefined {
  for (let holder: XmlPart | null = element; holder !== null; holder = holder.parent) {
    for (const [prefix, declared] of holder.declarations) {
      if (declared === uri && uriIn(element, prefix) === uri) return prefix;
    }
  }
  return undefined;
}
