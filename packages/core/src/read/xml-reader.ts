import { type ErrorCode, type Feed, FeedError, type FeedItem } from "@moonfeed/model";
import { type Element, type Position, type XmlFault, type XmlHandler, XmlScanner } from "@moonfeed/xmlmini/internal";
import type { Diagnostics } from "./diagnostics.ts";
import { emptyFeedDraft, emptyItemDraft, type ItemDraft } from "./draft.ts";
import type { ExtensionSet } from "./extension.ts";
import { ExtensionRunner } from "./extension-runner.ts";
import { readFeedFields } from "./feed-fields.ts";
import type { SyntaxReader } from "./feed-reader.ts";
import { type Detection, finishItem, inherit } from "./finish.ts";
import { ItemIds, type TakenIds } from "./ids.ts";
import { mayPrecedeFeed, notAFeed } from "./not-a-feed.ts";
import { Reading } from "./reading.ts";
import { readStylesheets } from "./stylesheets.ts";
import { type FormatVocabulary, vocabularyOf, type XmlFormat } from "./xml-format.ts";

/** How often fields that stand between items are read at once. After that, only when their number has doubled. */
const MAX_EAGER_REFRESHES = 32;

/** Is told of the elements behind the model, for a caller that needs their places. */
export interface XmlObserver {
  /** An item has been read. */
  item(element: Element): void;
  fault(fault: XmlFault): void;
  end(root: Element, format: XmlFormat, vocabulary: FormatVocabulary): void;
}

/**
 * The XML syntax, for the formats that `makeFormats` gives at first use. `wrongRootCode` is the code for a document
 * that has none of their roots.
 */
export function xmlSyntax(
  makeFormats: (sets: readonly ExtensionSet[]) => XmlFormat[],
  wrongRootCode: ErrorCode = "UnknownFormat",
): (reading: Reading, streamIds: TakenIds | null, observer?: XmlObserver) => SyntaxReader {
  /** For each choice of sets, by the bits of their places. */
  const made: { format: XmlFormat; vocabulary?: FormatVocabulary }[][] = [];
  return (reading, streamIds, observer) =>
    new XmlReader(reading, streamIds, observer, (localName, start) => {
      const { extensions, extensionSets } = reading.settings;
      const choice = extensionSets.reduce((bits, { place }) => bits | (1 << place), 0);
      made[choice] ??= makeFormats(extensionSets).map((format) => ({ format }));
      const found = made[choice].find(({ format }) => format.roots.includes(localName));
      if (found === undefined) {
        if (mayPrecedeFeed(localName)) return null;
        throw notAFeed(start, wrongRootCode);
      }
      const { format } = found;
      if (extensions.length > 0) return { format, vocabulary: vocabularyOf(format, extensions) };
      found.vocabulary ??= vocabularyOf(format, []);
      return { format, vocabulary: found.vocabulary };
    });
}

/** `start` is how the document starts, to say what it is if it is no feed. `null` means that the tag is junk. */
type ChooseFormat = (localName: string, start: string) => { format: XmlFormat; vocabulary: FormatVocabulary } | null;

/** Turns the scanner's small trees into items, one at a time, and what is left at the end into the feed. */
class XmlReader implements SyntaxReader, XmlHandler {
  readonly items: FeedItem[] = [];
  fields: Feed | null = null;
  isDone = false;
  #reading: Reading;
  #isStream: boolean;
  #observer: XmlObserver | undefined;
  #chooseFormat: ChooseFormat;
  #scanner: XmlScanner;
  #ids: ItemIds;
  #format!: XmlFormat;
  #vocabulary!: FormatVocabulary;
  #extensions!: ExtensionRunner;
  #detection: Detection | null = null;
  #itemCount = 0;
  #fieldCount = 0;
  /** How many field elements `fields` was read from. */
  #fieldsRead = -1;
  #refreshes = 0;
  /** What was wrong with `fields`. It is reported at the end, since fields that follow may mend it. */
  #fieldFaults!: Diagnostics;
  #fieldFailure: FeedError | null = null;
  /** Items with relative URLs, kept in case the feed's self link or home page comes after them. */
  #provisional: { element: Element; index: number; base: string | null }[] = [];

  constructor(
    reading: Reading,
    streamIds: TakenIds | null,
    observer: XmlObserver | undefined,
    chooseFormat: ChooseFormat,
  ) {
    const { limits } = reading.settings;
    this.#reading = reading;
    this.#isStream = streamIds !== null;
    this.#observer = observer;
    this.#chooseFormat = chooseFormat;
    this.#scanner = new XmlScanner(this, streamIds ? limits : { ...limits, itemSize: Number.POSITIVE_INFINITY });
    this.#ids = new ItemIds(streamIds);
  }

  write(piece: string | Uint8Array, isLast: boolean): void {
    if (isLast) this.#scanner.end(piece);
    else this.#scanner.write(piece);
  }

  position(): Position {
    return this.#scanner.position();
  }

  detect(): Detection {
    if (this.#detection !== null) return this.#detection;
    const { root, junk } = this.#scanner;
    if (root === null) {
      throw junk === null ? new FeedError("MalformedPrefix", "The input ends before its root element") : notAFeed(junk);
    }
    this.#detection = { format: this.#format.format, version: this.#format.version(root) };
    this.#format.checkRoot(root, this.#reading);
    return this.#detection;
  }

  finish(): Feed {
    const reading = this.#reading;
    this.detect();
    // What follows the last item that was asked for has not been read, so nothing can be called missing.
    if (!this.isDone) this.#format.checkFeed(this.#scanner.root as Element, reading, this.#itemCount);
    const feed = this.#fieldsRead === this.#fieldCount ? (this.fields as Feed) : this.#readFields();
    reading.diagnostics.take(this.#fieldFaults);
    if (this.#fieldFailure !== null) throw this.#fieldFailure;
    reading.diagnostics.sort();
    let rebased: Reading | undefined;
    for (const { element, index, base } of this.#provisional) {
      if (base === reading.base) continue;
      // The item's faults are listed already.
      rebased ??= new Reading(reading.settings, reading.base, false);
      this.items[index] = this.#finish(this.#draft(element, rebased), (this.items[index] as FeedItem).id, rebased);
    }
    for (const item of this.items) inherit(item, feed);
    feed.items = this.items;
    this.#observer?.end(this.#scanner.root as Element, this.#format, this.#vocabulary);
    return feed;
  }

  vocabularyFor(written: string): FormatVocabulary | null {
    const localName = written.slice(written.indexOf(":") + 1).toLowerCase();
    const chosen = this.#chooseFormat(localName, this.#scanner.junk ?? `<${written}`);
    if (chosen === null) return null;
    this.#format = chosen.format;
    this.#extensions = new ExtensionRunner(chosen.vocabulary, this.#reading.settings.extensions);
    this.#vocabulary = chosen.vocabulary;
    return this.#vocabulary;
  }

  field(): void {
    this.#fieldCount++;
  }

  fault(fault: XmlFault): void {
    const { message, source, index, element } = fault;
    this.#observer?.fault(fault);
    const reading = this.#reading;
    reading.itemIndex = this.#itemCount;
    reading.diagnostics.report("InvalidXml", message, () => ({
      path: reading.pathOf(element),
      ...source.locate(index),
    }));
  }

  item(element: Element): void {
    const reading = this.#reading;
    const { maxItems, baseUrl } = reading.settings;
    if (this.#itemCount < maxItems) {
      const feed = this.#fieldsSoFar();
      const index = this.#itemCount++;
      reading.itemIndex = index;
      reading.sawRelativeUrl = false;
      this.#format.checkItem(element, reading, feed.version);
      const draft = this.#draft(element, reading);
      const item = this.#finish(draft, this.#ids.next(draft, reading, element), reading);
      if (this.#isStream) inherit(item, feed);
      else if (reading.sawRelativeUrl && baseUrl === null)
        this.#provisional.push({ element, index, base: reading.base });
      this.items.push(item);
      this.#observer?.item(element);
    }
    if (this.#itemCount >= maxItems) {
      this.isDone = true;
      this.#scanner.stop();
    }
  }

  #draft(element: Element, reading: Reading): ItemDraft {
    const draft = emptyItemDraft();
    this.#format.readItem(element, reading, draft);
    this.#extensions.readItem(element, reading, draft);
    return draft;
  }

  #finish(draft: ItemDraft, id: string, reading: Reading): FeedItem {
    return this.#extensions.readLeftovers(finishItem(draft, id, reading));
  }

  #fieldsSoFar(): Feed {
    const isDue = this.#refreshes < MAX_EAGER_REFRESHES || this.#fieldCount >= 2 * this.#fieldsRead;
    if (this.#fieldsRead !== this.#fieldCount && isDue) {
      this.#refreshes++;
      this.fields = this.#readFields();
    }
    return this.fields as Feed;
  }

  #readFields(): Feed {
    const root = this.#scanner.root as Element;
    const element = this.#format.feedElement(root);
    this.#fieldsRead = this.#fieldCount;
    const { feed, reading: own } = readFeedFields(this.detect(), this.#reading.settings, (reading) => {
      const draft = emptyFeedDraft();
      draft.stylesheets = readStylesheets(this.#scanner.instructions, root);
      if (element === null) return draft;
      this.#format.readFeed(element, reading, draft);
      this.#fieldFailure = this.#extensions.readFeed(element, reading, draft);
      return draft;
    });
    this.#reading.base = own.base;
    this.#fieldFaults = own.diagnostics;
    feed.diagnostics = this.#reading.diagnostics.list;
    return this.#extensions.readLeftovers(feed);
  }
}
