import { writeFeed, writeItem } from "@moonfeed/detect";
import type { FeedFormat, WritableFeed } from "@moonfeed/model";
import type { FeedDocument } from "../document.ts";
import { lostFields } from "../lost-fields.ts";
import { isBlank, type Values } from "./values.ts";

/** Stands in for what a writer insists on and the edit is not about. It is never put into the document. */
const STAND_IN = "urn:moonfeed:stand-in";

/** The writers, for the fields of one document. */
export interface Writer {
  format: FeedFormat;
  /** Writes an item or a feed's own fields, to be compared with another state of the same. */
  state(values: Values): string;
  /** Names what the format cannot carry of them. */
  lost(values: Values): string[];
}

/** Writes a feed's own fields. */
export function headWriter({ feed: { format }, extensions }: FeedDocument): Writer {
  // With no address to derive it from, RSS insists on a link and Atom on an id.
  const required = format === "rss" ? "homePageUrl" : "id";
  const complete = (values: Values): WritableFeed => ({
    ...values,
    ...([values.homePageUrl, values.feedUrl, values[required]].every(isBlank) && { [required]: STAND_IN }),
    title: isBlank(values.title) ? STAND_IN : (values.title as string),
    items: [],
  });
  return {
    format,
    state: (values) => writeFeed(complete(values), format, { pretty: false, now: { unixSeconds: 0 }, extensions }),
    lost: (values) => lostFields(complete(values), format, { extensions }),
  };
}

/** Writes the items of this feed. */
export function itemWriter({ feed: { format }, extensions }: FeedDocument, head: Values, base: string | null) {
  const { id, title, homePageUrl, updatedAt, publishedAt, language, podcast } = head;
  const authors = (head.authors as unknown[]).slice(0, 1);
  const author = (podcast as Values | null)?.author;
  const feed = {
    id,
    title,
    homePageUrl,
    feedUrl: base,
    updatedAt,
    publishedAt,
    authors,
    podcast: podcast && { author },
  };
  const forStates = { pretty: false, feed: feed as WritableFeed, now: { unixSeconds: 0 }, extensions };
  const forNew = { pretty: false, feed: { ...feed, language } as WritableFeed, extensions };
  const complete = (values: Values): Values => ({
    ...values,
    id: isBlank(values.id) ? STAND_IN : values.id,
    // With no summary, RSS would write the body as one.
    summary: format === "rss" && isBlank(values.summary) && hasBody(values) ? STAND_IN : values.summary,
  });
  const lost = (item: Values) =>
    lostFields(
      {
        title: STAND_IN,
        homePageUrl: base ?? STAND_IN,
        items: [{ ...item, id: String(item.id || item.guid || STAND_IN) }],
      },
      format,
      { extensions },
    )
      .filter((name) => name.startsWith("items."))
      .map((name) => name.slice("items.".length));
  return {
    format,
    state(values: Values): string {
      const text = writeItem(complete(values), format, forStates);
      // JSON Feed requires a body, and its writer would repeat the summary as one.
      if (format !== "json" || hasBody(values)) return text;
      return JSON.stringify({ ...JSON.parse(text), content_html: undefined, content_text: "" });
    },
    lost,
    newItem: (item: Values) => writeItem(item, format, forNew),
  };
}

function hasBody({ contentHtml, contentText }: Values): boolean {
  return !isBlank(contentHtml) || !isBlank(contentText);
}
