import { type Feed, FeedError, type FeedItem } from "@moonfeed/model";
import { type Element, namespaceId } from "@moonfeed/xmlmini/internal";
import { type BuiltInExtensions, store } from "./built-in-extensions.ts";
import type { FeedDraft, ItemDraft } from "./draft.ts";
import { ElementView, type Matcher } from "./element-view.ts";
import type {
  Extension,
  ExtensionContext,
  FeedElement,
  Hook,
  LeftoverExtension,
  LeftoverReader,
  Leftovers,
} from "./extension.ts";
import { quote } from "./quote.ts";
import { HTML_ONLY, type Reading } from "./reading.ts";
import type { FormatVocabulary } from "./xml-format.ts";

/** Runs the built-in extensions, and then the caller's, over the elements of one document. */
export class ExtensionRunner {
  #builtIn: BuiltInExtensions;
  #vocabulary: FormatVocabulary;
  #extensions: readonly Extension[];
  /** For each of the caller's extensions, the queries that it has made. */
  #matchers: Map<string, Matcher>[] = [];
  #leftovers: [name: string, read: LeftoverReader][] = [];
  /** The element that the caller's extensions have just read, until its leftovers are. */
  #last: Omit<Leftovers, "result"> | null = null;

  constructor(vocabulary: FormatVocabulary, extensions: readonly Extension[]) {
    this.#builtIn = vocabulary.builtIn;
    this.#vocabulary = vocabulary;
    this.#extensions = extensions;
    for (const { name, leftovers } of extensions as readonly LeftoverExtension[]) {
      this.#matchers.push(new Map());
      if (leftovers) this.#leftovers.push([name, leftovers(this.#builtIn.list)]);
    }
  }

  /** Returns the first failure of a caller's extension. It counts only if no more fields follow, which it may have missed. */
  readFeed(element: Element, reading: Reading, draft: FeedDraft): FeedError | null {
    this.#builtIn.readFeed(element, reading, draft);
    return this.#matchers.length > 0 ? this.#runCustom("feed", element, reading, draft) : null;
  }

  readItem(element: Element, reading: Reading, draft: ItemDraft): void {
    this.#builtIn.readItem(element, reading, draft);
    if (this.#matchers.length > 0) this.#runCustom("item", element, reading, draft);
  }

  /** Runs the readers of leftovers on the element that was read last, now that its `result` is known. */
  readLeftovers<Result extends Feed | FeedItem>(result: Result): Result {
    const last = this.#last;
    if (last === null) return result;
    this.#last = null;
    // The result has the draft's `extensions`.
    for (const [name, read] of this.#leftovers) store(last.draft, name, read({ ...last, result }));
    return result;
  }

  #runCustom(hook: Hook, element: Element, reading: Reading, draft: FeedDraft | ItemDraft): FeedError | null {
    const extensions = this.#extensions;
    let failure: FeedError | null = null;
    const taken = new Set<Element>();
    const placeOf = (view: FeedElement) => ElementView.elementOf(view) ?? element;
    const context: ExtensionContext = {
      url: (value, at) => reading.url(value, placeOf(at)),
      date: (value, at) => reading.date(value, placeOf(at)),
      html: (value, at) =>
        value && reading.settings.html !== "none"
          ? reading.html(
              { value, type: "html", at: placeOf(at), origin: "decoded" },
              { url: hook === "item" ? draft.url : null, title: null },
              HTML_ONLY,
            ).html || null
          : null,
      warn: (message, at) => reading.warn(message, placeOf(at)),
    };
    // The name has the caller's type now, so the built-in entry must not show where the caller's returns nothing.
    for (const { name } of extensions) delete draft.extensions[name];
    extensions.forEach((extension, index) => {
      try {
        const view = new ElementView(element, (query) => this.#matcher(index, query), taken);
        store(draft, extension.name, extension[hook]?.(view, context));
      } catch (cause) {
        const message = `The extension ${quote(extension.name)} threw ${String(cause)}`;
        failure ??= new FeedError("ExtensionFailed", message, { ...reading.placeOf(element), cause });
        if (hook === "item") throw failure;
      }
    });
    this.#last = { hook, element, taken, draft, reading };
    return failure;
  }

  #matcher(index: number, query: string): Matcher {
    let matcher = this.#matchers[index]?.get(query);
    if (matcher === undefined) {
      const { translators, prefixByNamespace } = this.#vocabulary;
      const wanted = translators[index]?.(query);
      const prefixes = Object.keys(this.#extensions[index]?.namespaces ?? {});
      const hasUri = prefixes.some((prefix) => query.toLowerCase().startsWith(`${prefix.toLowerCase()}:`));
      // Keys go by the prefix where the URI is unknown. To a caller who gave a URI, that is somebody else's element.
      matcher = (key, { binding: { uri } }) =>
        key === wanted && (!hasUri || !uri || prefixByNamespace.has(namespaceId(uri)));
      this.#matchers[index]?.set(query, matcher);
    }
    return matcher;
  }
}
