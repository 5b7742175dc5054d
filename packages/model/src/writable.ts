import type { Attachment, Category, DateTime, Feed, FeedItem, Link, Person } from "./feed.ts";
import type { VendorData } from "./vendors.ts";

/** A date to write: a `Date`, a parsed one, or text in any spelling that `parseDateTime` reads. */
export type WritableDate = Date | Pick<DateTime, "unixSeconds"> | DateTime | string;

/** A part of the model in which every key, however deep, may be left out. */
export type Loose<Value> = Value extends DateTime
  ? WritableDate
  : Value extends readonly (infer Each)[]
    ? readonly Loose<Each>[]
    : Value extends object
      ? { readonly [Key in keyof Value]?: Loose<Value[Key]> | null | undefined }
      : Value;

type Optional<Keys> = { readonly [Key in keyof Keys]?: Keys[Key] | null | undefined };

interface LooseCommon {
  /** A string is a name, an address or both, as in `Name <name@example.org>`. */
  authors: readonly (Loose<Person> | string)[];
  contributors: readonly (Loose<Person> | string)[];
  /** A name, or a name with its domain or label. */
  categories: readonly (string | (Loose<Category> & { name: string }))[];
  links: readonly (Loose<Link> & { url: string })[];
  extensions: Loose<VendorData> & Readonly<Record<string, unknown>>;
}

interface LooseItem extends LooseCommon {
  id: string | number;
  attachments: readonly (Loose<Attachment> & { url: string })[];
}

interface LooseFeed extends LooseCommon {
  items: readonly WritableItem[];
}

/** An item to write: a parsed one, or just the keys that you have. */
export interface WritableItem extends Loose<Omit<FeedItem, keyof LooseItem>>, Optional<LooseItem> {}

/** A feed to write: a parsed one, or just the keys that you have. */
export interface WritableFeed extends Loose<Omit<Feed, keyof LooseFeed>>, Optional<LooseFeed> {}
