import type { Element } from "@moonfeed/xmlmini/internal";
import type { Draft, FeedDraft, ItemDraft } from "./draft.ts";
import type { BuiltInExtension } from "./extension.ts";
import type { Reading } from "./reading.ts";

// Most items use two or three namespaces. Each extension has the bit of its place in the format's list, of at most 29,
// and runs only on an element that has a child with that mark.

const ALWAYS = 1 << 29;

interface Reader<Own> {
  name: string;
  mark: number;
  read(element: Element, reading: Reading, draft: Own): unknown;
}

function markOf({ namespaces }: BuiltInExtension, index: number): number {
  return namespaces ? 1 << index : ALWAYS;
}

/** Runs a format's built-in extensions, or the first few of them, over the elements that they have something to read in. */
export class BuiltInExtensions {
  readonly list: readonly BuiltInExtension[];
  /** The extensions in one shape, for each kind of element. */
  readonly #feed: Reader<FeedDraft>[];
  readonly #item: Reader<ItemDraft>[];

  constructor(extensions: readonly BuiltInExtension[]) {
    this.list = extensions;
    this.#feed = extensions.flatMap((each, index) =>
      each.feed ? { name: each.name, mark: markOf(each, index), read: each.feed } : [],
    );
    this.#item = extensions.flatMap((each, index) =>
      each.item ? { name: each.name, mark: markOf(each, index), read: each.item } : [],
    );
  }

  readFeed(element: Element, reading: Reading, draft: FeedDraft): void {
    run(this.#feed, element, reading, draft);
  }

  readItem(element: Element, reading: Reading, draft: ItemDraft): void {
    run(this.#item, element, reading, draft);
  }
}

function run<Own extends Draft>(readers: Reader<Own>[], element: Element, reading: Reading, draft: Own): void {
  const marks = element.childMarks | ALWAYS;
  for (const { name, mark, read } of readers) if (marks & mark) store(draft, name, read(element, reading, draft));
}

/** Keeps what an extension returned, if anything. */
export function store(draft: Draft, name: string, result: unknown): void {
  if (result !== undefined && result !== null) draft.extensions[name] = result;
}
