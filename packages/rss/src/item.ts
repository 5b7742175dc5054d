import {
  add,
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

const DENIAL = /^(?:false|no|0)$/i;

/** Reads an item's own elements (RSS 2.0, "Elements of <item>"). Of a repeated one, the first with a value counts. */
export function readItem(item: Element, reading: Reading, draft: ItemDraft): void {
  let hasOthers = item.firstAttribute !== null;
  for (const child of item.children) {
    // A marked child is in an extension's namespace.
    if (child.term.marks !== 0) continue;
    switch (child.term.key) {
      case "title":
        draft.title ??= asLoose(child.take());
        break;
      case "link":
        if (draft.writtenUrl === null) readLink(child.take(), reading, draft);
        break;
      case "description":
        draft.summary ??= asHtml(child.take());
        break;
      case "guid":
        if (draft.guid === null) readGuid(child.take(), reading, draft);
        break;
      case "pubdate":
        draft.published ??= asPlain(child.take());
        break;
      case "category":
        readCategory(child.take(), draft);
        break;
      case "enclosure":
        add(draft.attachments, readEnclosure(child.take(), reading));
        break;
      case "author":
        add(draft.authors, asAuthor(child.take(), reading));
        break;
      case "comments":
        draft.commentsUrl ??= asCommentsUrl(child.take(), reading);
        break;
      case "source":
        draft.source ??= readSource(child.take(), reading);
        break;
      default:
        hasOthers = true;
    }
  }
  if (hasOthers) readOthers(item, reading, draft);
}

/** What RSS 1.0 adds, and the names from Atom and from the channel that publishers use in an item. */
function readOthers(item: Element, reading: Reading, draft: ItemDraft): void {
  draft.guid ??= item.attribute("rdf:about");
  draft.summary ??= item.first("summary", asUntyped);
  draft.contentHtml = item.first("content", asLastBody);
  draft.published ??= item.first("published", asPlain);
  draft.updated =
    item.first("updated", asPlain) ?? item.first("modified", asPlain) ?? item.first("lastbuilddate", asPlain);
  draft.image = item.first("image", asImageUrl, reading);
  draft.language = item.text("language") ?? item.attribute("xml:lang");
  draft.rights = item.first("copyright", asLoose);
  collect(draft.attachments, item.all("enc:enclosure"), readRdfEnclosure, reading);
}

/** A category of a channel or an item. */
export function readCategory(category: Element, draft: Draft): void {
  addCategory(draft, asLabel(category), category.attribute("domain"));
}

function readLink(link: Element, reading: Reading, draft: ItemDraft): void {
  const url = link.firstAttribute === null ? link.webUrl() : null;
  draft.writtenUrl = url ?? writtenLink(link)?.value ?? null;
  draft.url = url ?? reading.url(draft.writtenUrl, link);
}

/** A link's text, or the `href` of one that is written as in Atom. */
export function writtenLink(link: Element): Written | null {
  const isAlternate = (link.attribute("rel") ?? "alternate") === "alternate";
  return textOf(link.value() ?? (isAlternate ? link.attribute("href") : null), "plain", link);
}

/** An author as RSS writes one, or with children as in Atom. */
export function asAuthor(author: Element, reading: Reading): Person | null {
  if (author.children.length === 0) return asPerson(author);
  return person(author.text("name"), author.text("email"), author.first("uri", asUrl, reading)) ?? asPerson(author);
}

/** A bare `content` is the body if nothing else is, unless it holds fields and no HTML. */
function asLastBody(content: Element): Text | null {
  if (["content:encoded", "xhtml:body", "atom:content"].some((key) => content.parent?.child(key))) return null;
  return content.children.length === 0 || asUntyped(content)?.type === "html" ? asHtml(content) : null;
}

/** A guid is a URL unless it says otherwise, but many that keep quiet are not. */
function readGuid(guid: Element, reading: Reading, draft: ItemDraft): void {
  const url = guid.webUrl();
  draft.guid = url ?? guid.value();
  if (draft.guid === null) return;
  const isUrl = url !== null || isWebUrl(draft.guid);
  if (isUrl && !DENIAL.test(guid.attribute("ispermalink") ?? ""))
    draft.permalink = url ?? reading.url(draft.guid, guid);
  draft.isPermaLink = draft.permalink !== null;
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
  const webUrl = enclosure.webUrl("url");
  const url = webUrl ?? enclosure.attribute("url");
  const type = enclosure.attribute("type");
  const length = wholeNumber(enclosure.attribute("length"));
  if (url === null || type === null || length === null) {
    const missing = url === null ? "url" : type === null ? "type" : "length in whole bytes";
    reading.report("InvalidEnclosure", `The enclosure has no ${missing}`, enclosure);
  }
  return attachment(
    webUrl ?? reading.url(url ?? enclosure.attribute("href") ?? enclosure.value(), enclosure),
    type,
    length,
  );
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
