import type { Attachment, Category, FeedFormat, Link, Media, MediaGroup } from "@moonfeed/model";
import { refuse } from "../errors.ts";
import { Draft, type Field } from "./draft.ts";
import { reconcilePodcast } from "./podcast-intent.ts";
import { differences, isBlank, isObject, same, type Values, valueAt, withValue } from "./values.ts";

/** What the caller's changes to an item or a feed ask for. */
export interface Intent {
  fields: Field[];
  /** All its values, as they are to be written. */
  target: Values;
}

const RATING = "extensions.media.rating";
const LINKED = ["url", "homePageUrl", "feedUrl", "externalUrl", "commentsUrl"];

/**
 * Works out what to write. The model says some things under two keys, and a writer goes by just one of them: here the
 * key that was left alone is made to agree with the one that was set. `own` is what the element itself holds.
 */
export function intentOf(before: Values, after: Values, own: Values, format: FeedFormat): Intent {
  const draft = new Draft(before, after, own);
  if ("guid" in own) {
    reconcileId(draft);
    reconcileBodies(draft, format);
    reconcileText(draft, "summary", format === "rss");
    reconcileMedia(draft);
  } else {
    reconcileText(draft, "description", format === "rss");
    reconcileChannel(draft);
    draft.reconcileEach("podcast.liveItems", (old, live) => liveItemOf(intentOf(old, live, old, format)));
    if (draft.clears("generator")) {
      for (const key of ["generatorUrl", "generatorVersion"]) if (!draft.has(key)) draft.follow(key, null);
    }
  }
  reconcilePodcast(draft);
  reconcileText(draft, "podcast.summary", false);
  reconcileCategories(draft);
  if (draft.has(`${RATING}s`) && !draft.has(RATING)) draft.follow(RATING, null);
  else if (draft.clears(RATING) && !draft.has(`${RATING}s`)) draft.set(`${RATING}s`, []);
  reconcileDate(draft, "published");
  reconcileDate(draft, "updated");
  reconcileLinks(draft);
  return { fields: [...draft.fields.values()], target: draft.target };
}

/** A live item is written whole. Its derived fields are left out, since they are not checked. */
function liveItemOf({ fields, target }: Intent): Values {
  const follows = fields.filter(({ path, wanted }) => wanted === null && isBlank(valueAt(target, path)));
  return follows.reduce((values, { path }) => withValue(values, path, undefined), target);
}

function reconcileCategories(draft: Draft): void {
  if (!draft.has("categoryDetails")) {
    if (draft.has("categories")) draft.follow("categoryDetails", draft.own.categoryDetails);
    return;
  }
  const details = draft.target.categoryDetails;
  if (!Array.isArray(details)) return;
  if (!draft.has("categories")) {
    // A name that is new among the details is a category that was renamed, or added.
    const [names, olds] = [draft.own.categories as string[], draft.own.categoryDetails as Category[]];
    const given = new Set<unknown>(details.map((each) => each?.name));
    const known = new Set<unknown>(names);
    const added = [...given].filter((name) => !known.has(name));
    const renamed = new Map(olds.map(({ name }, index) => [name, details[index]?.name]));
    const rename = (name: string) => (given.has(name) || known.has(renamed.get(name)) ? null : renamed.get(name));
    if (added.length > 0)
      draft.set("categories", [...new Set([...names.map((name) => rename(name) ?? name), ...added])]);
  }
  draft.set(
    "categoryDetails",
    details.filter((each) => !isBlank(each?.domain) || !isBlank(each?.label)),
  );
}

function reconcileId(draft: Draft): void {
  const { id, guid } = draft.target;
  if (draft.fields.delete("id")) {
    if (draft.has("guid") && !isBlank(id) && !isBlank(guid) && String(id) !== guid) {
      refuse("id", 'and "guid" are one element, and were given different values');
    }
    if (!draft.has("guid") || isBlank(guid)) draft.set("guid", typeof id === "number" ? String(id) : id);
  }
  draft.target.id = draft.target.guid;
  // A permalink would take the place of a URL that was removed.
  if (draft.has("url") && isBlank(draft.target.url) && draft.own.isPermaLink && !draft.has("guid"))
    draft.set("isPermaLink", false);
}

function reconcileBodies(draft: Draft, format: FeedFormat): void {
  const { own, target } = draft;
  const isSummaryTheBody = own.contentHtml === null && own.contentText === null && own.summaryHtml !== null;
  if (isSummaryTheBody && draft.has("contentHtml") && !draft.has("summary") && !draft.has("summaryHtml")) {
    draft.set("summaryHtml", target.contentHtml);
    if (isBlank(target.contentHtml)) draft.set("summary", null);
    draft.fields.delete("contentHtml");
    target.contentHtml = null;
  }
  // JSON Feed holds both bodies side by side.
  if (format === "json") return;
  const sets = (key: string) => draft.has(key) && !isBlank(target[key]);
  if (sets("contentText") && !sets("contentHtml")) draft.follow("contentHtml", null);
  else if (sets("contentHtml") && !sets("contentText")) draft.follow("contentText", null);
}

function reconcileText(draft: Draft, key: string, isAlwaysHtml: boolean): void {
  const htmlKey = `${key}Html`;
  const [text, html] = [key, htmlKey].map((name) => valueAt(draft.target, name.split(".")));
  if (draft.has(htmlKey) && !isBlank(html)) {
    if (!draft.has(key) || isBlank(text)) draft.follow(key, null);
  } else if (draft.has(key)) {
    if (isBlank(text)) draft.set(htmlKey, null);
    else draft.follow(htmlKey, null);
  } else if (draft.has(htmlKey) && isAlwaysHtml && !isBlank(text)) {
    // RSS has only HTML, so the text is written as HTML with no markup.
    draft.follow(htmlKey, null);
    draft.set(key, text);
  }
}

function reconcileDate(draft: Draft, textKey: string): void {
  const key = `${textKey}At`;
  const text = draft.target[textKey];
  if (draft.fields.delete(textKey) && !draft.has(key)) draft.set(key, text);
  // An unreadable date is only text.
  if (draft.has(key) && isBlank(draft.target[key])) draft.set(textKey, null);
}

/** An attachment or an image may be one of Media RSS's too. */
function reconcileMedia(draft: Draft): void {
  const { own, target } = draft;
  const media = valueAt(own, ["extensions", "media"]) as Media | undefined;
  if (!media) return;
  if (!same(media, valueAt(target, ["extensions", "media"]))) {
    if (!draft.has("image") && JSON.stringify(media).includes(JSON.stringify(own.image))) target.image = null;
    return;
  }
  const [olds, files] = [own.attachments, target.attachments] as [Attachment[], unknown];
  if (!draft.has("attachments") || !Array.isArray(files) || files.length !== olds.length) return;
  // Only an attachment that was changed in its place is known to be the same one.
  const moved = new Set(files.filter((file, index) => file?.url !== olds[index]?.url).map((file) => file?.url));
  const changes = new Map<unknown, Values>();
  for (const [index, old] of olds.entries()) {
    const file: unknown = files[index];
    if (!isObject(file) || moved.has(old.url)) continue;
    const keys = differences({ ...old }, file).map(([key]) => key as string);
    changes.set(old.url, Object.fromEntries(keys.map((key) => [key, file[key]])));
  }
  const updated = ({ renditions }: MediaGroup) => renditions.map((each) => ({ ...each, ...changes.get(each.url) }));
  draft.follow("extensions.media.renditions", updated(media));
  draft.follow(
    "extensions.media.groups",
    media.groups.map((group) => ({ ...group, renditions: updated(group) })),
  );
}

function reconcileChannel(draft: Draft): void {
  const { own, target } = draft;
  const isRateSet = draft.has("extensions.syndication.period") || draft.has("extensions.syndication.frequency");
  if (isRateSet && !draft.has("ttlMinutes")) target.ttlMinutes = null;
  if (own.rss === null) return;
  if (draft.has("authors") && !draft.has("rss.managingEditor")) draft.follow("rss.managingEditor", null);
  else if (draft.has("rss.managingEditor") && !draft.has("authors")) target.authors = [];
  if (draft.has("image") && !draft.has("rss.image.url")) draft.follow("rss.image.url", target.image);
  else if (draft.has("rss.image.url") && !draft.has("image")) target.image = valueAt(target, ["rss", "image", "url"]);
}

/** A URL that has a key of its own is among the `links` too. */
function reconcileLinks(draft: Draft): void {
  const { own, target } = draft;
  const areLinksSet = draft.has("links");
  for (const key of LINKED) {
    if (isBlank(own[key])) continue;
    const rel = { feedUrl: "self", externalUrl: "related", commentsUrl: "replies" }[key] ?? "alternate";
    const isOld = (link: Link | null) => link?.url === own[key] && (link?.rel ?? "alternate") === rel;
    if (!(own.links as Link[]).some(isOld)) continue;
    const links = Array.isArray(target.links) ? (target.links as Link[]) : [];
    if (!draft.has(key)) {
      if (areLinksSet && !links.some(isOld)) draft.follow(key, null);
      continue;
    }
    const url = target[key];
    const moved = links.flatMap((link) => (isOld(link) ? (isBlank(url) ? [] : { ...link, url }) : link));
    if (areLinksSet) draft.set("links", moved);
    else draft.follow("links", moved);
  }
}
