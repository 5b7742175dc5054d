import { isUuid, urnMaker, xmlId } from "@moonfeed/core/internal";
import { resolveUrl } from "@moonfeed/html/internal";

const PLAIN_URL = /^https?:\/\/[\w!$&'()*+,./:;=?@~-]+$/;
const SCHEME = /^[a-z][a-z\d+.-]*:./i;
/** What RFC 3987 has no place for. */
const NOT_IN_IRI = /[\0- "<>\\^`{|}\x7f-\x9f\ufff0-\uffff]|%(?![\da-f]{2})/gi;

/**
 * Returns a function that makes an id an IRI, as RFC 4287 requires in section 4.2.6. One that is an IRI stays as it is.
 * Others, such as `42`, mean something only on their own site, so they become a URN that has a hash of `site` in it.
 *
 * Subscribers store these ids to know what they have seen, so the recipe must never change.
 */
export function iriMaker(site: string | null): (id: string) => string {
  const toUrn = urnMaker(site);
  return (given) => {
    if (PLAIN_URL.test(given)) return given;
    const id = xmlId(given);
    // Some readers show the id of an entry with no link as its link, so it must not run code.
    if (SCHEME.test(id) && resolveUrl(id, null) !== null) return id.replace(NOT_IN_IRI, encodeURIComponent);
    return isUuid(id) ? `urn:uuid:${id}` : toUrn(id);
  };
}
