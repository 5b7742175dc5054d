import {
  type Attachment,
  type Common,
  type DateTime,
  type Feed,
  FeedError,
  type FeedItem,
  type Link,
  type Person,
} from "@moonfeed/model";
import { withAllEntities } from "@moonfeed/xmlmini/internal";
import { kindOf } from "../read/kind.ts";
import { areCostlyToRepeat, parsePerson, person } from "../read/people.ts";
import { isWebUrl } from "../read/web-url.ts";
import { checkCategoryDetails, checkCategoryName } from "./categories.ts";
import { Fields } from "./fields.ts";
import { enclosureAsId } from "./ids.ts";
import { FEED_MISNAMINGS, refuseMisnamed, refuseMisnamedInItem } from "./misnamed.ts";
import { checkStylesheet } from "./stylesheets.ts";

const personOf = /* @__PURE__ */ withAllEntities(parsePerson);

type Unchecked = "published" | "updated" | "extensions" | "podcast";

/** What a checked feed and item both have. The namespaces' data is checked as it is written. */
export interface CheckedCommon extends Omit<Common, Unchecked> {
  /** The caller's own object. */
  fields: Fields;
  /** As the caller gave it. */
  id: string | null;
  podcast: Fields | null;
  extensions: Fields | null;
}

/** An item to write, with every key present and of the right type, and its URLs safe. */
export interface CheckedItem
  extends CheckedCommon,
    Omit<FeedItem, Unchecked | "id" | "guid" | "htmlBaseUrl" | "fallbackImage"> {}

/** A feed to write, with every key present and of the right type, and its URLs safe. */
export interface CheckedFeed
  extends CheckedCommon,
    Omit<Feed, Unchecked | "format" | "version" | "diagnostics" | "items" | "rss"> {
  items: CheckedItem[];
}

/** Checks the caller's feed. */
export function checkFeed(input: unknown): CheckedFeed {
  const feed = fieldsOf(input, "feed");
  refuseMisnamed(feed, FEED_MISNAMINGS);
  // The same bases as in reading: the feed's own address, which may be relative to the home page.
  feed.base = webUrl(feed.unencodedUrl("homePageUrl"));
  const feedUrl = feed.url("feedUrl");
  feed.base = webUrl(feed.unencodedUrl("feedUrl")) ?? feed.base;
  const links = feed.list("links", checkLink);
  const checked: CheckedFeed = {
    fields: feed,
    id: feed.label("id"),
    title: feed.string("title"),
    description: feed.string("description"),
    descriptionHtml: feed.asHtml(feed.data.descriptionHtml, "descriptionHtml"),
    homePageUrl: feed.url("homePageUrl"),
    feedUrl: feedUrl ?? links.find(({ rel }) => rel === "self")?.url ?? null,
    image: feed.url("image"),
    icon: feed.url("icon"),
    publishedAt: checkDate(feed, feed.data.publishedAt, "publishedAt", "published"),
    updatedAt: checkDate(feed, feed.data.updatedAt, "updatedAt", "updated"),
    language: feed.language("language"),
    rights: feed.string("rights"),
    generator: feed.string("generator"),
    generatorUrl: feed.url("generatorUrl"),
    generatorVersion: feed.label("generatorVersion"),
    stylesheets: feed.list("stylesheets", checkStylesheet),
    expired: feed.boolean("expired"),
    userComment: feed.string("userComment"),
    ttlMinutes: feed.count("ttlMinutes"),
    authors: feed.list("authors", checkPerson),
    contributors: feed.list("contributors", checkPerson),
    categories: feed.list("categories", checkCategoryName),
    categoryDetails: checkCategoryDetails(feed),
    links,
    podcast: feed.object("podcast"),
    extensions: feed.object("extensions"),
    items: [],
  };
  checked.items = feed.list("items", (items, index) =>
    checkItem(items.asObject(items.data[index], index) ?? items.missing(index, "an item must be an object"), checked),
  );
  return checked;
}

/** Checks an item that is to be written alone, for this feed. */
export function checkLoneItem(input: unknown, feed: CheckedFeed): CheckedItem {
  const item = fieldsOf(input, "item");
  item.base = feed.fields.base;
  return checkItem(item, feed);
}

/** Checks an item of this feed. */
export function checkItem(item: Fields, feed: CheckedFeed): CheckedItem {
  refuseMisnamedInItem(item);
  const { data } = item;
  const language = item.asLanguage(data.language, "language");
  const inheritsAuthors = data.authors === feed.fields.data.authors && areCostlyToRepeat(feed.authors);
  const url = item.asUrl(data.url, "url");
  const htmlBase = webUrl(item.asUrl(data.htmlBaseUrl, "htmlBaseUrl")) ?? webUrl(url) ?? item.base;
  const attachments = item.asList(data.attachments, "attachments", checkAttachment);
  return {
    fields: item,
    id: enclosureAsId(item, attachments) ?? item.asLabel(data.id, "id") ?? item.asLabel(data.guid, "guid"),
    isPermaLink: data.isPermaLink === undefined ? null : item.boolean("isPermaLink"),
    title: item.asString(data.title, "title"),
    url,
    externalUrl: item.asUrl(data.externalUrl, "externalUrl"),
    commentsUrl: item.asUrl(data.commentsUrl, "commentsUrl"),
    summary: item.asString(data.summary, "summary"),
    summaryHtml: item.asHtml(data.summaryHtml, "summaryHtml", htmlBase),
    contentText: item.asString(data.contentText, "contentText"),
    contentHtml: item.asHtml(data.contentHtml, "contentHtml", htmlBase),
    // A picture that reading took from an enclosure or the body is written only there.
    image: data.image === data.fallbackImage ? null : item.asUrl(data.image, "image"),
    publishedAt: checkDate(item, data.publishedAt, "publishedAt", "published"),
    updatedAt: checkDate(item, data.updatedAt, "updatedAt", "updated"),
    language: language === feed.language ? null : language,
    rights: item.asString(data.rights, "rights"),
    authors: inheritsAuthors ? [] : item.asList(data.authors, "authors", checkPerson),
    contributors: item.asList(data.contributors, "contributors", checkPerson),
    categories: item.asList(data.categories, "categories", checkCategoryName),
    categoryDetails: checkCategoryDetails(item),
    links: item.asList(data.links, "links", checkLink),
    attachments,
    source: checkSource(item.asObject(data.source, "source")),
    podcast: item.asObject(data.podcast, "podcast"),
    extensions: item.asObject(data.extensions, "extensions"),
  };
}

function fieldsOf(input: unknown, what: string): Fields {
  if (kindOf(input) === "an object") return new Fields(input as object);
  throw new FeedError("InvalidInput", `The ${what} to write must be an object, not ${kindOf(input)}`);
}

function webUrl(url: string | null): string | null {
  return isWebUrl(url) ? url : null;
}

/** A parsed feed keeps an unreadable date's text beside a `null`, so the text counts only where it stands alone. */
function checkDate(fields: Fields, value: unknown, key: string, textKey: string): DateTime | null {
  return value === undefined ? fields.date(textKey) : fields.asDate(value, key);
}

function checkPerson(list: Fields, index: number): Person | null {
  const value = list.data[index];
  if (typeof value === "string") {
    const text = list.asString(value, index);
    return text?.includes("@") ? personOf(text) : person(text);
  }
  const one = list.asObject(value, index);
  if (one === null) return null;
  const { name, email, url, avatar } = one.data;
  return person(
    one.asString(name, "name"),
    one.asString(email, "email"),
    one.asUrl(url, "url"),
    one.asUrl(avatar, "avatar"),
  );
}

function checkLink(list: Fields, index: number): Link | null {
  const link = list.object(index);
  const url = link?.requiredUrl("url") ?? null;
  if (link === null || url === null) return null;
  const { rel, mimeType, title, language } = link.data;
  return {
    url,
    rel: link.asString(rel, "rel") ?? "alternate",
    mimeType: link.asString(mimeType, "mimeType"),
    title: link.asString(title, "title"),
    language: link.asLanguage(language, "language"),
    replyCount: link.count("replyCount"),
    repliedAt: link.date("repliedAt"),
  };
}

function checkAttachment(list: Fields, index: number): Attachment | null {
  const attachment = list.asObject(list.data[index], index);
  const url = attachment?.requiredUrl("url") ?? null;
  if (attachment === null || url === null) return null;
  return {
    url,
    mimeType: attachment.asString(attachment.data.mimeType, "mimeType"),
    title: attachment.asString(attachment.data.title, "title"),
    sizeInBytes: attachment.asCount(attachment.data.sizeInBytes, "sizeInBytes") || null,
    durationInSeconds: attachment.asCount(attachment.data.durationInSeconds, "durationInSeconds"),
  };
}

function checkSource(source: Fields | null): CheckedItem["source"] {
  if (source === null) return null;
  const title = source.string("title");
  const url = source.url("url");
  return title === null && url === null ? null : { title, url };
}
