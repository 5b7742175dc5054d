const MASK = "***";
/** A word with perhaps a version, or a number no longer than a year. */
const PLAIN_WORD = /^(?:[@~]?(?:[A-Z]?[a-z]{1,14}|[A-Z]{1,4})\d{0,2}|\d{0,4})$/;
/** A word that marks what it stands beside as a secret. */
export const SECRET_WORD = /^(?:(?:api|access|auth)?[-_]?(?:key|token)s?|secret|auth|private|password)$/i;
const FEED_NAME = /^(?:feeds?|rss|atom|index|podcast)$/;
const EXTENSION = /\.(?:xml|rss|atom|rdf|json|php|html?)$/;
/** What `JSON.parse` adds to its message: a few characters around the fault, which may be the middle of a secret. */
const JSON_EXCERPT = /, (?:\.{3})?".*"(?:\.{3})? is not valid JSON/s;
/** A shorter secret, such as the 2 of `page=2`, also occurs by chance. */
const DISTINCT_LENGTH = 6;

/** A URL that is fit for a log: no credentials, query values, fragment or path segments that may be tokens. */
export function redactUrl(address: string | URL): string {
  const url = URL.parse(address);
  if (!url?.host) return "(an invalid URL)";
  const path = url.pathname
    .split("/")
    .map((segment, index, all) =>
      isToken(segment, all[index - 1]) ? MASK + (EXTENSION.exec(segment)?.[0] ?? "") : segment,
    );
  const query = queryOf(url).map(([name]) => (name && !isToken(name) ? `${name}=${MASK}` : MASK));
  const user = url.username || url.password ? `${MASK}@` : "";
  return `${url.protocol}//${user}${url.host}${path.join("/")}${query.length > 0 ? `?${query.join("&")}` : ""}`;
}

/** A message with every URL in it redacted, and without the secrets of these URLs, wherever it repeats them. */
export function redactText(
  text: string,
  urls: readonly (string | URL)[],
  otherSecrets: readonly string[] = [],
): string {
  const secrets = [...urls.flatMap(secretsOf), ...otherSecrets].filter(Boolean).sort((a, b) => b.length - a.length);
  let redacted = text
    .replace(JSON_EXCERPT, "")
    .replace(/\bhttps?:\/\/[^\s"<>]+/gi, (url) => (isSpecification(url) ? url : redactUrl(url)));
  for (const secret of secrets) {
    if (secret.length >= DISTINCT_LENGTH) redacted = redacted.replaceAll(secret, MASK);
  }
  // Messages quote a document's text, and shorten it, which can cut a secret in two.
  return redacted.replace(/"(?:[^"\\]|\\.)*"/g, (quoted) =>
    maskCutEnd(quoted, secrets).replace(/[\p{L}\d]+/gu, (word) => (secrets.includes(word) ? MASK : word)),
  );
}

/** The parts of a URL that {@link redactUrl} hides, as written and decoded. */
export function secretsOf(address: string | URL): string[] {
  const url = URL.parse(address);
  if (url === null) return [];
  const written = [url.username, url.password, ...pathTokens(url), ...queryOf(url).map(([, value]) => value)];
  return [...new Set([...written, ...written.map(percentDecode)])].filter(Boolean);
}

/** Whether a header's name says that its value is a secret. */
export function isSecretHeader(name: string): boolean {
  return /auth|cookie|key|token|secret/i.test(name);
}

/** The segments of a path that may be tokens, without a file's extension. */
export function pathTokens({ pathname }: URL): string[] {
  const tokens = pathname.split("/").filter((segment, index, all) => isToken(segment, all[index - 1]));
  return tokens.map((segment) => segment.replace(EXTENSION, ""));
}

/** Names and values as written. A parameter with no value is itself the value. */
export function queryOf({ search }: URL): [name: string, value: string][] {
  return (search.match(/[^?&][^&]*/g) ?? []).map((parameter) => {
    const [, name = "", value = parameter] = /^([^=]*)=([^=].*)$/.exec(parameter) ?? [];
    return [name, value];
  });
}

/** Decodes the escapes that are valid UTF-8, and leaves the others. */
export function percentDecode(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

/** Tokens take too many forms to list, so a segment counts as one unless it reads as a few plain words. */
function isToken(segment: string, previous = ""): boolean {
  const name = segment.replace(EXTENSION, "");
  if (name === "" || name === MASK || FEED_NAME.test(name)) return false;
  const words = name.split(/[-_.]/);
  if (SECRET_WORD.test(previous) || (words.length > 1 && words.some((word) => SECRET_WORD.test(word)))) return true;
  const isPlain = (word: string) => PLAIN_WORD.test(word) && !/[^aeiouy\d]{6}/i.test(word);
  return words.length > 5 || words.filter((word) => /\d/.test(word)).length > 2 || !words.every(isPlain);
}

/** Diagnostics name namespaces and versions, which have to stay legible. */
function isSpecification(url: string): boolean {
  return /^https?:\/\/(?:www\.w3\.org|purl\.org|jsonfeed\.org)\/[^?]*$/.test(url);
}

function maskCutEnd(quoted: string, secrets: string[]): string {
  const end = quoted.search(/(?:…|\.\.\.)"$/);
  for (let start = 1; start <= end - 3; start++) {
    const tail = quoted.slice(start, end);
    if (secrets.some((secret) => secret.startsWith(tail))) return quoted.slice(0, start) + MASK + quoted.slice(end);
  }
  return quoted;
}
