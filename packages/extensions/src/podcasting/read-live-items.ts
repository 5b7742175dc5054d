import {
  asHtml,
  asLoose,
  asPlain,
  type BuiltInExtension,
  BuiltInExtensions,
  collect,
  emptyItemDraft,
  finishItem,
  type ItemDraft,
  ItemIds,
  isWebUrl,
  type Reading,
  urlIn,
  wholeNumber,
} from "@moonfeed/core/internal";
import type { Attachment } from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";
import { atomElements } from "../atom/read.ts";
import { PODCASTING_URIS } from "../namespace-uris.ts";
import { asFlag, asOneOf } from "../podcast/typed.ts";

/** `podcast:liveItem`, which may hold whatever an item may, and so is read with the same `extensions`. */
export function liveItems(extensions: readonly BuiltInExtension[]): BuiltInExtension {
  const atom = atomElements("");
  const builtIn = new BuiltInExtensions(extensions);
  return {
    name: "liveItems",
    namespaces: { podcast: PODCASTING_URIS },
    roles: { groups: { "podcast:liveitem": "title link guid id description enclosure podcast:contentlink" } },
    feed(feed, reading, { podcast }) {
      const ids = new ItemIds();
      for (const live of feed.all("podcast:liveitem")) {
        const draft = emptyItemDraft();
        // The spec knows only RSS, so its names count in Atom too. Atom's reader knows `link`, `author` and `category`.
        const isRss = feed.term.key !== "feed";
        if (isRss) draft.title = live.first("title", asLoose);
        readRssNames(live, reading, draft);
        atom.item(live, reading, draft);
        if (isRss) draft.links = [];
        builtIn.readItem(live, reading, draft);
        podcast?.liveItems.push({
          status: asOneOf(["pending", "live", "ended"], live, reading, "status"),
          startsAt: reading.date(live.attribute("start"), live),
          endsAt: reading.date(live.attribute("end"), live),
          ...finishItem(draft, ids.next(draft, reading, live), reading),
        });
      }
    },
  };
}

function readRssNames(live: Element, reading: Reading, draft: ItemDraft): void {
  const guid = live.child("guid");
  draft.guid = live.text("guid");
  if (guid && isWebUrl(draft.guid) && asFlag(guid, reading, "ispermalink") !== false) {
    draft.permalink = reading.url(draft.guid, guid);
  }
  draft.isPermaLink = guid && draft.permalink !== null;
  draft.summary = live.first("description", asHtml);
  draft.published = live.first("pubdate", asPlain);
  collect(draft.attachments, live.all("enclosure"), readStream, reading);
}

/** A stream has no length, so a missing one is no fault, as it is in an item's enclosure. */
function readStream(enclosure: Element, reading: Reading): Attachment | null {
  const url = urlIn(enclosure, reading, "url");
  if (url === null) return null;
  const sizeInBytes = wholeNumber(enclosure.attribute("length")) || null;
  return { url, mimeType: enclosure.attribute("type"), title: null, sizeInBytes, durationInSeconds: null };
}
