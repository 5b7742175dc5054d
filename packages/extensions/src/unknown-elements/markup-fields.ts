import { type Fields, hash } from "@moonfeed/core/internal";

// Kept markup must not outlive an edit, or a `dc:title` would go on giving the old title. So each piece is tied to the
// fields that its element fills.

/** The first pattern that matches an element's key names its fields. Those that only a feed or an item has do no harm. */
const FIELDS: readonly (readonly [key: RegExp, fields: string])[] = [
  [/(?:^|:)(?:copy)?rights?$/, "rights"],
  [/^(?:itunes|googleplay|podcast|psc):/, "podcast"],
  [/^media:/, "extensions.media extensions.youtube"],
  [/^geo(?:rss)?:/, "extensions.geo"],
  [/^(?:slash|thr|wfw):/, "extensions.comments"],
  [/title$/, "title"],
  [/(?:description|summary|abstract|tagline)$/, "description descriptionHtml summary summaryHtml contentHtml"],
  [/(?:content|encoded|body)$/, "contentHtml contentText"],
  [/(?:updated|modified|lastbuilddate)$/, "updatedAt"],
  [/(?:date|issued|created|published)$/, "publishedAt"],
  [/(?:language|:lang)$/, "language"],
  [/(?:author|creator|editor)$/, "authors"],
  [/contributor$/, "contributors"],
  [/(?:category|subject)$/, "categories"],
  [/enclosure/, "attachments"],
  [/origlink$/, "url"],
  [/link$/, "url homePageUrl links attachments"],
  [/(?:^|:)(?:gu)?id$/, "id guid"],
  [/(?:image|logo|icon)$/, "image icon rss.image"],
  [/generator$/, "generator"],
  [/source$/, "source"],
  [/^comments$/, "commentsUrl"],
];

/** The paths of the fields that an element or attribute of this key fills, separated by spaces. */
export function fieldsOf(key: string): string {
  const name = key.replace(/(^|atom:)subtitle$/, "tagline");
  return FIELDS.find(([pattern]) => pattern.test(name))?.[1] ?? "";
}

/** A hash of the values at these paths. */
export function checksumOf(model: object, fields: string): string {
  const valueAt = (path: string) =>
    path.split(".").reduce<unknown>((value, key) => (value as Record<string, unknown> | undefined)?.[key], model);
  try {
    return hash(JSON.stringify(fields.split(" ").map(valueAt)));
  } catch {
    // What JSON cannot hold is not what was read.
    return "";
  }
}

/** Whether a part of a feed's or an item's `markup` goes into a document of this format. */
export function isWrittenBack(part: Fields, markup: Fields, model: Fields, format: string): boolean {
  const fields = part.string("fields") ?? "";
  // Podcasts' and vendors' namespaces are the same in RSS and in Atom.
  const fits = markup.string("format") === format || (format !== "json" && /^(?:podcast|extensions)/.test(fields));
  return fits && part.string("checksum") === checksumOf(model.data, fields);
}

/** The place of a child that is known by its address, its term or its text. */
export function placeByLabel(key: string, label: string): string {
  return `${key} =${hash(label)}`;
}

/** The place of a child that is known by how many of its name come before it. */
export function placeByIndex(key: string, index: number): string {
  return `${key} ${index}`;
}
