import {
  Fields,
  keyOf,
  type Misnaming,
  quote,
  refuseMisnamed,
  rssDate,
  runWriter,
  stylesheetsToWrite,
  type WriteSettings,
} from "@moonfeed/core/internal";
import { FeedError, type Person, type WritableDate } from "@moonfeed/model";
import { isWritableName, type XmlValue, XmlWriter } from "@moonfeed/xmlmini/internal";
import type { Outline } from "./model.ts";
import { MODELLED } from "./outline.ts";

type Optional<Fields> = { [Key in keyof Fields]?: Fields[Key] | null | undefined };

/** An outline to write: any of the keys of an {@link Outline}. */
export interface WritableOutline extends Optional<Omit<Outline, "children">> {
  children?: readonly WritableOutline[] | null | undefined;
  /** The titles of the folders to put it in, outermost first, as `listFeeds` gives them. */
  folders?: readonly string[] | null | undefined;
}

/** A list to write: what `parseOpml` gives, or as little as `{ outlines: [{ feedUrl }] }`. */
export interface WritableOpml
  extends Optional<{ title: string; createdAt: WritableDate; updatedAt: WritableDate; owner: Optional<Person> }> {
  outlines: readonly WritableOutline[];
}

/** How to write a list. */
export interface WriteOpmlOptions {
  /** An outline a line, indented. On by default. */
  pretty?: boolean | undefined;
  /** The address of an XSL or CSS stylesheet. */
  stylesheet?: string | undefined;
}

/** What the reader takes by default, less `opml` and `body`. It also ends a list that holds itself. */
const MAX_DEPTH = 254;
const MISNAMINGS: readonly Misnaming[] = [
  ["text", "title"],
  ["xmlUrl", "feedUrl"],
  ["url", "feedUrl"],
  ["htmlUrl", "homePageUrl"],
  ["outlines", "children"],
];

/** The outlines of one level in order, and those folders among them that were made for `folders`, by title. */
interface Folder {
  title: string;
  contents: (Fields | Folder)[];
  folders: Map<string, Folder>;
}

/** Writes a list of feeds as OPML 2.0. */
export function writeOpml(opml: WritableOpml, options?: WriteOpmlOptions): string {
  return runWriter(options, (settings) => writeDocument(opml, settings));
}

function writeDocument(opml: WritableOpml, { indent, stylesheet }: WriteSettings): string {
  if (!Array.isArray(opml?.outlines)) throw new FeedError("InvalidInput", "An OPML list needs an array of outlines");
  const list = new Fields(opml);
  const owner = list.object("owner");
  const xml = new XmlWriter({ indent });
  xml.open("opml", { version: "2.0" });
  xml.open("head");
  xml.text("title", list.string("title"));
  xml.text("dateCreated", rssDate(list.date("createdAt")));
  xml.text("dateModified", rssDate(list.date("updatedAt")));
  xml.text("ownerName", owner?.string("name"));
  xml.text("ownerEmail", owner?.string("email"));
  xml.text("ownerId", owner?.url("url"));
  xml.close();
  xml.open("body");
  const outlines = inFolders(list.objects("outlines"));
  for (const outline of outlines) writeOutline(xml, outline, 1);
  // A body must have an outline. The reader passes over this one.
  if (outlines.length === 0) xml.empty("outline", { text: "", isComment: true });
  return xml.toDocument(stylesheetsToWrite(stylesheet));
}

function inFolders(outlines: Fields[]): Folder["contents"] {
  const top: Folder = { title: "", contents: [], folders: new Map() };
  for (const outline of outlines) outline.strings("folders").reduce(folderIn, top).contents.push(outline);
  return top.contents;
}

function folderIn(parent: Folder, title: string): Folder {
  let folder = parent.folders.get(keyOf(title));
  if (folder === undefined) {
    folder = { title, contents: [], folders: new Map() };
    parent.folders.set(keyOf(title), folder);
    parent.contents.push(folder);
  }
  return folder;
}

function writeOutline(xml: XmlWriter, outline: Fields | Folder, depth: number): void {
  if (depth > MAX_DEPTH) throw new FeedError("LimitExceeded", `Outlines are nested more than ${MAX_DEPTH} deep`);
  const isGiven = outline instanceof Fields;
  const attributes = isGiven ? attributesOf(outline) : { text: outline.title, title: outline.title };
  const children = isGiven ? inFolders(outline.objects("children")) : outline.contents;
  if (children.length === 0) {
    xml.empty("outline", attributes);
    return;
  }
  xml.open("outline", attributes);
  for (const child of children) writeOutline(xml, child, depth + 1);
  xml.close();
}

/** The spec requires `text`, and `type="rss"` for a feed of any format. Some readers look only at `title`. */
function attributesOf(outline: Fields): Record<string, XmlValue> {
  refuseMisnamed(outline, MISNAMINGS);
  const title = outline.label("title");
  const feedUrl = outline.url("feedUrl");
  const attributes: Record<string, XmlValue> = {
    text: title ?? feedUrl ?? "",
    title,
    type: feedUrl && "rss",
    xmlUrl: feedUrl,
    htmlUrl: outline.url("homePageUrl"),
    description: outline.string("description"),
    language: outline.language("language"),
    category: outline.strings("categories").join(",") || null,
    isComment: outline.boolean("isComment") || null,
  };
  const others = outline.object("attributes");
  if (others === null) return attributes;
  for (const [name, value] of Object.entries(others.data)) {
    const prefix = /^(.*):/.exec(name)?.[1] ?? "xml";
    const isDeclared = prefix === "xml" || (prefix === "xmlns" ? value : others.data[`xmlns:${prefix}`]);
    if (!isWritableName(name) || !isDeclared) {
      outline.refuse("InvalidValue", "attributes", `has ${quote(name)}: no XML name, or its prefix is not declared`);
    }
    const key = name.toLowerCase();
    if (MODELLED.test(key)) continue;
    attributes[key === "title" || key === "type" ? key : name] = typeof value === "string" ? value : others.label(name);
  }
  return attributes;
}
