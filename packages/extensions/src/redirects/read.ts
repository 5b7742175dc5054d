import {
  asUrl,
  type BuiltInExtension,
  collect,
  type ItemDraft,
  isWebUrl,
  keyOf,
  type Reading,
} from "@moonfeed/core/internal";
import type { Element } from "@moonfeed/xmlmini/internal";

/** At google.com, or at a country's domain such as google.de or google.co.uk. */
const GOOGLE_REDIRECT = /^https?:\/\/(?:www\.)?google\.(?:com|(?:com?\.)?[a-z]{2})\/url(\?[^#]*)/i;
/** FeedBurner serves enclosures as `/~r/<feed>/~5/<token>/<file>`, on whichever host. */
const TRACKED_FILE = "/~5/";

/** FeedBurner's original URLs, in place of its tracking ones. It must run after all that add attachments. */
export const feedBurner: BuiltInExtension = {
  name: "feedBurner",
  namespaces: { feedburner: "http://rssnamespace.org/feedburner/ext/1.0" },
  roles: { text: "feedburner:origlink feedburner:origenclosurelink" },
  item(item, reading, draft) {
    const url = item.first("feedburner:origlink", asUrl, reading);
    if (url !== null) replaceUrl(draft, url);
    const originals = collect([], item.all("feedburner:origenclosurelink"), asUrl, reading);
    if (originals.length > 0) replaceEnclosures(draft, originals);
  },
};

/** The page behind the redirect that Google Alerts wraps each link in. */
export const googleAlerts: BuiltInExtension = {
  name: "googleAlerts",
  item(item, reading, draft) {
    const url = unwrap(draft.url ?? draft.permalink, item, reading);
    if (url !== null) replaceUrl(draft, url);
  },
};

/** `writtenUrl` stays as it is, and with it the item's id. */
function replaceUrl(draft: ItemDraft, url: string): void {
  const old = draft.url ?? draft.permalink;
  for (const link of draft.links) if (link.url === old) link.url = url;
  draft.url = url;
}

function unwrap(url: string | null, item: Element, reading: Reading): string | null {
  const query = url && GOOGLE_REDIRECT.exec(url)?.[1];
  if (!query) return null;
  // A plus sign here is part of the target, where a space could not be.
  const parameters = new URLSearchParams(query.replaceAll("+", "%2B"));
  const target = parameters.get("url") || parameters.get("q");
  const checked = target?.includes(":") ? reading.url(target, item) : null;
  return isWebUrl(checked) && isWebUrl(target) ? checked : null;
}

/** A tracking URL keeps the name of its file. Where no name matches, the originals stand for the enclosures in order. */
function replaceEnclosures(draft: ItemDraft, originals: string[]): void {
  const { attachments, extensions } = draft;
  const byFile = new Map(originals.map((url) => [fileOf(url), url]));
  const byName = (url: string) => (url.includes(TRACKED_FILE) ? byFile.get(fileOf(url)) : undefined);
  const tracked = attachments.filter(({ url }) => url.includes(TRACKED_FILE));
  const isNamed = byFile.size === originals.length && tracked.some(({ url }) => byName(url));
  const inOrder = isNamed ? [] : tracked.length > 0 ? tracked : attachments;
  const byPlace = new Map(inOrder.map(({ url }, index) => [keyOf(url), originals[index]]));
  const restore = (file: { url: string | null }) => {
    file.url &&= byPlace.get(keyOf(file.url)) ?? byName(file.url) ?? file.url;
  };
  attachments.forEach(restore);
  const { media } = extensions;
  if (media) for (const { renditions } of [media, ...media.groups]) renditions.forEach(restore);
  // A `media:content` that named the file by another URL is now a repeat.
  const unlisted = new Set(originals.map(keyOf));
  const restored = new Set(originals.map(keyOf));
  draft.attachments = attachments.filter(({ url }) => !restored.has(keyOf(url)) || unlisted.delete(keyOf(url)));
}

function fileOf(url: string): string {
  const [path = ""] = url.split(/[?#]/, 1);
  return keyOf(path.slice(path.lastIndexOf("/")));
}
