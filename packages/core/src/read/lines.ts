import { inPieces } from "@moonfeed/xmlmini/internal";

const LINE_BREAK = /[\n\r\u2028\u2029]/;
/** Hosts that escape a text twice, or inside CDATA, leave its line ends as entities. */
const LINE_END = /(?:\r|&#13;|&#xd;)?(?:\n|&#10;|&#xa;)|\r/gi;

/** Puts one space in the place of each run of white space that holds a line break. */
export function oneLine(text: string): string;
export function oneLine(text: string | null): string | null;
export function oneLine(text: string | null): string | null {
  if (text === null || !LINE_BREAK.test(text)) return text;
  return inPieces(text, (piece) => piece.replace(/\s+/g, (run) => (LINE_BREAK.test(run) ? " " : run)), /\S/g);
}

/** Whether HTML has a line break, which is quicker to search for than to match. */
export function hasLines(html: string): boolean {
  return html.includes("\n") || html.includes("\r");
}

/** HTML with no markup is plain text that was put where HTML belongs, so its lines get a `br` each. */
export function withBreaks(html: string): string {
  if (html.includes("<") || !(hasLines(html) || html.includes("&#"))) return html;
  return inPieces(html.trim(), (piece) => piece.replace(LINE_END, "<br>\n"), /\r|(?<!\r|&#13;|&#xd;)[&\n]/gi);
}
