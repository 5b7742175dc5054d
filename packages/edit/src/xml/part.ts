import type { Part } from "../document.ts";
import type { Span } from "../text/pieces.ts";

/** An element or an attribute. Nothing outside `reader.ts` knows more of the scanner than this. */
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
  readonly declarations: readonly (readonly [prefix: string, uri: string])[];
  /** A writer made it, so its offsets are not the document's. */
  readonly isWritten: boolean;
}

/** The elements among a part's children. */
export function elementsOf({ children }: XmlPart): XmlPart[] {
  return children.filter(({ key }) => !/^[@?]/.test(key));
}

/** The URI of each prefix that is in force inside an element. */
export function namespacesIn(element: XmlPart | null): Map<string, string> {
  return element === null ? new Map() : new Map([...namespacesIn(element.parent), ...element.declarations]);
}
