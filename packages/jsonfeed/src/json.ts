import type { Settings } from "@moonfeed/core/internal";
import { FeedError } from "@moonfeed/model";
import { locate } from "@moonfeed/xmlmini/internal";
import { checkLimits, endOfString } from "./limits.ts";

const LONG_NUMERIC_ID = /([{,]\s*"id"\s*:\s*)(-?\d{16,})(?=\s*[,}])/g;
/** V8 lists every match before it replaces one, and aborts on tens of millions, so a string is mended in blocks. */
const BLOCK = /.{1,16384}/gs;

/** Parses JSON that is within the limits. */
export function parseJson(text: string, settings: Settings): unknown {
  checkLimits(text, settings);
  try {
    return JSON.parse(text);
  } catch (cause) {
    const { message } = cause as SyntaxError;
    // Engines word their errors differently. V8's give a position, or say that the text ended.
    const position = /position (\d+)/.exec(message)?.[1] ?? (/end of/i.test(message) ? text.length : null);
    const place = position === null ? {} : locate(text, Number(position));
    throw new FeedError("InvalidJson", `The JSON is malformed: ${message.replace(/\s+/g, " ")}`, { ...place, cause });
  }
}

/** Undoes what templates do to JSON: a comma after the last value, and raw line breaks or tabs in a string. */
export function mendJson(text: string): string {
  const marks = /"|,(?=\s*[\]}])/g;
  let mended = "";
  let copied = 0;
  for (let mark = marks.exec(text); mark !== null; mark = marks.exec(text)) {
    const isString = mark[0] === '"';
    if (isString) marks.lastIndex = endOfString(text, mark.index);
    const written = text.slice(mark.index, marks.lastIndex);
    const meant = isString ? written.replace(BLOCK, escapeRawSpace) : "";
    if (meant === written) continue;
    mended += text.slice(copied, mark.index) + meant;
    copied = marks.lastIndex;
  }
  return mended + text.slice(copied);
}

function escapeRawSpace(text: string): string {
  return text.replace(/[\t\n\r]/g, (raw) => (raw === "\n" ? "\\n" : raw === "\r" ? "\\r" : "\\t"));
}

/** Puts quotes around ids that are too long for a number, whose last digits parsing would change. */
export function quoteLongIds(text: string): string {
  return text.replace(LONG_NUMERIC_ID, '$1"$2"');
}
