import type { DateTime, Feed, FeedItem, VendorData } from "@moonfeed/model";
import type { Element, Role } from "@moonfeed/xmlmini/internal";
import type { FeedDraft, ItemDraft } from "./draft.ts";
import type { Reading } from "./reading.ts";

/**
 * An XML element, as an extension sees it. A name is `local` or `prefix:local`, in any letter case, where the prefix
 * is one of the extension's `namespaces`, whatever the feed itself calls it. Queries see direct children only.
 */
export interface FeedElement {
  /** This element's own text, trimmed; `null` if it has none. */
  value(): string | null;
  /** An attribute's value, trimmed; `null` if it is absent or empty. */
  attribute(name: string): string | null;
  /** The text of the first child of this name that has any. */
  text(name: string): string | null;
  /** The first child of this name that is not empty. */
  child(name: string): FeedElement | null;
  /** Every child of this name, in order. */
  all(name: string): readonly FeedElement[];
}

/** Reads values by the same rules and options as the built-in fields. `at` is the element that the value is from. */
export interface ExtensionContext {
  /** An absolute URL, or `null` for one that would run code. */
  url(value: string | null | undefined, at: FeedElement): string | null;
  /** An instant, or `null` with a warning. */
  date(value: string | null | undefined, at: FeedElement): DateTime | null;
  /** Sanitized HTML, unless the caller asked for raw. */
  html(value: string | null | undefined, at: FeedElement): string | null;
  /** Adds an `UnreadableValue` warning to the feed's diagnostics. */
  warn(message: string, at: FeedElement): void;
}

/** Reads elements of RSS and Atom feeds. A result other than `null` or `undefined` is stored as `extensions[name]`. */
export interface Extension<Name extends string = string, OnFeed = unknown, OnItem = unknown> {
  /** The key in `extensions`. It takes the place of a built-in entry of the same name. */
  name: Name;
  /** The URI, or URIs, of each prefix that the queries use. */
  namespaces?: Readonly<Record<string, string | readonly string[]>>;
  /** Reads the `channel` or `feed` element, without its items. It may be called more than once. */
  feed?(element: FeedElement, context: ExtensionContext): OnFeed;
  /** Reads an `item` or `entry` element. It may be called more than once. */
  item?(element: FeedElement, context: ExtensionContext): OnItem;
}

/**
 * An {@link Extension} that also fills in the model's own fields. Its queries are keys, in lower case. It runs only
 * on an element that has a child in one of its `namespaces`, unless it has none.
 */
export interface BuiltInExtension extends Pick<Extension, "name" | "namespaces"> {
  /** The keys of the elements that hold text, and of those that say everything in their attributes. */
  roles?: Roles;
  feed?(element: Element, reading: Reading, draft: FeedDraft): unknown;
  item?(element: Element, reading: Reading, draft: ItemDraft): unknown;
}

/** Built-in extensions that the lean entries read only if they are passed in `extensions`. Other entries always do. */
export interface ExtensionSet extends Extension {
  /** Sets are read in this order, wherever they stand in the list. */
  readonly place: number;
  readonly builtIn: readonly BuiltInExtension[];
  /** Makes one more, which runs last and may use all the others. */
  readonly last?: (others: readonly BuiltInExtension[]) => BuiltInExtension;
}

/** Which element an extension is asked to read. */
export type Hook = "feed" | "item";

/** A feed or an item, once the formats and all other extensions have read it. */
export interface Leftovers {
  hook: Hook;
  /** Its children's `isRead` tells what the built-in readers took. */
  element: Element;
  /** What the caller's extensions took. */
  taken: ReadonlySet<Element>;
  draft: FeedDraft | ItemDraft;
  result: Feed | FeedItem;
  reading: Reading;
}

/** Reads what the others left. */
export type LeftoverReader = (leftovers: Leftovers) => unknown;

/** An {@link Extension} that runs after all others, wherever it stands in the list. */
export interface LeftoverExtension<Name extends string = string, Result = unknown>
  extends Extension<Name, Result, Result> {
  /** Called once for each document. */
  leftovers(builtIn: readonly BuiltInExtension[]): LeftoverReader;
}

/** Keys by role, separated by spaces, and the members of each group. They guide the repair of missing end tags. */
export type Roles = Partial<Record<Extract<Role, string>, string>> & { groups?: Record<string, string> };

/** Gives an extension that is kept in a variable its types. It returns its argument. */
export function defineExtension<const Name extends string, OnFeed = never, OnItem = never>(
  extension: Extension<Name, OnFeed, OnItem>,
): Extension<Name, OnFeed, OnItem> {
  return extension;
}

type ResultOf<Read> = Read extends (...parameters: never[]) => infer Result ? NonNullable<Result> : never;

type OwnData<Extensions extends readonly Extension[], On extends Hook> = {
  [Each in Extensions[number] as string extends Each["name"] ? never : Each["name"]]?: ResultOf<Each[On]>;
};

type DataOf<Extensions extends readonly Extension[], On extends Hook> = OwnData<Extensions, On> &
  Omit<VendorData, keyof OwnData<Extensions, On>> &
  Record<string, unknown>;

/** A feed, with the types of what these extensions return. */
export type ParsedFeed<Extensions extends readonly Extension[]> = Feed<
  DataOf<Extensions, "feed">,
  DataOf<Extensions, "item">
>;

/** An item, with the types of what these extensions return. */
export type ParsedItem<Extensions extends readonly Extension[]> = FeedItem<DataOf<Extensions, "item">>;
