import { inPieces } from "../text/pieces.ts";

const CONTROLS = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g;
const LINE_ENDS = /\r\n?/g;

/** Gives line ends one form (XML 1.0, section 2.11) and removes forbidden characters. */
export function normalize(text: string, mayHaveControls: boolean): string {
  const lines = text.includes("\r") ? inPieces(text, (piece) => piece.replace(LINE_ENDS, "\n"), /[^\n]/g) : text;
  if (!mayHaveControls || lines.search(CONTROLS) < 0) return lines;
  return inPieces(lines, (piece) => piece.replace(CONTROLS, withoutControl));
}

/** What stands in for a forbidden character. Vertical tabs and form feeds part words, so they leave a space. */
export function withoutControl(control: string): string {
  return control === "\v" || control === "\f" ? " " : "";
}
