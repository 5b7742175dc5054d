import { pathTokens, percentDecode, queryOf, SECRET_WORD } from "./redact.ts";

/** A word with perhaps a version, a word of a script that tokens are not written in, or a row's number. */
const READABLE = /^(?:(?:[A-Z]?[a-z]{1,14}|[A-Z]{1,4})\d{0,2}|.*\P{ASCII}.*|\d{0,10})$/u;
/** Parameters that choose what a page shows. */
const CHOICE =
  /^(?:q|s|query|search|tags?|cat|category|section|topic|title|page|sort|order|view|type|lang|feed|format)$/i;
/** Parameters whose number is that of a row or a page. */
const NUMBERED = /^(?:[fpt]|\w*id|thread|forum|board|showtopic|start|offset|limit|year|month|paged)$/i;
const SESSION = /sess|^sid$/i;
/** As many as a date and a row's number have. */
const MAX_DIGITS = 15;

/**
 * Whether a URL's path or query may be what lets one in. A log can afford to hide whatever is in doubt, but a link that
 * is hidden is lost, so here the number of a thread and the slug of a title are no secrets.
 */
export function isSecretAddress(address: string | URL): boolean {
  const url = new URL(address);
  const segments = url.pathname.split("/");
  const isChoice = ([name, value]: [string, string]) =>
    CHOICE.test(name) ? isReadable(value) : NUMBERED.test(name) && !SESSION.test(name) && /^\d{1,10}$/.test(value);
  return (
    pathTokens(url).some((token) => !isReadable(token) || segments.some((segment) => SECRET_WORD.test(segment))) ||
    !queryOf(url).every(isChoice)
  );
}

function isReadable(text: string): boolean {
  const plain = percentDecode(text);
  const words = plain.split(/[-_.,+ ()@~:']/);
  // A title may speak of a key or a secret. A short name that does is one.
  if (words.length <= 3 && words.some((word) => SECRET_WORD.test(word))) return false;
  return (
    plain.replace(/\D/g, "").length <= MAX_DIGITS &&
    words.every((word) => READABLE.test(word) && !/[b-df-hj-np-tv-xz]{6}/i.test(word))
  );
}
