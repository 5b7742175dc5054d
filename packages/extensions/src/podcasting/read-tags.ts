import { asLabel, decimalNumber, type Reading, unreadable, urlIn } from "@moonfeed/core/internal";
import type {
  PlatformBlock,
  PodcastChat,
  PodcastLicense,
  PodcastLink,
  PodcastLocation,
  PodcastPerson,
  PodcastTxt,
  RemoteItem,
  SocialInteraction,
  UpdateFrequency,
} from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";
import { asCount, asFlag, lowerCase } from "../podcast/typed.ts";

/** A medium in the spec's letter case: lower, but for the `L` that marks a list. */
export function asMedium(text: string | null): string {
  return text?.toLowerCase().replace(/l$/, "L") ?? "podcast";
}

/** `podcast:person`. */
export function readPerson(person: Element, reading: Reading): PodcastPerson | null {
  const name = asLabel(person);
  if (name === null) return null;
  return {
    name,
    role: lowerCase(person, "role") ?? "host",
    group: lowerCase(person, "group") ?? "cast",
    url: urlIn(person, reading, "href"),
    avatar: urlIn(person, reading, "img"),
  };
}

/** `podcast:funding`, which has a `url`, or `podcast:contentLink`, which has an `href`. */
export function readLink(link: Element, reading: Reading): PodcastLink | null {
  const url = urlIn(link, reading, "url") ?? urlIn(link, reading, "href");
  return url === null ? null : { url, title: asLabel(link) };
}

/** `podcast:location`. */
export function readLocation(location: Element, reading: Reading): PodcastLocation | null {
  const name = asLabel(location);
  const geo = location.attribute("geo");
  const osm = location.attribute("osm");
  const country = location.attribute("country");
  if (!(name || geo || osm || country)) return null;
  // RFC 5870: an altitude and parameters may follow.
  const [latitude = null, longitude = null] =
    geo
      ?.replace(/^geo:|\s/gi, "")
      .split(/[,;?]/, 2)
      .map(decimalNumber) ?? [];
  const isPoint = Math.abs(latitude ?? 91) <= 90 && Math.abs(longitude ?? 181) <= 180;
  return {
    name,
    rel: lowerCase(location, "rel") ?? "subject",
    geo,
    latitude: isPoint ? latitude : unreadable(location, reading, "a geo URI", geo),
    longitude: isPoint ? longitude : null,
    osm,
    country,
  };
}

/** `podcast:license`. */
export function readLicense(license: Element, reading: Reading): PodcastLicense | null {
  const name = asLabel(license);
  const url = urlIn(license, reading, "url");
  return name || url ? { name, url } : null;
}

/** `podcast:socialInteract`. Its first draft had the URL as the element's text. */
export function readSocialInteraction(social: Element, reading: Reading): SocialInteraction | null {
  const protocol = lowerCase(social, "protocol");
  const url = reading.url(social.attribute("uri") ?? social.value(), social);
  if (!(protocol || url)) return null;
  return {
    protocol,
    url,
    accountId: social.attribute("accountid"),
    accountUrl: urlIn(social, reading, "accounturl"),
    priority: asCount(social, reading, "priority"),
  };
}

/** `podcast:chat`. */
export function readChat(chat: Element): PodcastChat | null {
  const server = chat.attribute("server");
  const space = chat.attribute("space");
  if (!(server || space)) return null;
  return { server, protocol: lowerCase(chat, "protocol"), accountId: chat.attribute("accountid"), space };
}

/** `podcast:txt`. */
export function readTxt(txt: Element): PodcastTxt | null {
  const value = txt.value();
  return value === null ? null : { value, purpose: txt.attribute("purpose") };
}

/** `podcast:block`. */
export function readBlock(element: Element, reading: Reading): PlatformBlock | null {
  const block = asFlag(element, reading);
  return block === null ? null : { platform: lowerCase(element, "id"), block };
}

/** `podcast:remoteItem`. */
export function readRemoteItem(remote: Element, reading: Reading): RemoteItem | null {
  const feedGuid = remote.attribute("feedguid");
  const feedUrl = urlIn(remote, reading, "feedurl");
  const itemGuid = remote.attribute("itemguid");
  if (!(feedGuid || feedUrl || itemGuid)) return null;
  return {
    feedGuid,
    feedUrl,
    itemGuid,
    medium: asMedium(remote.attribute("medium")),
    title: remote.attribute("title"),
    rel: remote.attribute("rel"),
  };
}

/** `podcast:updateFrequency`. */
export function readUpdateFrequency(frequency: Element, reading: Reading): UpdateFrequency | null {
  const description = asLabel(frequency);
  if (description === null && frequency.attributes.length === 0) return null;
  return {
    description,
    rrule: frequency.attribute("rrule"),
    startsAt: reading.date(frequency.attribute("dtstart"), frequency),
    complete: asFlag(frequency, reading, "complete", false),
  };
}
