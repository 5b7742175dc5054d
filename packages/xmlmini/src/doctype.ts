import { normalize } from "./characters.ts";
import type { Fault, References } from "./references.ts";
import { isName } from "./spellings.ts";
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
export function readDoctype(text: string, start: number, references: References, fault: Fault): number {
  const entities: [string, string | null][] = [];
  let isInSubset = false;
  DELIMITER.lastIndex = start;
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
      HEAD.lastIndex = start;
      const [, root = "", externalId, publicId = ""] = HEAD.exec(text) ?? [];
      if (!isName(root) || NOT_IN_PUBLIC_ID.test(publicId.slice(1, -1))) fault("The DOCTYPE is malformed", start);
      references.hasExternalDtd = externalId !== undefined;
      for (const [name, value] of entities) declare(references, name, value);
      return match.index + 1;
    }
  }
  return INCOMPLETE;
}

/** The first declaration binds, and its character references are decoded at once (XML 1.0, sections 4.2 and 4.5). */
function declare(references: References, name: string, value: string | null): void {
  if (references.declared.has(name) || /^(lt|gt|amp|quot|apos)$/.test(name)) return;
  const text = value && normalize(value, true);
  references.declared.set(name, text?.replace(CHARACTER_REFERENCE, (code) => references.decodeAgain(code)) ?? null);
}
