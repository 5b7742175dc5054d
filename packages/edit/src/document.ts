import type { Extension } from "@moonfeed/core/internal";
import type { Feed } from "@moonfeed/model";
import type { Values } from "./model/values.ts";
import type { Piece, Span, Splice } from "./text/pieces.ts";

/** An element, an attribute or a JSON value: all that the planning of an edit knows of a syntax. */
export interface Part {
  /** Its name, whatever prefix it is written with. An attribute's starts with `@`. */
  readonly key: string;
  /** Its own text, trimmed; `null` if it has none, or holds other fields. */
  readonly text: string | null;
  /** Its attributes, and then what it holds. */
  readonly children: readonly Part[];
  /** The children that may give a field by themselves, as the title in a `media:group` does. */
  readonly fields: readonly Part[];
  /** As it is written. */
  readonly markup: string;
  /** What the reader makes of its item or feed if this is all that it holds. */
  alone(): Values;
}

/** Where an entry of a list stands in its document. */
export interface Place extends Span {
  /** What holds it. Names and URLs may mean something else in another. */
  parent: object | null;
}

/** Where an item stands. */
export interface Slot extends Place {
  /** It may hold a URL that depends on the feed's own. */
  hasRelativeUrls: boolean;
}

/** What goes into a document: a part that a writer made, or text that was edited or moved. */
export type Content = Part | Piece[];

/** One change to a document. With no `after` or `before`, an insertion follows the other fields. */
export type Edit =
  | { kind: "text"; part: Part; text: string; like?: Part }
  | { kind: "remove"; part: Part | Place }
  | { kind: "replace"; part: Part | Place; content: Content }
  | { kind: "insert"; parent: object; content: Content; after?: Part | Place | undefined; before?: Place | undefined };

/** An item, or the feed's own fields, as the reader sees it. */
export interface Reread {
  /** Its own values: nothing inherited, and no summary standing in for a body. */
  values: Values;
  /** How many things the format requires and it lacks. */
  faults(): number;
  /** What the feed's relative URLs are resolved against. */
  base: string | null;
}

/** An item, or the feed's own fields, ready to be edited. */
export interface Scope extends Omit<Reread, "values"> {
  part: Part;
  /** Reads its own values. */
  values(): Values;
  /** Carries out edits on a copy of the text, and reads that. A `base` overrides the one that a feed names. */
  tryOut(edits: Edit[], base?: string | null): Reread;
}

/** An item of the edited feed. */
export interface Listed {
  /** The slot that it came from; `null` if it is new. */
  origin: number | null;
  guid: string | null;
}

/** A feed that has been read, with the place of everything in it. */
export interface FeedDocument {
  feed: Feed;
  /** What it was read with. The namespaces among them are written too. */
  extensions: readonly Extension[];
  base: string | null;
  /** One for each of the feed's items. */
  slots: Slot[];
  /** It needs no repair. Faults that leave no doubt about where each element is do not stop an edit. */
  isWellFormed: boolean;
  /** A name stands once in its parent, as a JSON key does. */
  hasUniqueKeys: boolean;
  head(values: Values): Scope;
  item(slot: Slot, base: string | null): Scope;
  /** What a writer made, as parts. */
  written(text: string, kind: "feed" | "item", base: string | null): Part;
  /** Reads a new item as it will stand among the others. */
  tryNew(item: Part, base: string | null): Values;
  /** What new items go into. Throws if the document can hold none. */
  list(): object;
  /** The edits that keep the document's own index of its items true, where it has one. */
  indexEdits(items: Listed[]): Edit[];
  splices(edits: Edit[]): Splice[];
}
