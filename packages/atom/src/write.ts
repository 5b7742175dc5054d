import {
  addNew,
  atomDate,
  type CheckedCommon,
  type CheckedFeed,
  type CheckedItem,
  categoriesToWrite,
  checkFeed,
  type Fields,
  itemIdWriter,
  itemNamespacesWriter,
  keyOf,
  type NamespaceWriter,
  person,
  runItemWriter,
  runWriter,
  siteOf,
  stylesheetsToWrite,
  tableWriter,
  type WriteItemOptions,
  type WriteOptions,
  type WriteSettings,
  xmlWriterFor,
} from "@moonfeed/core/internal";
import {
  ATOM_NAMES,
  ATOM_NAMESPACES,
  builtInWriters,
  enclosuresOf,
  expectMarkup,
  feedLinks,
  hadElement,
  issuedWriter,
  itemLinks,
  keepsElement,
  syndicationWriterForAtom,
  unknownElementsWriter,
  withLink,
  withPage,
  writeAtomLinks,
  writeAtomPeople,
  writeGenerator,
  writerClassFor,
} from "@moonfeed/extensions/internal";
import { isAbsoluteUrl } from "@moonfeed/html/internal";
import type { DateTime, Link, Person, WritableFeed, WritableItem } from "@moonfeed/model";
import type { XmlWriter } from "@moonfeed/xmlmini/internal";
import { iriMaker } from "./iri.ts";

const HTML = { type: "html" };
const OWN_NAMES = {
  feed: /^(?:feed|entry|id|title|subtitle|rights|generator|icon|logo|updated|link|category|author|contributor)$/i,
  item: /^(?:feed|entry|id|title|summary|content|rights|published|updated|link|category|author|contributor|source)$/i,
};

/** Writes a feed as Atom 1.0. */
export function writeAtom(input: WritableFeed, options?: WriteOptions): string {
  return runWriter(options, (settings) => writeDocument(checkFeed(input), settings));
}

function writeDocument(feed: CheckedFeed, settings: WriteSettings): string {
  const writers = namespaceWriters(settings);
  const xml = xmlWriterFor(settings, writers, writerClassFor(feed, feed.items));
  expectMarkup(xml, feed, "atom");
  const updated = atomDate(feed.updatedAt ?? latestDate(feed) ?? now(settings));
  xml.open("feed", { xmlns: ATOM_NAMESPACES[0], "xml:lang": feed.language });
  writeFeedElements(xml, feed, updated);
  const writeContents = entryWriter(xml, feed, writers, updated);
  const writeOtherContents = entryWriter(xml, feed, writers, updated);
  for (const writer of writers) writer.feed?.(xml, feed, writeOtherContents);
  for (const item of feed.items) {
    expectMarkup(xml, item, "atom");
    xml.open("entry", item.language === null ? undefined : { "xml:lang": item.language });
    writeContents(item);
    xml.close();
  }
  return xml.toDocument(stylesheetsToWrite(settings.stylesheet, feed.stylesheets));
}

/** Writes one Atom `entry`, which declares the namespaces that it uses. */
export function writeAtomEntry(input: WritableItem, options?: WriteItemOptions): string {
  return runItemWriter(input, options, writeLoneItem);
}

function writeLoneItem(item: CheckedItem, settings: WriteSettings, feed: CheckedFeed): string {
  const writers = namespaceWriters(settings);
  const xml = xmlWriterFor(settings, writers, writerClassFor(item));
  expectMarkup(xml, item, "atom");
  if (!hasAuthor(item) && !hasAuthor(feed)) item.authors = standInAuthors(feed);
  xml.open("entry", { xmlns: ATOM_NAMESPACES[0], "xml:lang": item.language });
  entryWriter(xml, feed, writers, atomDate(feed.updatedAt ?? feed.publishedAt ?? now(settings)))(item);
  return xml.toElement();
}

function namespaceWriters({ namespaces }: WriteSettings): NamespaceWriter[] {
  return [
    issuedWriter,
    syndicationWriterForAtom(),
    ...builtInWriters(ATOM_NAMES),
    ...namespaces.map(tableWriter),
    unknownElementsWriter(ATOM_NAMESPACES[0], OWN_NAMES),
  ];
}

/** Returns a function that writes what is inside each entry of one list, in which ids are unique. */
function entryWriter(xml: XmlWriter, feed: CheckedFeed, writers: NamespaceWriter[], feedUpdated: string) {
  const writeNamespaces = itemNamespacesWriter(xml, feed, writers);
  const idOf = itemIdWriter(iriMaker(siteOf(feed)), feed.items);
  return (item: CheckedItem): void => {
    writeEntryElements(xml, item, idOf(item), feedUpdated);
    writeNamespaces(item);
  };
}

function writeFeedElements(xml: XmlWriter, feed: CheckedFeed, updated: string): void {
  const toIri = iriMaker(siteOf(feed));
  const { fields, homePageUrl } = feed;
  xml.text("title", feed.title ?? fields.missing("title", "an Atom feed needs one"));
  writeText(xml, "subtitle", feed.description, feed.descriptionHtml);
  const id = feed.id ?? fields.unencodedUrl("feedUrl") ?? selfLink(fields) ?? fields.unencodedUrl("homePageUrl");
  xml.text(
    "id",
    toIri(id ?? fields.missing("id", "an Atom feed needs one, or a feedUrl or homePageUrl to derive it from")),
  );
  writeAtomLinks(
    xml,
    ATOM_NAMES,
    oneOfEachAlternate(withPage(feedLinks(feed, "application/atom+xml"), homePageUrl), homePageUrl),
  );
  xml.text("updated", updated);
  // Every entry needs an author, its own or the feed's (RFC 4287, section 4.1.1).
  if (!hasAuthor(feed) && !feed.items.every(hasAuthor)) feed.authors = standInAuthors(feed);
  writeCommon(xml, feed);
  writeGenerator(xml, "generator", feed);
  xml.text("icon", feed.icon);
  xml.text("logo", feed.image);
}

function writeEntryElements(xml: XmlWriter, item: CheckedItem, id: string, feedUpdated: string): void {
  const { publishedAt, updatedAt, source } = item;
  const published = atomDate(publishedAt);
  const links = withPage(withLink(itemLinks(item), item.commentsUrl, "replies", "text/html"), item.url);
  const hasBody = (item.contentHtml ?? item.contentText) !== null;
  const remoteBody = hasBody ? undefined : links.find(({ rel }) => rel === "content");
  // The element is required, but it may be empty.
  xml.text("title", item.title ?? "");
  xml.text("id", id);
  writeAtomLinks(
    xml,
    ATOM_NAMES,
    oneOfEachAlternate(remoteBody ? links.filter((each) => each !== remoteBody) : links, item.url),
  );
  for (const { url, mimeType, sizeInBytes, title } of enclosuresOf(item)) {
    xml.empty("link", { rel: "enclosure", type: mimeType, href: url, length: sizeInBytes, title });
  }
  xml.text("published", published);
  xml.text("updated", updatedAt === null ? (published ?? feedUpdated) : atomDate(updatedAt));
  writeCommon(xml, item);
  if (source !== null || hadElement(xml, "source")) writeSource(xml, source);
  if (remoteBody) {
    // Content that stands elsewhere needs a summary (section 4.1.2).
    writeText(xml, "summary", item.summary ?? "", item.summaryHtml);
    xml.empty("content", {
      src: remoteBody.url,
      type: remoteBody.mimeType?.includes("/") ? remoteBody.mimeType : null,
    });
    return;
  }
  writeText(xml, "summary", item.summary, item.summaryHtml);
  // An entry with no alternate link must have content (section 4.1.2).
  const noContent = links.some(({ rel }) => rel === "alternate") ? null : "";
  writeText(xml, "content", item.contentText ?? noContent, item.contentHtml);
}

/** The model has only a title and a URL. What was kept of the element says more, such as what each link is. */
function writeSource(xml: XmlWriter, source: CheckedItem["source"]): void {
  xml.open("source");
  if (!keepsElement(xml, "title")) xml.text("title", source?.title);
  if (!keepsElement(xml, "link")) writeAtomLinks(xml, ATOM_NAMES, withLink([], source?.url ?? null, "self", null));
  xml.close();
}

/** Atom allows one alternate link of each type and language (sections 4.1.1 and 4.1.2). That to the `page` goes first. */
function oneOfEachAlternate(links: readonly Link[], page: string | null): readonly Link[] {
  if (links.length < 2) return links;
  const kindOf = ({ mimeType, language }: Link) => `${mimeType} ${language}`;
  const toPage = links.find(({ rel, url }) => rel === "alternate" && url === page);
  const taken = new Set(toPage ? [keyOf(kindOf(toPage))] : []);
  return links.filter((each) => each === toPage || each.rel !== "alternate" || addNew(taken, kindOf(each)));
}

/** The address of the feed's self link, not encoded. */
function selfLink(feed: Fields): string | null {
  return (
    feed
      .objects("links")
      .find(({ data }) => data.rel === "self")
      ?.unencodedUrl("url") ?? null
  );
}

function writeCommon(xml: XmlWriter, common: CheckedCommon): void {
  writeAtomPeople(xml, ATOM_NAMES, "author", common.authors);
  writeAtomPeople(xml, ATOM_NAMES, "contributor", common.contributors);
  for (const { name, domain, label } of categoriesToWrite(common))
    xml.empty("category", { term: name, scheme: schemeOf(domain), label });
  xml.text("rights", common.rights);
}

/** A scheme is an IRI (section 4.2.2.2), where RSS's domain may be any word. */
function schemeOf(domain: string | null): string | null {
  return domain !== null && isAbsoluteUrl(domain) && !/[\s"<>\\^`{|}]/.test(domain) ? domain : null;
}

function writeText(xml: XmlWriter, name: string, text: string | null, html: string | null): void {
  if (html === null) xml.text(name, text);
  else xml.cdata(name, html, HTML);
}

function hasAuthor({ authors }: CheckedCommon): boolean {
  return authors.some(({ name, email, url }) => (name ?? email ?? url) !== null);
}

function standInAuthors({ podcast, title }: CheckedFeed): Person[] {
  const author = person(podcast?.string("author") ?? title);
  return author === null ? [] : [author];
}

function latestDate({ publishedAt, items }: CheckedFeed): DateTime | null {
  let latest = publishedAt;
  for (const item of items) {
    const date = item.updatedAt ?? item.publishedAt;
    if (date !== null && (latest === null || date.unixSeconds > latest.unixSeconds)) latest = date;
  }
  return latest;
}

function now(settings: WriteSettings): DateTime {
  return settings.now ?? { raw: "", unixSeconds: Math.floor(Date.now() / 1000) };
}
