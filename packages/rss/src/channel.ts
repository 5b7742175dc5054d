import {
  asHtml,
  asLabel,
  asLoose,
  asPerson,
  asPlain,
  asUrl,
  collect,
  type FeedDraft,
  type Reading,
  unreadable,
  wholeNumber,
} from "@moonfeed/core/internal";
import { asCount } from "@moonfeed/extensions/internal";
import type { RssCloud, RssImage, RssTextInput } from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";
import { asAuthor, readCategory, writtenLink } from "./item.ts";

/** The days as `skipDays` spells them. */
export const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** Reads the channel's own elements. */
export function readChannel(channel: Element, reading: Reading, draft: FeedDraft): void {
  // In RDF the image and the text input stand beside the channel, which only refers to them.
  const beside = channel.parent;
  const image = channel.first("image", readImage, reading) ?? beside?.first("image", readImage, reading) ?? null;
  const link = channel.first("link", writtenLink);

  draft.guid = channel.attribute("rdf:about");
  draft.title = channel.first("title", asLoose);
  draft.summary = channel.first("description", asHtml);
  draft.url = link && reading.url(link.value, link.at);
  draft.image = image?.url ?? null;
  draft.language = channel.text("language") ?? channel.attribute("xml:lang") ?? beside?.attribute("xml:lang") ?? null;
  draft.rights = channel.first("copyright", asLoose);
  draft.published = channel.first("pubdate", asPlain);
  draft.updated = channel.first("lastbuilddate", asPlain);
  draft.fallbackUpdated = draft.published;
  draft.generator = channel.text("generator");
  draft.ttlMinutes = channel.first("ttl", asCount, reading);
  collect(draft.authors, channel.all("managingeditor"), asPerson, reading);
  if (draft.authors.length === 0) collect(draft.authors, channel.all("author"), asAuthor, reading);
  for (const category of channel.all("category")) readCategory(category, draft);
  draft.rss = {
    docs: channel.first("docs", asUrl, reading),
    managingEditor: channel.text("managingeditor"),
    webMaster: channel.text("webmaster"),
    rating: channel.text("rating"),
    cloud: channel.first("cloud", readCloud),
    skipHours: [...new Set(collect([], channel.child("skiphours")?.all("hour") ?? [], asHour, reading))],
    skipDays: [...new Set(collect([], channel.child("skipdays")?.all("day") ?? [], asDay, reading))],
    textInput:
      channel.first("textinput", readTextInput, reading) ?? beside?.first("textinput", readTextInput, reading) ?? null,
    image,
  };
}

function readImage(image: Element, reading: Reading): RssImage | null {
  const bareUrl = image.children.length === 0 ? (image.value() ?? image.attribute("url")) : null;
  return unlessBlank({
    url: image.first("url", asUrl, reading) ?? reading.url(bareUrl ?? image.attribute("rdf:about"), image),
    title: image.first("title", asLabel),
    link: image.first("link", asUrl, reading),
    description: image.first("description", asLabel),
    width: image.first("width", asCount, reading),
    height: image.first("height", asCount, reading),
  });
}

function readTextInput(input: Element, reading: Reading): RssTextInput | null {
  return unlessBlank({
    title: input.first("title", asLabel),
    description: input.first("description", asLabel),
    name: input.text("name"),
    link: input.first("link", asUrl, reading),
  });
}

function readCloud(cloud: Element): RssCloud | null {
  return unlessBlank({
    domain: cloud.attribute("domain"),
    port: wholeNumber(cloud.attribute("port")),
    path: cloud.attribute("path"),
    registerProcedure: cloud.attribute("registerprocedure"),
    protocol: cloud.attribute("protocol"),
  });
}

function unlessBlank<Details extends object>(details: Details): Details | null {
  return Object.values(details).some((value) => value !== null) ? details : null;
}

/** RSS 0.91 counts hours from 1 to 24, and RSS 2.0 from 0 to 23. */
function asHour(element: Element, reading: Reading): number | null {
  const hour = wholeNumber(element.value());
  return hour !== null && hour <= 24 ? hour % 24 : unreadable(element, reading, "an hour from 0 to 23");
}

function asDay(element: Element, reading: Reading): string | null {
  const written = element.value()?.toLowerCase() ?? "";
  const day = DAYS.find((name) => written.length >= 3 && name.toLowerCase().startsWith(written));
  return day ?? unreadable(element, reading, "a day of the week");
}
