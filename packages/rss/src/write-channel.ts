import {
  type CheckedFeed,
  eitherAsHtml,
  encodeUrl,
  type Fields,
  isWebUrl,
  parsePerson,
  rssDate,
  textToHtml,
  untypedText,
} from "@moonfeed/core/internal";
import {
  ATOM_NAMES_IN_RSS,
  besidePage,
  feedLinks,
  writeAtomLinks,
  writeGenerator,
  writePeopleAsText,
} from "@moonfeed/extensions/internal";
import { isAbsoluteUrl } from "@moonfeed/html/internal";
import type { XmlWriter } from "@moonfeed/xmlmini/internal";
import { DAYS } from "./channel.ts";
import { writeCategories } from "./write-categories.ts";
import { writeAuthors, writeContributors } from "./write-people.ts";

/** Writes the channel's own elements, and Atom's for what RSS has none for. */
export function writeChannel(xml: XmlWriter, feed: CheckedFeed): void {
  const { fields, publishedAt, updatedAt } = feed;
  const title = feed.title ?? fields.missing("title", "an RSS channel needs one");
  const link = channelLink(feed);
  const details = fields.object("rss");
  xml.text("title", untypedText(title));
  xml.text("link", link);
  xml.text("description", eitherAsHtml(feed.description, feed.descriptionHtml) ?? textToHtml(title));
  xml.text("language", feed.language);
  xml.text("copyright", untypedText(feed.rights));
  writeEditors(xml, feed, details?.string("managingEditor") ?? null);
  writeContributors(xml, feed);
  xml.text("pubDate", rssDate(publishedAt));
  xml.text("lastBuildDate", rssDate(updatedAt));
  writeCategories(xml, feed);
  xml.text("generator", feed.generator);
  if ((feed.generatorUrl ?? feed.generatorVersion) !== null) writeGenerator(xml, "atom:generator", feed);
  // A time to live is at least a minute. With none, as with 0, readers may always fetch again.
  xml.text("ttl", feed.ttlMinutes || null);
  writeImage(xml, feed, details?.object("image") ?? null, link);
  if (details !== null) writeDetails(xml, details);
  xml.text(feed.id !== null && isUri(feed.id) ? "atom:id" : "dc:identifier", feed.id);
  xml.text("atom:icon", feed.icon);
  writeAtomLinks(xml, ATOM_NAMES_IN_RSS, besidePage(feedLinks(feed, "application/rss+xml"), feed.homePageUrl));
}

function isUri(id: string): boolean {
  return isAbsoluteUrl(id) && encodeUrl(id) === id;
}

function channelLink({ fields, homePageUrl, feedUrl, links, id }: CheckedFeed): string {
  const link =
    homePageUrl ??
    links.find(({ rel }) => rel === "alternate")?.url ??
    feedUrl ??
    (isWebUrl(id) ? encodeUrl(id) : null);
  return link ?? fields.missing("homePageUrl", "an RSS channel needs a link, and there is no feedUrl to stand in");
}

function writeEditors(xml: XmlWriter, { authors }: CheckedFeed, managingEditor: string | null): void {
  if (managingEditor === null) {
    writeAuthors(xml, "managingEditor", authors);
    return;
  }
  xml.text("managingEditor", managingEditor);
  const editor = parsePerson(managingEditor);
  const others = authors.filter(({ name, email }) => name !== editor?.name || email !== editor.email);
  writePeopleAsText(xml, "dc:creator", others);
}

/** An image requires a title and a link, which the spec expects to be the channel's. */
function writeImage(xml: XmlWriter, feed: CheckedFeed, image: Fields | null, channelLink: string): void {
  const url = feed.image ?? image?.url("url") ?? null;
  if (url === null) return;
  xml.open("image");
  xml.text("url", url);
  xml.text("title", untypedText(image?.string("title") ?? feed.title));
  xml.text("link", image?.url("link") ?? channelLink);
  if (image !== null) {
    xml.text("description", untypedText(image.string("description")));
    xml.text("width", image.count("width"));
    xml.text("height", image.count("height"));
  }
  xml.close();
}

function writeDetails(xml: XmlWriter, details: Fields): void {
  xml.text("webMaster", details.string("webMaster"));
  xml.text("docs", details.url("docs"));
  xml.text("rating", details.string("rating"));
  const cloud = details.object("cloud");
  if (cloud !== null) {
    // All five are required, and feeds that use HTTP POST leave the procedure empty.
    xml.empty("cloud", {
      domain: cloud.string("domain") ?? "",
      port: cloud.count("port") ?? "",
      path: cloud.string("path") ?? "",
      registerProcedure: cloud.string("registerProcedure") ?? "",
      protocol: cloud.string("protocol") ?? "",
    });
  }
  const input = details.object("textInput");
  if (input !== null) {
    xml.open("textInput");
    xml.text("title", untypedText(input.string("title")) ?? "");
    xml.text("description", untypedText(input.string("description")) ?? "");
    xml.text("name", input.string("name") ?? "");
    xml.text("link", input.url("link") ?? "");
    xml.close();
  }
  writeList(xml, "skipHours", "hour", details.list("skipHours", checkHour));
  writeList(xml, "skipDays", "day", details.list("skipDays", checkDay));
}

function checkHour(hours: Fields, index: number): number | null {
  const hour = hours.count(index);
  return hour === null || hour < 24 ? hour : hours.refuse("InvalidValue", index, "must be an hour from 0 to 23");
}

function checkDay(days: Fields, index: number): string | null {
  const day = days.string(index);
  return day === null || DAYS.includes(day)
    ? day
    : days.refuse("InvalidValue", index, 'must be a day, such as "Monday"');
}

function writeList(xml: XmlWriter, name: string, each: string, values: readonly (string | number)[]): void {
  if (values.length === 0) return;
  xml.open(name);
  for (const value of values) xml.text(each, value);
  xml.close();
}
