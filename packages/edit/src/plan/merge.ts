import { groupBy } from "@moonfeed/core/internal";
import type { Edit, Part } from "../document.ts";

/** A part as the writer makes it before and after a change. One that came or went has only one side. */
export interface Difference {
  old: Part | null;
  fresh: Part | null;
}

/** As {@link groupBy}, to be taken out one by one with `pop`, in order. */
export function queueBy(parts: readonly Part[], textOf: (part: Part) => string): Map<string, Part[]> {
  return groupBy(parts.toReversed(), textOf);
}

/** The parts that are in just one of two lists, paired by name. */
export function compare(olds: readonly Part[], freshes: readonly Part[]): Difference[] {
  const isKept = (old: Part, fresh: Part | undefined) => old.markup === fresh?.markup;
  const isAligned = olds.length === freshes.length;
  const moved = isAligned ? olds.filter((old, index) => !isKept(old, freshes[index])) : olds;
  const others = isAligned ? freshes.filter((fresh, index) => !isKept(fresh, olds[index])) : freshes;
  const unmatched = queueBy(others, ({ markup }) => markup);
  const gone = moved.filter(({ markup }) => unmatched.get(markup)?.pop() === undefined);
  const left = new Set([...unmatched.values()].flat());
  const come = others.filter((fresh) => left.has(fresh));
  const partners = queueBy(gone, ({ key }) => key);
  const paired = come.map((fresh) => ({ old: partners.get(fresh.key)?.pop() ?? null, fresh }));
  return [...paired, ...[...partners.values()].flat().map((old) => ({ old, fresh: null }))];
}

/** The edits that do to a part of the document what turned `old` into `fresh`. All else in it stays. */
export function merge(part: Part, old: Part, fresh: Part): Edit[] {
  if (old.markup === fresh.markup) return [];
  const setsText = old.text !== fresh.text;
  if (setsText && [old, fresh].some(({ children }) => children.some((child) => !isAttribute(child)))) {
    return [{ kind: "replace", part, content: fresh }];
  }
  const edits: Edit[] = setsText ? [{ kind: "text", part, text: fresh.text ?? "", like: fresh }] : [];
  const qualifiers = setsText ? qualifiersToSet(part, fresh) : [];
  const differences = compare(old.children, fresh.children).filter(
    (each) => !qualifiers.includes((each.old ?? (each.fresh as Part)).key),
  );
  for (const key of qualifiers) edits.push(...setChild(part, childOf(part, key), childOf(fresh, key)));
  if (differences.length === 0) return edits;

  const present = groupBy(part.children, ({ key }) => key);
  const counterparts = counterpartsOf(old, present);
  for (const difference of differences) {
    const { key } = difference.old ?? (difference.fresh as Part);
    const last = present.get(key)?.at(-1);
    // An attribute, or a key of a JSON object, may be there with a value that the reader passed over.
    const isSingle =
      key.startsWith("@") || (key !== "" && last !== undefined && last.children.length === 0 && !last.text);
    const child = difference.old ? counterparts.get(difference.old) : isSingle ? last : undefined;
    if (child && difference.old && difference.fresh) edits.push(...merge(child, difference.old, difference.fresh));
    else edits.push(...setChild(part, child ?? null, difference.fresh, last));
  }
  return edits;
}

/** Whether a part is an attribute. */
export function isAttribute({ key }: Part): boolean {
  return key.startsWith("@");
}

function childOf({ children }: Part, key: string): Part | null {
  return children.find((child) => child.key === key) ?? null;
}

function setChild(parent: Part, part: Part | null, content: Part | null, after?: Part): Edit[] {
  if (content === null) return part === null ? [] : [{ kind: "remove", part }];
  if (part === null) return [{ kind: "insert", parent, content, after }];
  return part.text === content.text && isAttribute(part) ? [] : [{ kind: "replace", part, content }];
}

/** The attributes that say how a text is to be read, where the publisher's do not suit the new text. */
function qualifiersToSet(part: Part, fresh: Part): string[] {
  if (childOf(fresh, "@ispermalink")?.text === "false") return ["@ispermalink"];
  if (!/^(?:atom:)?(?:title|subtitle|summary|content|rights)$/.test(part.key)) return [];
  const isEncoded = /xml|xhtml|base64/.test(`${childOf(part, "@type")?.text} ${childOf(part, "@mode")?.text}`);
  return isEncoded || /[<&\n]/.test(fresh.text ?? "") ? ["@type", "@mode"] : [];
}

/** For each child that the writer made, the document's child that it was read from. */
function counterpartsOf(old: Part, present: Map<string, Part[]>): Map<Part, Part> {
  const counterparts = new Map<Part, Part>();
  const firstText = (part: Part): string => part.text ?? (part.children[0] ? firstText(part.children[0]) : "");
  for (const [key, written] of groupBy(old.children, (child) => child.key)) {
    const candidates = present.get(key) ?? [];
    const byText = candidates.length === written.length ? null : queueBy(candidates, firstText);
    for (const [index, child] of written.entries()) {
      const found = byText === null ? candidates[index] : byText.get(firstText(child))?.pop();
      if (found !== undefined) counterparts.set(child, found);
    }
  }
  return counterparts;
}
