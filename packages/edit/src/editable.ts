import type {
  Attachment,
  DateTime,
  Episode,
  Feed,
  FeedItem,
  Link,
  Person,
  Podcast,
  RssChannel,
  Source,
  Stylesheet,
  WritableFeed,
  WritableItem,
} from "@moonfeed/model";

/** A list that holds what was read, and takes whatever a writer does. */
export interface EditableList<Read, Written> extends Array<Read> {
  push(...values: (Read | Written)[]): number;
  unshift(...values: (Read | Written)[]): number;
  splice(start: number, deleteCount?: number, ...values: (Read | Written)[]): Read[];
}

type Each<Key extends keyof WritableItem> = Extract<WritableItem[Key], readonly unknown[]>[number];

/** Each key is read as `parse` gives it, and may be set to whatever a writer takes. */
interface EditableCommon {
  get publishedAt(): DateTime | null;
  set publishedAt(value: WritableItem["publishedAt"]);
  get updatedAt(): DateTime | null;
  set updatedAt(value: WritableItem["updatedAt"]);
  get authors(): EditableList<Person, Each<"authors">>;
  set authors(value: WritableItem["authors"]);
  get contributors(): EditableList<Person, Each<"contributors">>;
  set contributors(value: WritableItem["contributors"]);
  get categories(): EditableList<string, Each<"categories">>;
  set categories(value: WritableItem["categories"]);
  get links(): EditableList<Link, Each<"links">>;
  set links(value: WritableItem["links"]);
  get extensions(): FeedItem["extensions"];
  set extensions(value: WritableItem["extensions"]);
}

/** An item of the feed that `editFeed` hands to your function. */
export interface EditableItem
  extends EditableCommon,
    Omit<FeedItem, keyof EditableCommon | "attachments" | "source" | "podcast"> {
  get attachments(): EditableList<Attachment, Each<"attachments">>;
  set attachments(value: WritableItem["attachments"]);
  get source(): Source | null;
  set source(value: WritableItem["source"]);
  get podcast(): Episode | null;
  set podcast(value: WritableItem["podcast"]);
}

type Fixed = "format" | "version" | "diagnostics";

/** The feed that `editFeed` hands to your function. */
export interface EditableFeed
  extends EditableCommon,
    Readonly<Pick<Feed, Fixed>>,
    Omit<Feed, keyof EditableCommon | Fixed | "items" | "podcast" | "rss" | "stylesheets"> {
  get items(): EditableList<EditableItem, WritableItem>;
  set items(value: readonly WritableItem[]);
  get podcast(): Podcast | null;
  set podcast(value: WritableFeed["podcast"]);
  get stylesheets(): Stylesheet[];
  set stylesheets(value: WritableFeed["stylesheets"]);
  get rss(): RssChannel | null;
  set rss(value: WritableFeed["rss"]);
}
