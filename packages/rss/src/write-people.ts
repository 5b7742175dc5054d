import { type CheckedCommon, parsePerson } from "@moonfeed/core/internal";
import { ATOM_NAMES_IN_RSS, writeAtomPeople, writePeopleAsText } from "@moonfeed/extensions/internal";
import type { Person } from "@moonfeed/model";
import type { XmlWriter } from "@moonfeed/xmlmini/internal";

const ADDRESS = /^[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}$/i;
const PLAIN_NAME = /^[\p{L}\d][\p{L}\d .']{0,200}$/u;

/** RSS's own element takes one author, by address. All others are Dublin Core's creators. */
export function writeAuthors(xml: XmlWriter, element: "author" | "managingEditor", authors: readonly Person[]): void {
  const [first] = authors;
  if (first === undefined) return;
  if (authors.length === 1 && first.email !== null && survivesAsText(first)) {
    writePeopleAsText(xml, element, authors);
    return;
  }
  writePeopleAsText(xml, "dc:creator", authors);
  // The W3C's validator allows an item only one of Atom's authors, and readers would take that one for all.
  if (element === "author" && authors.length > 1) return;
  if (needAtom(authors)) writeAtomPeople(xml, ATOM_NAMES_IN_RSS, "atom:author", authors);
}

/** Writes contributors in one namespace only, since readers add the two together. */
export function writeContributors(xml: XmlWriter, { contributors }: CheckedCommon): void {
  if (needAtom(contributors)) writeAtomPeople(xml, ATOM_NAMES_IN_RSS, "atom:contributor", contributors);
  else writePeopleAsText(xml, "dc:contributor", contributors);
}

function needAtom(people: readonly Person[]): boolean {
  return people.some((one) => one.url !== null || !survivesAsText(one));
}

/** Whether `address (name)` splits into the same two again. */
function survivesAsText({ name, email }: Person): boolean {
  if (email === null) return !name?.includes("@");
  if (email.length < 100 && ADDRESS.test(email) && (name === null || PLAIN_NAME.test(name))) return true;
  const read = parsePerson(name === null ? email : `${email} (${name})`);
  return read?.email === email && read.name === name;
}
