import { encodeUrl, isWebUrl, titleText, untypedText } from "@moonfeed/core/internal";
import type { Edit, Part, Scope } from "../document.ts";
import type { Values } from "../model/values.ts";
import { innermost, valueKey, valueKeyOf } from "./sources.ts";

/** These are plain text, have no second key, and are written as they are. */
const PLAIN_FIELDS = ["title", "rights"];
/** What a reader may take out of a text. */
const MAY_BE_CLEANED = /[&<\n\t]| {2}/;
/** Markup, what XML cannot hold, and what makes a title blank or is trimmed from it. */
const MAY_CHANGE = /[&<\p{C}]|^\s|\s$|^$/u;
/** Far more than the markup around a title, and far less than most bodies. */
const MAX_MARKUP_LENGTH = 256;

/** The edits for an item or for a feed's own fields, and the values that they give. */
export interface Swapped {
  edits: Edit[];
  values: Values;
}

/**
 * The fast path for swapping one plain text or address for another. It gives the same edits as `findEdits`, but runs no
 * writer, which is most of the cost. Gives `null` for any other change.
 */
export function swapTexts(scope: Scope, paths: string[][], before: Values, after: Values): Swapped | null {
  const edits: Edit[] = [];
  const values = { ...before };
  let isCertain = true;
  for (const [key = ""] of paths) {
    const [old, text] = [before[key], after[key]];
    if (typeof old !== "string" || typeof text !== "string") return null;
    const parts = key === "url" ? pageLinks(scope.part, old, text) : textSources(scope.part, key, old, text);
    if (parts === null) return null;
    for (const part of parts) edits.push({ kind: "text", part, text });
    values[key] = text;
    isCertain &&= key === "title" && isSureTitle(scope.part, parts, text);
  }
  if (isCertain) return { edits, values };
  const { values: read } = scope.tryOut(edits);
  return paths.every(([key = ""]) => read[key] === after[key]) ? { edits, values: read } : null;
}

/** The parts that a plain field was read from, and their duplicates. */
function textSources({ children }: Part, key: string, old: string, text: string): Part[] | null {
  if (!PLAIN_FIELDS.includes(key) || text.includes("\n") || untypedText(text) !== text) return null;
  const candidates = children.filter((part) => mayHold(part, old));
  const isPlain = (part: Part) => part.text === old && part.key === key;
  const sources =
    candidates.length === 1 && candidates[0]?.text === old
      ? candidates
      : candidates.flatMap((part) =>
          isPlain(part) ? part : innermost(part, [key]).filter((each) => valueKeyOf(each, [key]) === valueKey(old)),
        );
  const isSuited = (part: Part) => part.text !== null && part.children.every((attribute) => suits(attribute, text));
  return sources.every(isSuited) ? sources : null;
}

/** The part that holds the address of an item's page, where no other link repeats it. */
function pageLinks({ children }: Part, old: string, url: string): Part[] | null {
  if (!isWebUrl(url) || encodeUrl(url) !== url) return null;
  const links = children.filter(({ key }) => /^url$|link$/.test(key));
  const addresses = links.map((link) => link.children.find(({ key }) => key === "@href") ?? link);
  // A relative or a tracking address may be a duplicate too.
  if (links.some(({ key }) => key.includes(":")) || addresses.some(({ text }) => !isWebUrl(text))) return null;
  const sources = addresses.filter(({ text }) => text === old);
  return sources.length === 1 ? sources : null;
}

/** No fallback outranks the format's own `title`, so a line that readers leave as it is need not be read back. */
function isSureTitle({ children }: Part, edited: Part[], text: string): boolean {
  const [title, repeat] = children.filter(({ key }) => key === "title");
  if (title === undefined || repeat !== undefined || !edited.includes(title)) return false;
  return !MAY_CHANGE.test(text) && titleText({ type: "unknown", value: text, at: "" }) === text;
}

/** An attribute may say how a text is to be read. */
function suits({ key, text: value }: Part, text: string): boolean {
  return key === "@type" ? value === "text" || (value === "html" && !/[&<]/.test(text)) : key !== "@mode";
}

/** A quick look, which spares reading most parts alone. */
function mayHold(part: Part, wanted: string): boolean {
  const { text } = part;
  if (text === null) return part.fields.some((field) => mayHold(field, wanted));
  if (text.length <= wanted.length) return text === wanted;
  return (
    text.length < wanted.length * 2 + MAX_MARKUP_LENGTH && text.includes(firstWord(wanted)) && MAY_BE_CLEANED.test(text)
  );
}

function firstWord(text: string): string {
  return /\w+/.exec(text)?.[0] ?? "";
}
