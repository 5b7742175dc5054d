import { untypedText } from "@moonfeed/core/internal";
import { formatRfc3339, formatRssDateTime } from "@moonfeed/datetime";
import type { Edit, Part } from "../document.ts";
import { secondsOf } from "../model/values.ts";
import { compare, isAttribute } from "./merge.ts";
import { valueIn } from "./sources.ts";

/** The edits that give a new value to a part that says the same as `old` under another name, such as `dc:date`. */
export function editDuplicate(duplicate: Part, old: Part, fresh: Part, path: readonly string[]): Edit[] {
  const text = duplicate.text === null ? null : spell(duplicate, duplicate.text, fresh, path);
  if (text !== null) return [{ kind: "text", part: duplicate, text }];
  const replacements = new Map(changedTexts(old, fresh));
  const [from, to] = [valueIn(old, path), valueIn(fresh, path)];
  if (typeof from === "string" && typeof to === "string" && !replacements.has(from)) replacements.set(from, to);
  const edits = leavesOf(duplicate).flatMap((part): Edit[] => {
    // An address may be written relative to the feed's.
    const isAddress =
      /^@(?:href|url)$/.test(part.key) &&
      duplicate.children.includes(part) &&
      typeof from === "string" &&
      path.at(-1) === "image";
    const replacement = replacements.get(isAddress ? from : (part.text as string));
    return replacement === undefined ? [] : [{ kind: "text", part, text: replacement }];
  });
  if (edits.length > 0 || duplicate.text === null || fresh.text === null) return edits;
  return [{ kind: "text", part: duplicate, text: fresh.text }];
}

/** The new value as the duplicate's text; `null` if it is no single value. */
function spell(duplicate: Part, oldText: string, fresh: Part, path: readonly string[]): string | null {
  const value = valueIn(fresh, path);
  const unixSeconds = secondsOf(value);
  if (unixSeconds !== null)
    return (/^\d{4}/.test(oldText) ? formatRfc3339 : formatRssDateTime)(new Date(unixSeconds * 1000));
  if (typeof value !== "string") return null;
  const htmlPath = path.with(-1, `${path.at(-1)}Html`);
  const html = path.at(-1)?.endsWith("Html") ? value : valueIn(fresh, htmlPath);
  // A duplicate that was plain text stays that.
  if (typeof html === "string" && (html === value || valueIn(duplicate, htmlPath))) return html;
  return isAttribute(duplicate) || /^[a-z]+:\S+$/i.test(value) ? value : untypedText(value);
}

function changedTexts(old: Part, fresh: Part): [string, string][] {
  const inner = compare(old.children, fresh.children).flatMap((each) =>
    each.old && each.fresh ? changedTexts(each.old, each.fresh) : [],
  );
  return old.text === null || fresh.text === null || old.text === fresh.text
    ? inner
    : [[old.text, fresh.text], ...inner];
}

function leavesOf(part: Part): Part[] {
  return [...(part.text === null ? [] : [part]), ...part.children.flatMap(leavesOf)];
}
