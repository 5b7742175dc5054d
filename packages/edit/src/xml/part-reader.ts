import {
  ExtensionRunner,
  emptyFeedDraft,
  emptyItemDraft,
  type FormatVocabulary,
  finishItem,
  Reading,
  readFeedFields,
  type Settings,
  type XmlFormat,
} from "@moonfeed/core/internal";
import type { Element } from "@moonfeed/xmlmini/internal";
import type { Values } from "../model/values.ts";

/** Runs a format's readers on single elements. Their faults are only counted. */
export class PartReader {
  #format: XmlFormat;
  #reading: Reading;
  #extensions: ExtensionRunner;
  #version: string | null;

  constructor(format: XmlFormat, vocabulary: FormatVocabulary, settings: Settings, version: string | null) {
    this.#format = format;
    this.#version = version;
    this.#reading = new Reading(settings, settings.baseUrl, false);
    this.#extensions = new ExtensionRunner(vocabulary, settings.extensions);
  }

  item(element: Element): Values {
    const reading = this.#reading;
    const draft = emptyItemDraft();
    this.#format.readItem(element, reading, draft);
    this.#extensions.readItem(element, reading, draft);
    const item = this.#extensions.readLeftovers(finishItem(draft, draft.guid ?? "", reading));
    // A summary that stands in for the body is still the summary's element.
    if (draft.contentHtml === null && draft.contentText === null) {
      item.summaryHtml = item.contentHtml;
      item.contentHtml = null;
    }
    return item as unknown as Values;
  }

  feed(element: Element): Values {
    const detection = { format: this.#format.format, version: this.#version };
    const { feed } = readFeedFields(detection, this.#reading.settings, (reading) => {
      const draft = emptyFeedDraft();
      this.#format.readFeed(element, reading, draft);
      this.#extensions.readFeed(element, reading, draft);
      return draft;
    });
    feed.diagnostics = [];
    return this.#extensions.readLeftovers(feed) as unknown as Values;
  }

  count(check: (reading: Reading) => void): number {
    const reading = new Reading(this.#reading.settings, null, false);
    check(reading);
    return reading.diagnostics.list.length;
  }
}
