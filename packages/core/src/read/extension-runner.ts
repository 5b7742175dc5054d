import { type Feed, FeedError, type FeedItem } from "@moonfeed/model";
import { type Element, namespaceId } from "@moonfeed/xmlmini/internal";
import { quote } from "../quote.ts";
import { type BuiltInExtensions, store } from "./built-in-extensions.ts";
import type { FeedDraft, ItemDraft } from "./draft.ts";
import { ElementView, type Matcher } from "./element-view.ts";
import type { ExtensionContext, FeedElement, Hook, LeftoverExtension, LeftoverReader, Leftovers } from "./extension.ts";
import { HTML_ONLY, type Reading } from "./reading.ts";
import type { FormatVocabulary } from "./xml-format.ts";

/** Runs the built-in extensions, and then the caller's, over the elements of one document. */
export class ExtensionRunner {
  #builtIn: BuiltInExtensions;
  #vocabulary: FormatVocabulary;
  #reading: Reading;
  /** For each of the caller's extensions, the queries that it has made. */
  #matchers: Map<string, Matcher>[] = [];
  #leftovers: [name: string, read: LeftoverReader][] = [];
  /** The element that the caller's extensions have just read, until its leftovers are. */
  #last: Omit<Leftovers, "result"> | null = null;

  constructor(vocabulary: FormatVocabulary, reading: Reading) {
    this.#builtIn = vocabulary.builtIn;
    this.#vocabulary = vocabulary;
    this.#reading = reading;
    for (const { name, leftovers } of reading.settings.extensions as readonly LeftoverExtension[]) {
      this.#matchers.push(new Map());
      if (leftovers) this.#leftovers.push([name, leftovers(this.#builtIn.list, reading)]);
    }
  }

  readFeed(element: Element, draft: FeedDraft): void {
    this.#builtIn.readFeed(element, this.#reading, draft);
    if (this.#matchers.length > 0) this.#runCustom("feed", element, draft);
  }

  readItem(element: Element, draft: ItemDraft): void {
    this.#builtIn.readItem(element, this.#reading, draft);
    if (this.#matchers.length > 0) this.#runCustom("item", element, draft);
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

  #runCustom(hook: Hook, element: Element, draft: FeedDraft | ItemDraft): void {
    const reading = this.#reading;
    const { extensions } = reading.settings;
    const taken = new Set<Element>();
    const placeOf = (view: FeedElement) => ElementView.elementOf(view) ?? element;
    const context: ExtensionContext = {
      url: (value, at) => reading.url(value, placeOf(at)),
      date: (value, at) => reading.date(value, placeOf(at)),
      html: (value, at) =>
        value && reading.settings.html !== "none"
          ? reading.html(
              { value, type: "html", at: placeOf(at), isUnscanned: true },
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
        // What it misses may follow the first item. A muted fault has the feed read again at its end.
        if (hook === "feed" && reading.mutedReports !== null) reading.mutedReports++;
        else {
          const message = `The extension ${quote(extension.name)} threw ${String(cause)}`;
          throw new FeedError("ExtensionFailed", message, { ...reading.placeOf(element), cause });
        }
      }
    });
    this.#last = { hook, element, taken, draft };
  }

  #matcher(index: number, query: string): Matcher {
    let matcher = this.#matchers[index]?.get(query);
    if (matcher === undefined) {
      const { translators, prefixByNamespace } = this.#vocabulary;
      const wanted = translators[index]?.(query);
      const prefixes = Object.keys(this.#reading.settings.extensions[index]?.namespaces ?? {});
      const hasUri = prefixes.some((prefix) => query.toLowerCase().startsWith(`${prefix.toLowerCase()}:`));
      // Keys go by the prefix where the URI is unknown. To a caller who gave a URI, that is somebody else's element.
      matcher = (key, { binding: { uri } }) =>
        key === wanted && (!hasUri || !uri || prefixByNamespace.has(namespaceId(uri)));
      this.#matchers[index]?.set(query, matcher);
    }
    return matcher;
  }
}
