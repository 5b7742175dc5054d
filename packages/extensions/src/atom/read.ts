import {
  addCategory,
  asPerson,
  asPlain,
  asUrl,
  type BuiltInExtension,
  collect,
  type Draft,
  emptyFeedDraft,
  type FeedDraft,
  type ItemDraft,
  link,
  oneLine,
  person,
  plainText,
  type Reading,
  type Roles,
} from "@moonfeed/core/internal";
import type { Person } from "@moonfeed/model";
import { type Element, intern } from "@moonfeed/xmlmini/internal";
import { readFeedLinks, readItemLinks } from "./links.ts";
import { asAtomText } from "./text.ts";

/** The namespaces of Atom 1.0 and 0.3. */
export const ATOM_NAMESPACES = ["http://www.w3.org/2005/Atom", "http://purl.org/atom/ns#"] as const;

const TEXTS = [
  ...["id", "title", "subtitle", "tagline", "summary", "content", "rights", "copyright", "generator", "icon", "logo"],
  ...["published", "issued", "created", "updated", "modified", "name", "email", "uri", "url", "homepage"],
] as const;
const OTHERS = ["link", "category", "author", "contributor", "source"] as const;

type Keys = Record<(typeof TEXTS | typeof OTHERS)[number], string>;

/** Reads Atom's elements. */
interface AtomElements {
  roles: Roles;
  person(element: Element, reading: Reading): Person | null;
  feed(element: Element, reading: Reading, draft: FeedDraft): void;
  item(element: Element, reading: Reading, draft: ItemDraft): void;
}

/** Atom's elements, whose keys start with nothing in an Atom feed and with `atom:` inside RSS. */
export function atomElements(keyStart: "" | "atom:"): AtomElements {
  const key = Object.fromEntries([...TEXTS, ...OTHERS].map((name) => [name, intern(keyStart + name)])) as Keys;
  const personKeys = [key.name, key.email, key.uri, key.url, key.homepage].join(" ");

  function readPerson(element: Element, reading: Reading): Person | null {
    if (element.children.length === 0) return asPerson(element);
    const url =
      element.first(key.uri, asUrl, reading) ??
      element.first(key.url, asUrl, reading) ??
      element.first(key.homepage, asUrl, reading);
    return person(element.text(key.name), element.text(key.email), url);
  }

  function readCommon(element: Element, reading: Reading, draft: Draft): void {
    draft.guid ??= element.text(key.id);
    draft.title ??= element.first(key.title, asAtomText, reading);
    draft.rights ??=
      element.first(key.rights, asAtomText, reading) ?? element.first(key.copyright, asAtomText, reading);
    draft.published ??=
      element.first(key.published, asPlain) ??
      element.first(key.issued, asPlain) ??
      element.first(key.created, asPlain);
    draft.updated ??= element.first(key.updated, asPlain) ?? element.first(key.modified, asPlain);
    if (draft.authors.length === 0) collect(draft.authors, element.all(key.author), readPerson, reading);
    collect(draft.contributors, element.all(key.contributor), readPerson, reading);
    for (const category of element.all(key.category)) readCategory(category, draft);
  }

  function feed(element: Element, reading: Reading, draft: FeedDraft): void {
    readCommon(element, reading, draft);
    readFeedLinks(element.all(key.link), reading, draft);
    draft.summary ??=
      element.first(key.subtitle, asAtomText, reading) ?? element.first(key.tagline, asAtomText, reading);
    draft.image ??= element.first(key.logo, asUrl, reading);
    draft.icon ??= element.first(key.icon, asUrl, reading);
    const generator = element.child(key.generator);
    if (generator === null) return;
    draft.generator ??= generator.value();
    draft.generatorUrl = reading.url(generator.attribute("uri") ?? generator.attribute("url"), generator);
    draft.generatorVersion = generator.attribute("version");
  }

  function item(element: Element, reading: Reading, draft: ItemDraft): void {
    readCommon(element, reading, draft);
    readItemLinks(element.all(key.link), reading, draft);
    draft.summary ??= element.first(key.summary, asAtomText, reading);
    for (const content of element.all(key.content)) readContent(content, reading, draft);
    const source = element.child(key.source);
    if (source === null) return;
    const origin = emptyFeedDraft();
    feed(source, reading, origin);
    const title = plainText(origin.title);
    const url = origin.feedUrl ?? origin.url;
    if (title !== null || url !== null) draft.source ??= { title, url };
    draft.sourceAuthors = origin.authors;
  }

  const roles: Roles = {
    text: TEXTS.map((name) => key[name]).join(" "),
    empty: `${key.link} ${key.category}`,
    groups: { [key.author]: personKeys, [key.contributor]: personKeys },
  };
  return { roles, person: readPerson, feed, item };
}

/** Atom's elements inside RSS. */
export function atomInRss(): BuiltInExtension {
  return { name: "atom", namespaces: { atom: ATOM_NAMESPACES }, ...atomElements("atom:") };
}

function readCategory(category: Element, draft: Draft): void {
  const label = category.attribute("label");
  const name = oneLine(category.attribute("term") ?? label ?? category.value());
  addCategory(draft, name, category.attribute("scheme"), label);
}

function readContent(content: Element, reading: Reading, draft: ItemDraft): void {
  const url = reading.url(content.attribute("src"), content);
  if (url !== null) draft.links.push(link(url, "content", content.attribute("type")));
  const text = asAtomText(content, reading);
  if (text?.type === "html") draft.contentHtml ??= text;
  else draft.contentText ??= text;
  draft.language ??= content.attribute("xml:lang");
}
