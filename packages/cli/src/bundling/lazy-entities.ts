// Stands in for `entities/decode`, which unpacks its table as it loads. Most short runs never look an entity up.
type Table = typeof import("./entity-table.ts");

let loaded: Table | undefined;

function table(): Table {
  loaded ??= require("./entity-table.cjs") as Table;
  return loaded;
}

/** Decodes the references in text. */
export const decodeHTML = (text: string): string => table().decodeHTML(text);
/** Decodes the references in an attribute's value. */
export const decodeHTMLAttribute = (text: string): string => table().decodeHTMLAttribute(text);
/** Decodes the references that end in a semicolon. */
export const decodeHTMLStrict = (text: string): string => table().decodeHTMLStrict(text);
/** The character that HTML reads a numeric reference as. */
export const replaceCodePoint = (code: number): number => table().replaceCodePoint(code);
