import type { Fields } from "@moonfeed/core/internal";
import { decimalText, type XmlWriter } from "@moonfeed/xmlmini/internal";

/** Writes the Podcasting 2.0 tags that podcasts and episodes both have. */
export function writeSharedTags(xml: XmlWriter, podcast: Fields): void {
  for (const person of podcast.objects("persons")) {
    xml.text("podcast:person", person.requiredString("name"), {
      role: person.string("role"),
      group: unlessDefault(person.string("group"), "cast"),
      href: person.url("url"),
      img: person.url("avatar"),
    });
  }
  writeLinks(xml, "podcast:funding", "url", podcast.objects("funding"));
  for (const location of podcast.objects("locations")) writeLocation(xml, location);
  const license = podcast.object("license");
  if (license !== null) xml.text("podcast:license", license.string("name") ?? "", { url: license.url("url") });
  for (const value of podcast.objects("values")) writeValue(xml, value);
  for (const image of podcast.objects("images")) writeImage(xml, image);
  for (const post of podcast.objects("socialInteractions")) {
    xml.empty("podcast:socialInteract", {
      protocol: post.string("protocol"),
      uri: post.url("url"),
      accountId: post.string("accountId"),
      accountUrl: post.url("accountUrl"),
      priority: post.number("priority"),
    });
  }
  const chat = podcast.object("chat");
  if (chat !== null) {
    xml.empty("podcast:chat", {
      server: chat.string("server"),
      protocol: chat.string("protocol"),
      accountId: chat.string("accountId"),
      space: chat.string("space"),
    });
  }
  for (const txt of podcast.objects("txt"))
    xml.text("podcast:txt", txt.requiredString("value"), { purpose: txt.string("purpose") });
}

/** Writes each link as an element with its title as text and its URL in this attribute. */
export function writeLinks(xml: XmlWriter, name: string, attribute: string, links: readonly Fields[]): void {
  for (const link of links) {
    const url = link.requiredUrl("url");
    if (url !== null) xml.text(name, link.string("title") ?? "", { [attribute]: url });
  }
}

/** Writes a `podcast:remoteItem`. */
export function writeRemoteItem(xml: XmlWriter, remote: Fields): void {
  xml.empty("podcast:remoteItem", {
    feedGuid: remote.string("feedGuid"),
    feedUrl: remote.url("feedUrl"),
    itemGuid: remote.string("itemGuid"),
    medium: unlessDefault(remote.string("medium"), "podcast"),
    title: remote.string("title"),
    rel: remote.string("rel"),
  });
}

/** `null` for the value that the spec assumes where none is written. */
export function unlessDefault<Value>(value: Value | null, assumed: Value): Value | null {
  return value === assumed ? null : value;
}

function writeLocation(xml: XmlWriter, location: Fields): void {
  const [latitude, longitude] = [location.number("latitude"), location.number("longitude")];
  const point =
    latitude === null || longitude === null ? null : `geo:${decimalText(latitude)},${decimalText(longitude)}`;
  xml.text("podcast:location", location.string("name") ?? "", {
    rel: unlessDefault(location.string("rel"), "subject"),
    geo: location.string("geo") ?? point,
    osm: location.string("osm"),
    country: location.string("country"),
  });
}

function writeImage(xml: XmlWriter, image: Fields): void {
  const href = image.requiredUrl("url");
  if (href === null) return;
  xml.empty("podcast:image", {
    href,
    type: image.string("mimeType"),
    alt: image.string("alt"),
    "aspect-ratio": image.string("aspectRatio"),
    width: image.amount("width"),
    height: image.amount("height"),
    purpose: image.strings("purposes").join(" ") || null,
  });
}

function writeValue(xml: XmlWriter, value: Fields): void {
  xml.open("podcast:value", {
    type: value.string("type"),
    method: value.string("method"),
    suggested: value.amount("suggested"),
  });
  writeRecipients(xml, value);
  for (const split of value.objects("timeSplits")) {
    xml.open("podcast:valueTimeSplit", {
      startTime: split.amount("startInSeconds"),
      duration: split.amount("durationInSeconds"),
      remoteStartTime: unlessDefault(split.amount("remoteStartInSeconds"), 0),
      remotePercentage: unlessDefault(split.amount("remotePercentage"), 100),
    });
    const remote = split.object("remoteItem");
    if (remote !== null) writeRemoteItem(xml, remote);
    writeRecipients(xml, split);
    xml.close();
  }
  xml.close();
}

function writeRecipients(xml: XmlWriter, holder: Fields): void {
  for (const recipient of holder.objects("recipients")) {
    xml.empty("podcast:valueRecipient", {
      name: recipient.string("name"),
      type: recipient.string("type"),
      address: recipient.string("address"),
      split: recipient.amount("split"),
      fee: recipient.boolean("isFee") || null,
      customKey: recipient.string("customKey"),
      customValue: recipient.string("customValue"),
    });
  }
}
