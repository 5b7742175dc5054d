import { inPieces } from "@moonfeed/xmlmini/internal";

/// <reference lib="es2024.string" />

/** The start of a web address, up to whatever might need encoding. Written out four times, the class is matched faster. */
const PLAIN_START =
  /https?:\/\/(?:[!$&-;=?-Z_a-z~][!$&-;=?-Z_a-z~][!$&-;=?-Z_a-z~][!$&-;=?-Z_a-z~]){0,512}[!$&-;=?-Z_a-z~]*/y;
const PLAIN_REST = /(?:[!$&-;=?-Z_a-z~]|%[\dA-Fa-f]{2}){0,2048}(?:#[!$&-;=?-Z_a-z~]*)?$/y;
/** The scheme, the user, the host with its port, and the path. */
const PARTS = /^((?:https?:)?\/\/)([^/\\?#]*@)?([^/\\?#]*)([^?#]*)/i;
/** What RFC 3986 has no place for outside a host. A `%` that starts an escape is left alone. */
const NOT_IN_URL = /[^\w!#-/:;=?@~]+|%(?![\da-f]{2})/gi;
/** No DNS name is longer, and `URL` takes quadratic time to encode one. */
const MAX_HOST_LENGTH = 300;

/** Whether a URL is absolute, with nothing in it to resolve, refuse or encode. Nearly all are. */
export function isEncodedWebUrl(url: string): boolean {
  PLAIN_START.lastIndex = 0;
  if (!PLAIN_START.test(url)) return false;
  PLAIN_REST.lastIndex = PLAIN_START.lastIndex;
  return PLAIN_START.lastIndex === url.length || PLAIN_REST.test(url);
}

/** A URL as RFC 3986 spells it. What is encoded already stays as it is. */
export function encodeUrl(url: string): string {
  const [start, scheme, user = "", host = "", path = ""] = PARTS.exec(url) ?? [];
  if (start === undefined) return encodeRest(url);
  // Browsers read a backslash in a web address's path as a slash.
  return scheme + encode(user) + encodeHost(host) + encodeRest(path.split("\\").join("/") + url.slice(start.length));
}

function encodeHost(host: string): string {
  if (/^[!-~]*$/.test(host)) return host.startsWith("[") ? host : encode(host);
  const name = host.replace(/:\d*$/, "");
  // No DNS name has an `&`, and Punycode could move the letters after one into an entity.
  const isName = host.length <= MAX_HOST_LENGTH && !host.includes("&");
  const ascii = isName ? URL.parse(`http://${name}`)?.hostname : undefined;
  return ascii === undefined ? encode(host) : ascii + host.slice(name.length);
}

/** Only the first `#` starts a fragment. */
function encodeRest(rest: string): string {
  const fragmentStart = rest.indexOf("#") + 1 || rest.length;
  const fragment = inPieces(rest.slice(fragmentStart), (piece) => piece.replaceAll("#", "%23"));
  return encode(rest.slice(0, fragmentStart) + fragment);
}

function encode(text: string): string {
  // An escape and a pair of surrogates stay in one piece.
  const boundary = /[^\da-f\udc00-\udfff]/gi;
  return inPieces(text.toWellFormed(), (piece) => piece.replace(NOT_IN_URL, encodeURIComponent), boundary);
}
