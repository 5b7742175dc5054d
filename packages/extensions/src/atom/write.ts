import type { CheckedFeed, CheckedItem } from "@moonfeed/core/internal";
import { atomDate, link } from "@moonfeed/core/internal";
import type { Link, Person } from "@moonfeed/model";
import type { XmlWriter } from "@moonfeed/xmlmini/internal";

/** The names of Atom's elements in one kind of document. */
export type AtomNames = Readonly<Record<"link" | "name" | "email" | "uri", string>>;

/** Atom's names in an Atom feed. */
export const ATOM_NAMES: AtomNames = { link: "link", name: "name", email: "email", uri: "uri" };

/** Atom's names inside RSS. */
export const ATOM_NAMES_IN_RSS: AtomNames = {
  link: "atom:link",
  name: "atom:name",
  email: "atom:email",
  uri: "atom:uri",
};

/** Writes each person as an element of this name. Atom requires a name, so the address stands in for one. */
export function writeAtomPeople(xml: XmlWriter, names: AtomNames, element: string, people: readonly Person[]): void {
  for (const { name, email, url } of people) {
    if ((name ?? email ?? url) === null) continue;
    xml.open(element);
    xml.text(names.name, name ?? email ?? url);
    xml.text(names.email, email);
    xml.text(names.uri, url);
    xml.close();
  }
}

/** Writes a feed's generator as an element of this name, which must have text. */
export function writeGenerator(xml: XmlWriter, element: string, feed: CheckedFeed): void {
  const { generator, generatorUrl: uri, generatorVersion: version } = feed;
  xml.text(element, generator ?? uri, { uri, version });
}

/** Writes links. */
export function writeAtomLinks(xml: XmlWriter, names: AtomNames, links: readonly Link[]): void {
  for (const { url, rel, mimeType, title, language, replyCount, repliedAt } of links) {
    const attributes = { rel, type: mimeType, href: url, hreflang: language, title };
    if (rel !== "replies") xml.empty(names.link, attributes);
    else xml.empty(names.link, { ...attributes, "thr:count": replyCount, "thr:updated": atomDate(repliedAt) });
  }
}

/** A feed's links, with its own URL among them, as a document of this type. */
export function feedLinks({ links, feedUrl }: CheckedFeed, mimeType: string): readonly Link[] {
  if (feedUrl === null) return links;
  const isSelf = ({ rel, url }: Link) => rel === "self" && url === feedUrl;
  if (links.some(isSelf) && isSelf(links.find(({ rel }) => rel === "self") as Link)) return links;
  return [link(feedUrl, "self", mimeType), ...links.filter(({ rel }) => rel !== "self")];
}

/** An item's links, with the page that it is about among them. */
export function itemLinks({ links, externalUrl }: CheckedItem): readonly Link[] {
  return withLink(links, externalUrl, "related", null);
}

/** These links, and in front a new one, unless it is among them. */
export function withLink(
  links: readonly Link[],
  url: string | null,
  rel: string,
  type: string | null,
): readonly Link[] {
  if (url === null || links.some((each) => each.rel === rel && each.url === url)) return links;
  return [link(url, rel, type), ...links];
}

/** These links, with the page at `url` as the alternate one. A parsed link to what was the page before gives way. */
export function withPage(links: readonly Link[], url: string | null): readonly Link[] {
  if (url === null || links.some((each) => isLinkToPage(each, url))) return links;
  const isRival = ({ rel, mimeType, language }: Link) =>
    rel === "alternate" && language === null && (mimeType ?? "text/html") === "text/html";
  return [link(url, "alternate", "text/html"), ...links.filter((each) => !isRival(each))];
}

/** As {@link withPage}, less the page's own link unless it says more: for a format that has another place for it. */
export function besidePage(links: readonly Link[], url: string | null): readonly Link[] {
  if (links.length === 0) return links;
  return withPage(links, url).filter((each) => !isLinkToPage(each, url) || (each.title ?? each.language) !== null);
}

function isLinkToPage({ rel, url }: Link, page: string | null): boolean {
  return rel === "alternate" && url === page;
}
