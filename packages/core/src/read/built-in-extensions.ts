import type { Element } from "@moonfeed/xmlmini/internal";
import type { Draft, FeedDraft, ItemDraft } from "./draft.ts";
import type { BuiltInExtension } from "./extension.ts";
import type { Reading } from "./reading.ts";

// Most items use two or three namespaces. Each extension has the bit of its place in the format's list, of at most 31,
// and runs only on an element that has a child with that mark.

/** The vocabulary's marks for a format's extensions. */
export function marksOf(extensions: readonly BuiltInExtension[]): Map<string, number> {
  const marks = new Map<string, number>();
  extensions.forEach(({ namespaces = {} }, index) => {
    for (const prefix of Object.keys(namespaces))
      marks.set(`${prefix}:`, (marks.get(`${prefix}:`) ?? 0) | (1 << index));
  });
  return marks;
}

/** Runs a format's built-in extensions, or the first few of them, over the elements that they have something to read in. */
export class BuiltInExtensions {
  readonly list: readonly BuiltInExtension[];
  #always = 0;

  constructor(extensions: readonly BuiltInExtension[]) {
    this.list = extensions;
    extensions.forEach(({ namespaces, runsAlways }, index) => {
      if (runsAlways || !namespaces) this.#always |= 1 << index;
    });
  }

  readFeed(element: Element, reading: Reading, draft: FeedDraft): void {
    this.#read(element, draft, (extension) => extension.feed?.(element, reading, draft));
  }

  readItem(element: Element, reading: Reading, draft: ItemDraft): void {
    this.#read(element, draft, (extension) => extension.item?.(element, reading, draft));
  }

  #read(element: Element, draft: Draft, read: (extension: BuiltInExtension) => unknown): void {
    const extensions = this.list;
    const marks = element.childMarks | this.#always;
    for (let index = 0; index < extensions.length; index++) {
      if ((marks & (1 << index)) === 0) continue;
      const extension = extensions[index] as BuiltInExtension;
      store(draft, extension.name, read(extension));
    }
  }
}

/** Keeps what an extension returned, if anything. */
export function store(draft: Draft, name: string, result: unknown): void {
  if (result !== undefined && result !== null) draft.extensions[name] = result;
}
