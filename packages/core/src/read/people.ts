import { looseHtmlToText } from "@moonfeed/html/internal";
import type { Person } from "@moonfeed/model";
import { oneLine } from "./lines.ts";

/** No name and address are longer, and the pattern below is not linear. */
const MAX_LENGTH = 400;
const ADDRESS = /(?:^|[\s(<[,:])(?:mailto:)?([^\s@()<>[\],:;"]+@[^\s@()<>[\],:;"/]+\.[\p{L}\d-]{2,})(?=$|[\s)>\],])/iu;
const WRAPPED = /^(?:\(.*\)|".*")$/s;

/** A person, or `null` if nothing is known of them. */
export function person(
  name: string | null,
  email: string | null = null,
  url: string | null = null,
  avatar: string | null = null,
): Person | null {
  return (name ?? email ?? url ?? avatar) === null ? null : { name: oneLine(name), email, url, avatar };
}

/** Whether a feed's authors are too many or too long to repeat in each item, which would cost authors times items. */
export function areCostlyToRepeat(people: readonly Person[]): boolean {
  const isLong = (text: string | null) => text !== null && text.length > 2048;
  return (
    people.length > 16 ||
    people.some((one) => isLong(one.name) || isLong(one.email) || isLong(one.url) || isLong(one.avatar))
  );
}

/** Splits `a@b.c (Name)`, `Name (a@b.c)` and `Name <a@b.c>`. Text with no address is all name. */
export function parsePerson(written: string): Person | null {
  const text = looseHtmlToText(written).trim();
  const match = text.length <= MAX_LENGTH && text.includes("@") ? ADDRESS.exec(text) : null;
  if (match === null) return person(text || null);
  const [found, email = null] = match;
  const after = text.slice(match.index + found.length);
  const rest = `${text.slice(0, match.index)} ${/^[(<[]/.test(found) ? after.replace(/^\s*[)>\]]/, "") : after}`;
  const name = rest.replace(/^[\s,:-]+|[\s,:-]+$/g, "");
  return person((WRAPPED.test(name) ? name.slice(1, -1).trim() : name) || null, email);
}
