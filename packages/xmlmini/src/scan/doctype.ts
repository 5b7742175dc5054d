import { skipCharacters, textIn } from "../bytes/utf8.ts";
import { normalize } from "./normalize.ts";
import { isName } from "./qualified-name.ts";
import type { Fault, References } from "./references.ts";
import { INCOMPLETE } from "./start-tag.ts";

const DELIMITER = /["'[\]>]|<!--|<\?|<!ENTITY\s+([^\s%"'<>]+)\s+(["'])?/g;
const CLOSERS: Record<string, string> = { "<!--": "-->", "<?": "?>", '"': '"', "'": "'" };
const CHARACTER_REFERENCE = /&#\w+;/g;
const HEAD =
  /<!DOCTYPE[\t-\r ]+([^\s"'<>[\]]+)([\t-\r ]+(?:SYSTEM|PUBLIC[\t-\r ]+("[^"]*"|'[^']*'))[\t-\r ]+(?:"[^"]*"|'[^']*'))?[\t-\r ]*[[>]/y;
const NOT_IN_PUBLIC_ID = /[^\w\r\n !#-%'-;=?@]/;

/**
 * Reads the document type declaration at `start` for its general entities, and returns the index after it.
 * Nothing that it names is loaded.
 */
export function readDoctype(bytes: Uint8Array, start: number, references: References, fault: Fault): number {
  // Only reading it tells where it ends, and the rest of the document need not become a string.
  for (let size = 1024; ; size *= 4) {
    const end = skipCharacters(bytes, start, size);
    const length = readText(textIn(bytes, start, end), references, (message) => fault(message, start));
    if (length !== INCOMPLETE) return skipCharacters(bytes, start, length);
    if (end === bytes.length) return INCOMPLETE;
  }
}

function readText(text: string, references: References, fault: (message: string) => void): number {
  const entities: [string, string | null][] = [];
  let isInSubset = false;
  DELIMITER.lastIndex = 0;
  for (let match = DELIMITER.exec(text); match !== null; match = DELIMITER.exec(text)) {
    const [delimiter, entity, quote] = match;
    const closer = quote ?? CLOSERS[delimiter];
    let literal: string | null = null;
    if (closer !== undefined) {
      const end = text.indexOf(closer, DELIMITER.lastIndex);
      if (end < 0) break;
      literal = text.slice(DELIMITER.lastIndex, end);
      DELIMITER.lastIndex = end + closer.length;
    }
    if (entity !== undefined) entities.push([entity, literal]);
    else if (delimiter === "[" || delimiter === "]") isInSubset = delimiter === "[";
    else if (delimiter === ">" && !isInSubset) {
      HEAD.lastIndex = 0;
      const [, root = "", externalId, publicId = ""] = HEAD.exec(text) ?? [];
      if (!isName(root) || NOT_IN_PUBLIC_ID.test(publicId.slice(1, -1))) fault("The DOCTYPE is malformed");
      references.hasExternalDtd = externalId !== undefined;
      for (const [name, value] of entities) declare(references, name, value);
      return match.index + 1;
    }
  }
  return INCOMPLETE;
}

/** The first declaration binds, and its character references are decoded at once (XML 1.0, sections 4.2 and 4.5). */
function declare(references: References, name: string, value: string | null): void {
  if (references.isDeclared(name) || /^(lt|gt|amp|quot|apos)$/.test(name)) return;
  const text = value && normalize(value, true);
  references.declare(name, text?.replace(CHARACTER_REFERENCE, (code) => references.decodeAgain(code)) ?? null);
}
