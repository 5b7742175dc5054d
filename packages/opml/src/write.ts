import { quote } from "@moonfeed/core";
import { formatRssDateTime } from "@moonfeed/datetime";
import { type DateTime, FeedError, type Person } from "@moonfeed/model";
import { isWritableName, type XmlValue, XmlWriter } from "@moonfeed/xmlmini";
import type { Outline } from "./model.ts";
import { MODELLED } from "./outline.ts";

type Optional<Fields> = { [Key in keyof Fields]?: Fields[Key] | null | undefined };

/** An outline to write: any of the keys of an {@link Outline}. */
export interface WritableOutline extends Optional<Omit<Outline, "children">> {
  children?: readonly WritableOutline[] | null | undefined;
}

/** A list to write: what `parseOpml` gives, or as little as `{ outlines: [{ feedUrl }] }`. */
export interface WritableOpml
  extends Optional<{ title: string; createdAt: DateTime | Date; updatedAt: DateTime | Date; owner: Optional<Person> }> {
  outlines: readonly WritableOutline[];
}

/** How to write a list. */
export interface WriteOpmlOptions {
  /** An outline a line, indented. On by default. */
  pretty?: boolean | undefined;
  /** The address of an XSL stylesheet. */
  stylesheet?: string | null | undefined;
}

/** What the reader takes by default, less `opml` and `body`. It also ends a list that holds itself. */
const MAX_DEPTH = 254;

/** Writes a list of feeds as OPML 2.0. */
export function writeOpml(opml: WritableOpml, { pretty = true, stylesheet }: WriteOpmlOptions = {}): string {
  const xml = new XmlWriter({ indent: pretty ? "  " : null });
  if (!Array.isArray(opml?.outlines)) throw new FeedError("InvalidInput", "An OPML list needs an array of outlines");
  xml.open("opml", { version: "2.0" });
  xml.open("head");
  xml.text("title", opml.title);
  xml.text("dateCreated", writeDate(opml.createdAt, "createdAt"));
  xml.text("dateModified", writeDate(opml.updatedAt, "updatedAt"));
  xml.text("ownerName", opml.owner?.name);
  xml.text("ownerEmail", opml.owner?.email);
  xml.text("ownerId", opml.owner?.url);
  xml.close();
  xml.open("body");
  for (const outline of opml.outlines) writeOutline(xml, outline, 1);
  return xml.toDocument(stylesheet);
}

function writeDate(date: DateTime | Date | null | undefined, path: string): string | null {
  if (!date) return null;
  const unixSeconds = date instanceof Date ? Math.floor(date.getTime() / 1000) : date.unixSeconds;
  if (!Number.isFinite(unixSeconds)) throw new FeedError("InvalidInput", "This is not a valid date", { path });
  return formatRssDateTime({ raw: "", unixSeconds });
}

function writeOutline(xml: XmlWriter, outline: WritableOutline, depth: number): void {
  if (typeof outline !== "object" || outline === null) {
    throw new FeedError("InvalidInput", "An outline must be an object, such as { title, feedUrl }");
  }
  if (depth > MAX_DEPTH) throw new FeedError("LimitExceeded", `Outlines are nested more than ${MAX_DEPTH} deep`);
  const attributes = attributesOf(outline);
  if (!outline.children?.length) {
    xml.empty("outline", attributes);
    return;
  }
  xml.open("outline", attributes);
  for (const child of outline.children) writeOutline(xml, child, depth + 1);
  xml.close();
}

/** The spec requires `text`, and `type="rss"` for a feed of any format. Some readers look only at `title`. */
function attributesOf(outline: WritableOutline): Record<string, XmlValue> {
  const { title, feedUrl } = outline;
  const attributes: Record<string, XmlValue> = {
    text: title ?? feedUrl ?? "",
    title,
    type: feedUrl ? "rss" : null,
    xmlUrl: feedUrl || null,
    htmlUrl: outline.homePageUrl,
    description: outline.description,
    language: outline.language,
    category: outline.categories?.join(",") || null,
    isComment: outline.isComment || null,
  };
  const others = outline.attributes ?? {};
  for (const [name, value] of Object.entries(others)) {
    const prefix = /^(.*):/.exec(name)?.[1] ?? "xml";
    const isDeclared = prefix === "xml" || (prefix === "xmlns" ? value : others[`xmlns:${prefix}`]);
    if (!isWritableName(name) || !isDeclared) {
      throw new FeedError("InvalidInput", `The attribute ${quote(name)} is no XML name, or its prefix is not declared`);
    }
    const key = name.toLowerCase();
    if (!MODELLED.test(key)) attributes[key === "title" || key === "type" ? key : name] = value;
  }
  return attributes;
}
