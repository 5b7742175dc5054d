import { entities, Pieces, withAllEntities } from "@moonfeed/xmlmini/internal";
import { escapeAmpersands } from "./quoting.ts";
import { isAbsoluteUrl, resolveUrl, tidyUrl } from "./urls.ts";

const URL_ATTRIBUTE = /^(?:href|src|poster|cite|data|action|srcset)$/i;
/** At an `=`: it follows such a name, and its value is not plainly absolute. */
const MAYBE_RELATIVE =
  /(?<=srcset\s*)=(?!"(?:https?:[^\s"]*[^\s",](?: [\d.]+[wx],? ?|(?="))){1,32}")|(?<=(?:href|src|poster|cite|data|action)\s*)=(?!["']?(?:[a-z]{2,16}:|#))/iy;
/** A whole comment, or the start of a tag. */
const OPENING = /<(?:!(?=--).*?(?:--!?>|$)|([a-z][^\s/>]*))/gis;
const ATTRIBUTE = /[\s/]*([^\s/>][^\s/>=]*)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*)))?/y;
const RAW_TEXT = /^(?:script|style|textarea|title|xmp)$/i;
/** A candidate of a `srcset`: its URL, which may hold commas but does not end with one, and its descriptor. */
const CANDIDATE = /([^\s,](?:\S*[^\s,])?)([^,]*)/g;

/**
 * HTML with the relative URLs in its attributes made absolute, and every other character as it was. A link to a
 * fragment, such as a footnote's, stays as it is: its target is in the same body.
 */
export const absoluteLinks = /* @__PURE__ */ withAllEntities(withAbsoluteLinks);

function withAbsoluteLinks(html: string, base: string): string {
  if (!mayHaveRelativeLinks(html)) return html;
  const output = new Pieces();
  let copied = 0;
  // Each link repeats the base, so this keeps the output in proportion to the input.
  let budget = 32_768 + 16 * html.length;
  const resolve = (url: string): string => {
    const absolute = budget > 0 ? absoluteUrl(url, base) : url;
    budget -= absolute.length - url.length;
    return absolute;
  };
  OPENING.lastIndex = 0;
  for (let opening = OPENING.exec(html); opening !== null; opening = OPENING.exec(html)) {
    const [, element] = opening;
    if (element === undefined) continue;
    let end = OPENING.lastIndex;
    ATTRIBUTE.lastIndex = end;
    for (let attribute = ATTRIBUTE.exec(html); attribute !== null; attribute = ATTRIBUTE.exec(html)) {
      end = ATTRIBUTE.lastIndex;
      const [, name = "", double, single, bare] = attribute;
      const value = double ?? single ?? bare;
      if (!value || !URL_ATTRIBUTE.test(name)) continue;
      const absolute = name.toLowerCase() === "srcset" ? withEachCandidate(value, resolve) : resolve(value);
      if (absolute === value) continue;
      const valueEnd = bare === undefined ? end - 1 : end;
      output.add(html.slice(copied, valueEnd - value.length) + absolute);
      copied = valueEnd;
    }
    OPENING.lastIndex = RAW_TEXT.test(element) ? endTagOf(html, element, end) : end;
  }
  return output.take() + html.slice(copied);
}

function endTagOf(html: string, element: string, from: number): number {
  const endTag = new RegExp(`</${element}[\\s/>]`, "gi");
  endTag.lastIndex = from;
  return endTag.exec(html)?.index ?? html.length;
}

/** Bodies are strings of many kinds, on which a method is slow to look up unless it is named outright. */
function codeAt(text: string, at: number): number {
  return String.prototype.charCodeAt.call(text, at);
}

/** Most bodies have none, and jumping from `=` to `=` is several times quicker than reading their tags. */
function mayHaveRelativeLinks(html: string): boolean {
  for (let at = html.indexOf("=", 2); at >= 0; at = html.indexOf("=", at + 1)) {
    if (!mayNeedBase(html, at)) continue;
    MAYBE_RELATIVE.lastIndex = at;
    if (MAYBE_RELATIVE.test(html)) return true;
  }
  return false;
}

/** Rules out most `=` by the two letters before and the start of the value, which costs less than a call of the pattern. */
function mayNeedBase(html: string, at: number): boolean {
  const last = codeAt(html, at - 1);
  if (last <= 32) return true;
  switch (((codeAt(html, at - 2) | 32) << 8) | last | 32) {
    case 0x6566: // href
    case 0x7263: // src
      return !startsWithHttp(html, at + 1);
    case 0x6574: // srcset
    case 0x6572: // poster
    case 0x7465: // cite
    case 0x7461: // data
    case 0x6f6e: // action
      return true;
    default:
      return false;
  }
}

/** Whether `"http:` or `"https:` stands here. `startsWith` is slow on the many kinds of string that bodies are. */
function startsWithHttp(html: string, at: number): boolean {
  const isStart = codeAt(html, at) === 34 && codeAt(html, at + 1) === 104 && codeAt(html, at + 2) === 116;
  const isHttp = isStart && codeAt(html, at + 3) === 116 && codeAt(html, at + 4) === 112;
  return isHttp && codeAt(html, codeAt(html, at + 5) === 115 ? at + 6 : at + 5) === 58;
}

function withEachCandidate(srcset: string, resolve: (url: string) => string): string {
  return srcset.replace(CANDIDATE, (_candidate, url: string, descriptor: string) => resolve(url) + descriptor);
}

function absoluteUrl(written: string, base: string): string {
  if (isAbsoluteUrl(written)) return written;
  const url = tidyUrl(entities.attribute(written));
  const absolute = url.startsWith("#") || isAbsoluteUrl(url) ? null : resolveUrl(url, base);
  if (absolute === null || absolute === url) return written;
  return escapeAmpersands(absolute).replace(/["'<>\s]/g, (character) => `&#${character.charCodeAt(0)};`);
}
