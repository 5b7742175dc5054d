import {
  addCategory,
  asHtml,
  asLabel,
  asLoose,
  asPerson,
  asPlain,
  asUntyped,
  asUrl,
  collect,
  type Draft,
  type ItemDraft,
  isWebUrl,
  person,
  type Reading,
  type Text,
  textOf,
  type Written,
  wholeNumber,
} from "@moonfeed/core/internal";
import type { Attachment, Person, Source } from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";

/** Reads an item's own elements, and the Atom names that publishers use in RSS without a namespace. */
export function readItem(item: Element, reading: Reading, draft: ItemDraft): void {
  const guid = item.first("guid", asPlain);
  const link = item.first("link", writtenLink);

  draft.guid = guid?.value ?? item.attribute("rdf:about");
  draft.writtenUrl = link?.value ?? null;
  draft.url = link && reading.url(link.value, link.at);
  draft.permalink = guid && permalink(guid, reading);
  draft.isPermaLink = guid && draft.permalink !== null;
  draft.title = item.first("title", asLoose);
  draft.summary = item.first("description", asHtml) ?? item.first("summary", asUntyped);
  draft.contentHtml = item.first("content", asLastBody);
  draft.published = item.first("pubdate", asPlain) ?? item.first("published", asPlain);
  draft.updated =
    item.first("updated", asPlain) ?? item.first("modified", asPlain) ?? item.first("lastbuilddate", asPlain);
  draft.commentsUrl = item.first("comments", asCommentsUrl, reading);
  draft.image = item.first("image", asImageUrl, reading);
  draft.language = item.text("language") ?? item.attribute("xml:lang");
  draft.rights = item.first("copyright", asLoose);
  draft.source = item.first("source", readSource, reading);
  collect(draft.authors, item.all("author"), asAuthor, reading);
  readCategories(item, draft);
  collect(draft.attachments, item.all("enclosure"), readEnclosure, reading);
  collect(draft.attachments, item.all("enc:enclosure"), readRdfEnclosure, reading);
}

/** The categories of a channel or an item. */
export function readCategories(parent: Element, draft: Draft): void {
  for (const category of parent.all("category")) addCategory(draft, asLabel(category), category.attribute("domain"));
}

/** A link's text, or the `href` of one that is written as in Atom. */
export function writtenLink(link: Element): Written | null {
  const isAlternate = (link.attribute("rel") ?? "alternate") === "alternate";
  return textOf(link.value() ?? (isAlternate ? link.attribute("href") : null), "plain", link);
}

/** An author as RSS writes one, or with children as in Atom. */
export function asAuthor(author: Element, reading: Reading): Person | null {
  return person(author.text("name"), author.text("email"), author.first("uri", asUrl, reading)) ?? asPerson(author);
}

/** A bare `content` is the body if nothing else is, unless it holds fields and no HTML. */
function asLastBody(content: Element): Text | null {
  if (["content:encoded", "xhtml:body", "atom:content"].some((key) => content.parent?.child(key))) return null;
  return content.children.length === 0 || asUntyped(content)?.type === "html" ? asHtml(content) : null;
}

/** A guid is a URL unless it says otherwise, but many that keep quiet are not. */
function permalink({ value, at }: Written, reading: Reading): string | null {
  if (!isWebUrl(value) || /^(?:false|no|0)$/i.test((at as Element).attribute("ispermalink") ?? "")) return null;
  return reading.url(value, at);
}

/** Some feeds put the number of comments here. */
function asCommentsUrl(comments: Element, reading: Reading): string | null {
  return wholeNumber(comments.value()) === null ? asUrl(comments, reading) : null;
}

function asImageUrl(image: Element, reading: Reading): string | null {
  const url = image.children.length > 0 ? image.text("url") : (image.value() ?? image.attribute("url"));
  return reading.url(url ?? image.attribute("href"), image);
}

function readSource(source: Element, reading: Reading): Source | null {
  const title = asLabel(source);
  const url = reading.url(source.attribute("url"), source);
  return title === null && url === null ? null : { title, url };
}

function readEnclosure(enclosure: Element, reading: Reading): Attachment | null {
  const url = enclosure.attribute("url");
  const type = enclosure.attribute("type");
  const length = wholeNumber(enclosure.attribute("length"));
  if (url === null || type === null || length === null) {
    const missing = url === null ? "url" : type === null ? "type" : "length in whole bytes";
    reading.report("InvalidEnclosure", `The enclosure has no ${missing}`, enclosure);
  }
  return attachment(reading.url(url ?? enclosure.attribute("href") ?? enclosure.value(), enclosure), type, length);
}

/** RSS 1.0's enclosure module. */
function readRdfEnclosure(enclosure: Element, reading: Reading): Attachment | null {
  const either = (name: string, bare: string) => enclosure.attribute(name) ?? enclosure.attribute(bare);
  const url = reading.url(either("rdf:resource", "resource") ?? either("enc:url", "url"), enclosure);
  return attachment(url, either("enc:type", "type"), wholeNumber(either("enc:length", "length")));
}

function attachment(url: string | null, mimeType: string | null, length: number | null): Attachment | null {
  return url === null ? null : { url, mimeType, title: null, sizeInBytes: length || null, durationInSeconds: null };
}
