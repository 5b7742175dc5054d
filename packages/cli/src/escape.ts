// DEL, C1, the Unicode line separators and the bidirectional controls: all that `JSON.stringify` lets through.
const CONTROLS_BEYOND_C0 = /[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;
const C0_CONTROLS = /[\0-\x1f]/g;
const LINE_BREAKS_AND_TABS = /[\t\n\r]+/g;
// Right-to-left text is full of these harmless marks, and would be unreadable with each one spelt out.
const DIRECTION_MARKS = /[\u061c\u200e\u200f]/g;

/** Text as one line that a terminal can only display: breaks become spaces, other controls `\u001b` and so on. */
export function toSafeLine(text: string): string {
  return text
    .replace(LINE_BREAKS_AND_TABS, " ")
    .replace(DIRECTION_MARKS, "")
    .replace(C0_CONTROLS, spellOut)
    .replace(CONTROLS_BEYOND_C0, spellOut);
}

/** Text that a terminal can only display, with its lines and tabs. */
export function toSafeText(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[\0-\x08\v-\x1f]/g, spellOut)
    .replace(CONTROLS_BEYOND_C0, spellOut);
}

/** JSON with every control character escaped, so that it is safe on a terminal and parses to the same value. */
export function toSafeJson(value: unknown, indent = 0): string {
  return JSON.stringify(value, null, indent).replace(CONTROLS_BEYOND_C0, spellOut);
}

/** A UTF-16 code unit as JSON escapes it. */
export function spellOut(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
