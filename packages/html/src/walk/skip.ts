import { find, findText, standsAt } from "@moonfeed/xmlmini/internal";

/** Whether a `<` that starts no tag starts what a browser reads as a comment. */
export function startsComment(html: Uint8Array, start: number): boolean {
  const next = html[start + 1];
  return next === 33 || next === 63 || (next === 47 && start + 2 < html.length);
}

/** The offset after the comment, doctype or other non-tag that starts at `start`. */
export function commentEnd(html: Uint8Array, start: number): number {
  const isComment = standsAt(html, "<!--", start);
  for (let at = find(html, 62, start + 2); at < html.length; at = find(html, 62, at + 1)) {
    // `<!-->` and `<!--->` are whole comments, but `<!--!>` is not.
    if (!isComment || standsAt(html, "--", at - 2)) return at + 1;
    if (standsAt(html, "--!", at - 3) && !standsAt(html, "<!--", at - 5) && !standsAt(html, "<!---", at - 6))
      return at + 1;
  }
  return html.length;
}

/** The offset after the end tag that {@link rawTextEnd} finds. */
export function rawElementEnd(html: Uint8Array, name: string, start: number): number {
  return Math.min(find(html, 62, rawTextEnd(html, name, start)) + 1, html.length);
}

/** The offset of the end tag of an element whose content, from `start`, is not markup. */
export function rawTextEnd(html: Uint8Array, name: string, start: number): number {
  const { length } = html;
  if (name === "plaintext") return length;
  let nested = 0;
  // In a script, `<!-- <script>` hides the next end tag, until `-->`.
  let commentClose = -1;
  for (let at = find(html, 60, start); at < length; at = find(html, 60, at + 1)) {
    if (name === "script" && at > commentClose) {
      nested = 0;
      if (standsAt(html, "!--", at + 1)) commentClose = findText(html, "-->", at + 2);
    }
    if (html[at + 1] === 47) {
      if (hasName(html, name, at + 2) && nested-- === 0) return at;
    } else if ((name === "template" || at < commentClose) && hasName(html, name, at + 1)) {
      nested = name === "template" ? nested + 1 : 1;
    }
  }
  return length;
}

/** Whether a name, which is given in lower case, stands at `at` in any case, and no longer one. */
export function hasName(html: Uint8Array, name: string, at: number): boolean {
  const next = html[at + name.length];
  if (next === undefined || !(next <= 32 || next === 47 || next === 62)) return false;
  for (let index = 0; index < name.length; index++) {
    const code = html[at + index] as number;
    if ((code > 64 && code <= 90 ? code + 32 : code) !== name.charCodeAt(index)) return false;
  }
  return true;
}
