import type { DateTime, Diagnostic, Person } from "@moonfeed/model";

/** An OPML document, as plain JSON data. Every key is present, and every string is plain text. */
export interface Opml {
  /** Such as `"2.0"`; `null` if the document does not say. */
  version: string | null;
  title: string | null;
  /** `dateCreated`. */
  createdAt: DateTime | null;
  /** `dateModified`. */
  updatedAt: DateTime | null;
  /** `ownerName`, `ownerEmail` and `ownerId`. */
  owner: Person | null;
  outlines: Outline[];
  /** The first 100 faults that were found and read past. */
  diagnostics: Diagnostic[];
}

/** A feed if it has a `feedUrl`; else a folder or a note. */
export interface Outline {
  /** `text`, else `title`. */
  title: string | null;
  /** `xmlUrl`. */
  feedUrl: string | null;
  /** `htmlUrl`. */
  homePageUrl: string | null;
  description: string | null;
  language: string | null;
  /** `category`, split at its commas. */
  categories: string[];
  /** `isComment`: it is switched off, with everything inside it. */
  isComment: boolean;
  /** All other attributes, by their names as written. They are not checked, so a URL here may be unsafe. */
  attributes: Record<string, string>;
  children: Outline[];
}

/** A feed in a list, with the folders that it stands in. */
export interface Subscription {
  feedUrl: string;
  title: string | null;
  homePageUrl: string | null;
  /** The titles of its folders, outermost first. */
  folders: readonly string[];
}
