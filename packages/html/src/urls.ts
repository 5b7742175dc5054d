import { inPieces } from "@moonfeed/xmlmini/internal";

const PLAIN = /^https?:\/\/[!-~]*$/;
const UNESCAPED = /^https?:\/\/[!-%'-~]*(?:&(?!amp;|#)[!-%'-~]*){0,32}$/;
/** A path from the root, and the origin of a base, in which `URL` would change nothing. */
const ROOTED = /^(?!\/\/|.*(?:\/\.|%2e))\/[\w!#-&(-;=?@~]*$/i;
const ORIGIN = /^https?:\/\/(?![^/]*xn--)(?:[a-z\d-]+\.)+[a-z]+(?=\/|$)/;
const SCHEME = /^[a-z][a-z\d+.-]*:/i;
// Browsers skip only some controls in a URL. Removing them all leaves no spelling that hides a scheme.
const CONTROLS = /[\0-\x1f\x7f]/g;
// A one-letter scheme is a Windows drive, and `feed:` wraps another URL.
const DANGEROUS =
  /^(?:feed:)?(?:\w*script|mocha|data|blob|file|filesystem|about|view-source|jar|res|resource|content|intent|mhtml|chrome|[a-z]+-extension|ms-[a-z-]+|[a-z]):/i;
const RASTER_IMAGE = /^data:image\/(?:a?png|jpe?g|gif|webp|avif|bmp)[;,]/i;
// Every resolved URL repeats its base, so a long one would multiply the output.
const MAX_BASE_LENGTH = 2048;
// `URL` writes a character as up to nine, and Node ends the process if no string can hold the result.
const MAX_RELATIVE_LENGTH = 2 ** 25;
/** No DNS name is this long, and `URL` takes quadratic time to normalize and encode one. */
const LONG_HOST = /^(?:\w+:|[/\\]{2})[/\\]*(?![/\\])(?:[^/\\?#]*@)?[^/\\?#@]{300}[^/\\?#@]*(?![^/\\?#])/;

/** Whether a URL is absolute, with nothing in it to mend: not even an escaped `&`. Nearly every URL in a feed is. */
export function isPlainUrl(url: string): boolean {
  return UNESCAPED.test(url);
}

/** A URL without its control characters and surrounding white space. */
export function tidyUrl(url: string): string {
  return (url.search(CONTROLS) < 0 ? url : inPieces(url, (piece) => piece.replace(CONTROLS, ""))).trim();
}

/** Whether a URL is only a fragment, such as `#top`, and its base is the document at `address`, whatever its query. */
export function leadsInto(address: string | null | undefined, url: string, base: string | null): boolean {
  return Boolean(address) && tidyUrl(url).startsWith("#") && base?.replace(/[?#].*/s, "") === address;
}

/** Whether a URL starts with a scheme. */
export function isAbsoluteUrl(url: string): boolean {
  return SCHEME.test(url);
}

/** Makes a URL absolute if there is a usable base; null if it is empty, would run code or would reach local data. */
export function resolveUrl(url: string, base: string | null): string | null {
  if (PLAIN.test(url)) return url;
  const origin = base && base.length <= MAX_BASE_LENGTH && ROOTED.test(url) ? ORIGIN.exec(base) : null;
  if (origin !== null) return origin[0] + url;
  let resolved = tidyUrl(url);
  if (!resolved) return null;
  if (
    base &&
    !isAbsoluteUrl(resolved) &&
    isParsable(base, MAX_BASE_LENGTH) &&
    isParsable(resolved, MAX_RELATIVE_LENGTH)
  ) {
    try {
      resolved = new URL(resolved, base).href;
    } catch {
      // The base is relative or either is malformed: the URL stays as written.
    }
  }
  return DANGEROUS.test(resolved) && !RASTER_IMAGE.test(resolved) ? null : resolved;
}

function isParsable(url: string, maxLength: number): boolean {
  return url.length <= maxLength && !LONG_HOST.test(url);
}
