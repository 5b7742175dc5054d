import type { Limits } from "@moonfeed/core";
import { FeedError } from "@moonfeed/model";
import { locate } from "@moonfeed/xmlmini";

const STRUCTURE = /["[\]{}]/g;
const LONG_NUMERIC_ID = /([{,]\s*"id"\s*:\s*)(-?\d{16,})(?=\s*[,}])/g;

/** An element of XML stands for about this many keys, strings, objects and lists. */
const VALUES_PER_ELEMENT = 4;

/** Parses JSON that is within the limits of depth and of elements. */
export function parseJson(text: string, limits: Limits): unknown {
  checkLimits(text, limits);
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
    mended += text.slice(copied, mark.index);
    if (mark[0] === '"') {
      marks.lastIndex = endOfString(text, mark.index);
      mended += text.slice(mark.index, marks.lastIndex).replace(/[\t\n\r]/g, (raw) => JSON.stringify(raw).slice(1, -1));
    }
    copied = marks.lastIndex;
  }
  return mended + text.slice(copied);
}

/** Puts quotes around ids that are too long for a number, whose last digits parsing would change. */
export function quoteLongIds(text: string): string {
  return text.replace(LONG_NUMERIC_ID, '$1"$2"');
}

/** Runs before parsing, which would build the whole of a deep or huge value first. */
function checkLimits(text: string, { depth: maxDepth, elements }: Limits): void {
  const maxValues = VALUES_PER_ELEMENT * elements;
  let values = 0;
  let depth = 0;
  STRUCTURE.lastIndex = 0;
  while (STRUCTURE.test(text)) {
    const index = STRUCTURE.lastIndex - 1;
    const character = text[index];
    if (character !== "]" && character !== "}" && ++values > maxValues) {
      const message = `There are more than ${maxValues} keys and values (${VALUES_PER_ELEMENT} times limits.elements)`;
      throw new FeedError("LimitExceeded", message, locate(text, index));
    }
    if (character === '"') STRUCTURE.lastIndex = endOfString(text, index);
    else if (character === "]" || character === "}") depth--;
    else if (++depth > maxDepth) {
      throw new FeedError(
        "LimitExceeded",
        `Values are nested more than ${maxDepth} deep (limits.depth)`,
        locate(text, index),
      );
    }
  }
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(end - backslashes - 1) === 92) backslashes++;
    if (backslashes % 2 === 0) return end + 1;
  }
  return text.length;
}
