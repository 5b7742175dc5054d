import { untypedText } from "@moonfeed/core";
import type { Edit, Part, Scope } from "../document.ts";
import { type Values, valueAt } from "../model/values.ts";
import type { Settled } from "./settle.ts";
import { gist, gistOf, innermost } from "./sources.ts";

/** These are plain text, have no second key, and are written as they are. */
const PLAIN_FIELDS = ["title", "rights"];
/** What a reader may take out of a text. */
const MAY_BE_CLEANED = /[&<\n\t]| {2}/;
/** Far more than the markup around a title, and far less than most bodies. */
const MAX_MARKUP_LENGTH = 256;

/**
 * Swaps one plain text for another, as `settle` would but with no need of a writer, which is most of its cost. The
 * result is read back all the same. Gives `null` for any other change.
 */
export function swapTexts(scope: Scope, paths: string[][], before: Values, after: Values): Settled | null {
  const edits: Edit[] = [];
  for (const path of paths) {
    const [old, text] = [valueAt(before, path), valueAt(after, path)];
    if (!PLAIN_FIELDS.includes(path[0] as string) || typeof old !== "string" || typeof text !== "string") return null;
    if (text.includes("\n") || untypedText(text) !== text) return null;
    const candidates = scope.part.children.filter((part) => mayHold(part, old));
    const sources =
      candidates.length === 1 && candidates[0]?.text === old
        ? candidates
        : candidates.flatMap((part) => innermost(part, path)).filter((part) => gistOf(part, path) === gist(old));
    for (const part of sources) {
      if (part.text === null || !part.children.every((attribute) => suits(attribute, text))) return null;
      edits.push({ kind: "text", part, text });
    }
  }
  const result = scope.tryOut(edits);
  return paths.every((path) => valueAt(result.values, path) === valueAt(after, path)) ? { ...result, edits } : null;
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
