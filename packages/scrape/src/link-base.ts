import { unescape as decodePercents } from "node:querystring";

/** Parameters that choose what a page shows. */
const CHOICE =
  /^(?:q|s|query|search|tags?|cat|category|section|topic|title|page|sort|order|view|type|lang|feed|format)$/i;
/** Parameters whose number is that of a row or a page. */
const NUMBERED = /^(?!.*sess|sid$)(?:[fpt]|\w*id|thread|forum|board|showtopic|start|offset|limit|year|month|paged)$/i;
const WORD =
  /^(?!.*[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ]{6})(?:(?:[A-Z]?[a-z]{1,14}|[A-Z]{1,4})\d{0,2}|.*\P{ASCII}.*|\d{0,10})$/u;
/** Part of the id recipe, so it does not follow `isSecretName`, which may learn new names. */
const NO_CHOICE = /^(?:(?:api|access|auth)?(?:key|token)s?|secret|auth|private|password)$/i;

/**
 * What a page's links are resolved against. A link such as `#post1` inherits the query only if that chooses the page,
 * as in `topic?t=7`. Such a link is an item's id, which users store, so this rule must never change.
 */
export function linkBase(address: string): string {
  const parameters = URL.parse(address)?.search.match(/[^?&][^&]*/g) ?? [];
  return bareUrl(address, parameters.every(choosesPage));
}

/** A URL without its credentials and fragment. */
export function bareUrl(address: string, keepsQuery: boolean): string {
  const url = URL.parse(address);
  return url ? url.origin + url.pathname + (keepsQuery ? url.search : "") : address;
}

function choosesPage(parameter: string): boolean {
  const [, name = "", value = ""] = /^([^=]*)=([^=].*)$/.exec(parameter) ?? [];
  if (!CHOICE.test(name)) return NUMBERED.test(name) && /^\d{1,10}$/.test(value);
  const text = decodePercents(value);
  const words = text.split(/[-_.,+ ()@~:']/);
  if (words.length <= 3 && words.some((word) => NO_CHOICE.test(word))) return false;
  return text.replace(/\D/g, "").length <= 15 && words.every((word) => WORD.test(word));
}
