import { groupBy } from "@moonfeed/core/internal";
import type { Edit, Part } from "../document.ts";
import { same } from "../model/values.ts";
import { editDuplicate } from "./duplicates.ts";
import { compare, type Difference, isAttribute, merge, queueBy } from "./merge.ts";
import { gives, innermost, isFallback, meaningOf, valueIn, valueKeyOf } from "./sources.ts";

/** An item or a feed: as its document has it, and as the writer makes it before and after the change. */
export interface Versions {
  present: Part;
  old: Part;
  fresh: Part;
  hasUniqueKeys: boolean;
  /** The fields that are to have no value. The writer may have derived one. */
  cleared: string[][];
  /** From 0 to 1: how many of the list entries that a part holds have been removed from the list. */
  staleness(part: Part, path: string[]): number;
}

/**
 * The smallest edits for these fields. The writer's output before and after the change shows what differs. That same
 * change is made to the parts that the old value was read from. Parts in `taken` are skipped; edited ones are added.
 */
export function patch(versions: Versions, paths: string[][], taken: Set<Part>): Edit[] {
  const { present, cleared } = versions;
  const sources = new Map(paths.map((path) => [path, new Sources(present, path)]));
  const byKey = groupBy(present.children, ({ key }) => key);
  const byMeaning = new Map<string, Map<string, Part[]>>();
  const isChild = new Set(present.children);
  const edits: Edit[] = [];

  const differences = compare(versions.old.children, versions.fresh.children);
  for (const difference of differences) {
    const { old } = difference;
    const isDerived = cleared.some((path) => difference.fresh && gives(difference.fresh, path));
    const fresh = isDerived ? null : difference.fresh;
    const changed = paths.filter(
      (path) =>
        !same(old && valueIn(old, path), fresh && valueIn(fresh, path)) && !isFallback(old ?? (fresh as Part), path),
    );
    if (changed.length === 0) continue;

    let isDone = false;
    for (const path of changed) {
      const oldSource = old !== null && gives(old, path) ? old : fresh && fallbackFor(versions.old, path, differences);
      if (!oldSource) continue;
      for (const part of sources.get(path)?.take(oldSource) ?? []) {
        const isDuplicate = oldSource !== old || part.key !== old.key || !isChild.has(part);
        if (isFallback(part, path)) continue;
        isDone ||= !isDuplicate;
        if (taken.has(part)) continue;
        taken.add(part);
        const count = edits.length;
        if (fresh === null || (isDuplicate && !gives(fresh, path))) edits.push({ kind: "remove", part });
        else edits.push(...(isDuplicate ? editDuplicate(part, oldSource, fresh, path) : merge(part, oldSource, fresh)));
        isDone ||= edits.length > count;
      }
    }
    if (fresh === null || isDone) continue;

    const sameNamed = byKey.get(fresh.key) ?? [];
    // The element may be there with only other fields in it, as an owner with a name and no address is.
    if (old !== null && !byMeaning.has(old.key)) byMeaning.set(old.key, queueBy(sameNamed, meaningOf));
    const counterpart = old && byMeaning.get(old.key)?.get(meaningOf(old))?.pop();
    if (counterpart && !taken.has(counterpart)) {
      taken.add(counterpart);
      edits.push(...merge(counterpart, old, fresh));
      continue;
    }
    const last = sameNamed.at(-1);
    if (last !== undefined && !taken.has(last) && isPlaceholder(last, changed, versions)) {
      taken.add(last);
      edits.push(fill(last, fresh));
    } else if (changed.some((path) => gives(fresh, path))) {
      const after = last ?? sources.get(changed[0] as string[])?.last;
      edits.push({ kind: "insert", parent: present, content: fresh, after });
    }
  }

  // Removing an entry that came from a fallback, such as an attachment from Media RSS, does not change what is written.
  for (const path of paths) {
    const stale = present.children.filter((part) => !taken.has(part) && versions.staleness(part, path) > 0);
    for (const part of stale.flatMap((each) => innermost(each, path))) {
      if (!taken.has(part) && versions.staleness(part, path) === 1) edits.push({ kind: "remove", part });
    }
  }
  return edits;
}

/** The part that a value was read from as a fallback, when the field has no element of its own. */
function fallbackFor(old: Part, path: string[], differences: Difference[]): Part | undefined {
  if (typeof valueIn(old, path) !== "string") return undefined;
  const parts = old.children.filter((part) => gives(part, path) && differences.every((each) => each.old !== part));
  return parts.flatMap((part) => innermost(part, path)).find((part) => valueIn(part, path) === valueIn(old, path));
}

/** Whether a part only holds the place of a value, as an empty element or an unreadable date does. */
function isPlaceholder(part: Part, paths: string[][], { hasUniqueKeys }: Versions): boolean {
  if (hasUniqueKeys || isAttribute(part)) return true;
  const isBare = part.children.every(({ key }) => key === "@type" || key === "@ispermalink");
  return isBare && !paths.some((path) => gives(part, path));
}

/** The edit that turns a part into one that the writer made. */
export function fill(part: Part, content: Part): Edit {
  const isText = part.key === content.key && part.children.length + content.children.length === 0;
  return isText ? { kind: "text", part, text: content.text ?? "", like: content } : { kind: "replace", part, content };
}

/** The parts that one field is read from, indexed by their values. */
class Sources {
  readonly last: Part | undefined;
  #path: string[];
  #byKeyAndValue: Map<string, Part[]>;
  #byKey: Map<string, Part[]>;
  #duplicates = new Map<string, Map<string, Part[]>>();

  constructor({ children }: Part, path: string[]) {
    const parts = children.filter((child) => gives(child, path));
    this.last = parts.findLast((part) => !isAttribute(part));
    this.#path = path;
    this.#byKeyAndValue = queueBy(parts, (part) => `${part.key} ${valueKeyOf(part, path)}`);
    this.#byKey = groupBy(parts, (part) => part.key);
  }

  /** The document's part that matches the writer's `old`, and then others with the same value under another name. */
  take(old: Part): Part[] {
    const path = this.#path;
    const valueKey = valueKeyOf(old, path);
    const sameNamed = this.#byKeyAndValue.get(`${old.key} ${valueKey}`) ?? [];
    // In a list, a repeat may be an entry of its own.
    const isList = Array.isArray(valueIn(old, path));
    // The writer may have respelt a single value, as it does the links in a body.
    const own = isList
      ? sameNamed.splice(-1)
      : sameNamed.length > 0
        ? sameNamed
        : (this.#byKey.get(old.key) ?? []).slice(0, 1);
    return [...own, ...(this.#duplicatesOf(old.key).get(valueKey) ?? [])];
  }

  #duplicatesOf(key: string): Map<string, Part[]> {
    let duplicates = this.#duplicates.get(key);
    if (duplicates === undefined) {
      const others = [...this.#byKey].flatMap(([other, parts]) => (other === key ? [] : parts));
      const parts = others.flatMap((part) => innermost(part, this.#path));
      duplicates = groupBy(parts, (part) => valueKeyOf(part, this.#path));
      this.#duplicates.set(key, duplicates);
    }
    return duplicates;
  }
}
