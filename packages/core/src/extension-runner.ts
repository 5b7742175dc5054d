import type { Element } from "@moonfeed/xmlmini";
import type { Draft, FeedDraft, ItemDraft } from "./draft.ts";
import type { BuiltInExtension, Extension, ExtensionContext } from "./extension.ts";
import type { Reading } from "./reading.ts";
import type { FormatVocabulary } from "./xml-format.ts";

/** Runs the built-in extensions, and then the caller's, over the elements of one document. */
export class ExtensionRunner {
  #builtIn: readonly BuiltInExtension[];
  #vocabulary: FormatVocabulary;
  #reading: Reading;
  /** The built-in extensions whose namespaces have occurred. Most feeds use two or three. */
  #active: BuiltInExtension[] = [];
  #namespacesSeen = 0;

  constructor(builtIn: readonly BuiltInExtension[], vocabulary: FormatVocabulary, reading: Reading) {
    this.#builtIn = builtIn;
    this.#vocabulary = vocabulary;
    this.#reading = reading;
  }

  readFeed(element: Element, draft: FeedDraft): void {
    for (const extension of this.#activeFor(element)) {
      store(draft, extension.name, extension.feed?.(element, this.#reading, draft));
    }
    this.#runCustom("feed", element, draft);
  }

  readItem(element: Element, draft: ItemDraft): void {
    for (const extension of this.#activeFor(element)) {
      store(draft, extension.name, extension.item?.(element, this.#reading, draft));
    }
    this.#runCustom("item", element, draft);
  }

  #activeFor(element: Element): BuiltInExtension[] {
    const { keyStarts } = element.source.document.names;
    if (keyStarts.size !== this.#namespacesSeen) {
      this.#namespacesSeen = keyStarts.size;
      this.#active = this.#builtIn.filter(
        ({ namespaces }) => !namespaces || Object.keys(namespaces).some((prefix) => keyStarts.has(`${prefix}:`)),
      );
    }
    return this.#active;
  }

  #runCustom(hook: "feed" | "item", element: Element, draft: Draft): void {
    const { extensions } = this.#reading.settings;
    if (extensions.length === 0) return;
    const { document } = element.source;
    // What keeps the leftovers must come after all that read.
    for (const isLate of [false, true]) {
      extensions.forEach((extension: Extension & { runsLast?: true }, index) => {
        if (isLate !== (extension.runsLast ?? false)) return;
        document.translate = this.#vocabulary.translators[index] ?? null;
        store(draft, extension.name, extension[hook]?.(element, this.#reading as ExtensionContext));
      });
    }
    document.translate = null;
  }
}

function store(draft: Draft, name: string, result: unknown): void {
  if (result !== undefined && result !== null) draft.extensions[name] = result;
}
