/** White space, control characters, and the marks that reverse the text after them. */
const GAPS = /[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu;
const LONE_SURROGATE = /\p{Cs}/gu;

/** Text as one well-formed line, without control characters. */
export function oneLine(text: string): string {
  return text.replace(GAPS, " ").trim().replace(LONE_SURROGATE, "\ufffd");
}

/**
 * A line, escaped, in at most `max` UTF-16 units, which are never fewer than a service's "characters". The cut comes
 * before the escaping and between code points, so it splits neither an escape nor a surrogate pair.
 */
export function shorten(line: string, max: number, escaped = (text: string) => text): string {
  // An escape only ever adds, so nothing past this could fit.
  const characters = [...line.slice(0, max + 1)];
  let text = escaped(characters.join(""));
  while (text.length > max) {
    characters.pop();
    text = escaped(`${characters.join("").trimEnd()}…`);
  }
  return text;
}
