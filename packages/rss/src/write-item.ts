import {
  atomDate,
  type CheckedItem,
  eitherAsHtml,
  isWebUrl,
  mediaTypeOf,
  rssDate,
  untypedText,
} from "@moonfeed/core/internal";
import {
  ATOM_NAMES_IN_RSS,
  besidePage,
  enclosuresOf,
  hadElement,
  itemLinks,
  writeAtomLinks,
} from "@moonfeed/extensions/internal";
import { htmlToText } from "@moonfeed/html";
import type { XmlWriter } from "@moonfeed/xmlmini/internal";
import { writeCategories } from "./write-categories.ts";
import { writeAuthors, writeContributors } from "./write-people.ts";

const NO_PERMALINK = { isPermaLink: false };
const PERMALINK = { isPermaLink: true };
const LAST_WORD = /[ >]([\w,.!?/:-]+)\s*(?:<\/(?:p|a|li|ul|em|strong)>\s*)*$/;

/** Writes an item's own elements, and Atom's for what RSS has none for. */
export function writeItem(xml: XmlWriter, item: CheckedItem, id: string): void {
  const { url, updatedAt, source } = item;
  const date = item.publishedAt ?? updatedAt;
  xml.text("title", untypedText(item.title));
  xml.text("link", url);
  xml.text("guid", id, isPermaLink(item, id) ? PERMALINK : NO_PERMALINK);
  xml.text("pubDate", rssDate(date));
  xml.text("atom:updated", atomDate(updatedAt));
  writeAuthors(xml, "author", item.authors);
  writeContributors(xml, item);
  writeCategories(xml, item);
  writeTexts(xml, item);
  xml.text("comments", item.commentsUrl);
  for (const attachment of enclosuresOf(item)) {
    // A length is required, and the RSS Advisory Board's profile has 0 stand for an unknown one.
    xml.empty("enclosure", { url: attachment.url, length: attachment.sizeInBytes ?? 0, type: mediaTypeOf(attachment) });
  }
  if (source?.url) xml.text("source", untypedText(source.title) ?? "", { url: source.url });
  // RSS's own element requires a URL.
  else if (source !== null) xml.text("dc:source", source.title);
  writeAtomLinks(xml, ATOM_NAMES_IN_RSS, besidePage(itemLinks(item), url));
}

/** What the caller says of a guid does not hold for an id that has taken its place. */
function isPermaLink({ isPermaLink, url, fields }: CheckedItem, id: string): boolean {
  if (!isWebUrl(id)) return false;
  const isStated = isPermaLink !== null && id === (fields.data.guid ?? fields.data.id ?? id);
  return isStated ? isPermaLink : id === url;
}

/** `description` holds the summary, or the body if there is no other summary. Both elements are HTML. */
function writeTexts(xml: XmlWriter, item: CheckedItem): void {
  const body = eitherAsHtml(item.contentText, item.contentHtml);
  const summary = isOnlyTextOfBody(item) ? null : eitherAsHtml(item.summary, item.summaryHtml);
  const isBodyApart = summary !== null || hadElement(xml, "content:encoded");
  // An item must have a title or a description.
  xml.cdata("description", (isBodyApart ? summary : body) ?? (item.title === null ? "" : null));
  if (isBodyApart) xml.cdata("content:encoded", body);
}

/** An item that was read from a lone `description` has it twice: as its body, and as text for its summary. */
function isOnlyTextOfBody({ summary, summaryHtml, contentHtml }: CheckedItem): boolean {
  if (summary === null || summaryHtml !== null || contentHtml === null) return false;
  // The length or the end tells a real summary from its article, and spares reading the article.
  if (summary.length * 3 <= contentHtml.length || endsOtherwise(contentHtml, summary)) return false;
  return summary === htmlToText(contentHtml);
}

/** Whether HTML plainly ends in another word than the text. */
function endsOtherwise(html: string, text: string): boolean {
  const lastWord = LAST_WORD.exec(html.slice(-64))?.[1];
  return lastWord !== undefined && !text.endsWith(lastWord);
}
