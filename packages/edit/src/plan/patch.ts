import { groupBy } from "@moonfeed/core/internal";
import type { Edit, Part } from "../document.ts";
import { same } from "../model/values.ts";
import { compare, type Difference, isAttribute, merge, queueBy } from "./merge.ts";
import { gistOf, gives, innermost, isLent, meaningOf, valueIn } from "./sources.ts";
import { editTwin } from "./twins.ts";

/** An item or a feed: as its document has it, and as the writer makes it before and after the change. */
export interface Versions {
  present: Part;
  old: Part;
  fresh: Part;
  hasUniqueKeys: boolean;
  /** The fields that are to have no value. The writer may have derived one. */
  cleared: string[][];
  /** The share of what a part gives to a list that has been removed from that list. */
  staleness(part: Part, path: string[]): number;
}

/**
 * The smallest edits for these fields. Where the writer's two versions differ in one of them, the same is done to the
 * parts that the old value was read from. `taken` are parts that are not to be touched, and gains those that are.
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
        !same(old && valueIn(old, path), fresh && valueIn(fresh, path)) && !isLent(old ?? (fresh as Part), path),
    );
    if (changed.length === 0) continue;

    let isDone = false;
    for (const path of changed) {
      const said = old !== null && gives(old, path) ? old : fresh && fallbackFor(versions.old, path, differences);
      if (!said) continue;
      for (const part of sources.get(path)?.take(said) ?? []) {
        const isTwin = said !== old || part.key !== old.key || !isChild.has(part);
        if (isLent(part, path)) continue;
        isDone ||= !isTwin;
        if (taken.has(part)) continue;
        taken.add(part);
        const count = edits.length;
        if (fresh === null || (isTwin && !gives(fresh, path))) edits.push({ kind: "remove", part });
        else edits.push(...(isTwin ? editTwin(part, said, fresh, path) : merge(part, said, fresh)));
        isDone ||= edits.length > count;
      }
    }
    if (fresh === null || isDone) continue;

    const namesakes = byKey.get(fresh.key) ?? [];
    // The element may be there with only other fields in it, as an owner with a name and no address is.
    if (old !== null && !byMeaning.has(old.key)) byMeaning.set(old.key, queueBy(namesakes, meaningOf));
    const counterpart = old && byMeaning.get(old.key)?.get(meaningOf(old))?.pop();
    if (counterpart && !taken.has(counterpart)) {
      taken.add(counterpart);
      edits.push(...merge(counterpart, old, fresh));
      continue;
    }
    const last = namesakes.at(-1);
    if (last !== undefined && !taken.has(last) && isVacant(last, changed, versions)) {
      taken.add(last);
      edits.push(fill(last, fresh));
    } else if (changed.some((path) => gives(fresh, path))) {
      const after = last ?? sources.get(changed[0] as string[])?.last;
      edits.push({ kind: "insert", parent: present, content: fresh, after });
    }
  }

  // The writer has no difference for an entry that only a fallback gave, such as an attachment from Media RSS.
  for (const path of paths) {
    const stale = present.children.filter((part) => !taken.has(part) && versions.staleness(part, path) > 0);
    for (const part of stale.flatMap((each) => innermost(each, path))) {
      if (!taken.has(part) && versions.staleness(part, path) === 1) edits.push({ kind: "remove", part });
    }
  }
  return edits;
}

/** The unchanged part that a single value was read from, where the writer had no need of the field's own element. */
function fallbackFor(old: Part, path: string[], differences: Difference[]): Part | undefined {
  if (typeof valueIn(old, path) !== "string") return undefined;
  const parts = old.children.filter((part) => gives(part, path) && differences.every((each) => each.old !== part));
  return parts.flatMap((part) => innermost(part, path)).find((part) => valueIn(part, path) === valueIn(old, path));
}

/** Whether a part only holds the place of a value, as an empty element or an unreadable date does. */
function isVacant(part: Part, paths: string[][], { hasUniqueKeys }: Versions): boolean {
  if (hasUniqueKeys || isAttribute(part)) return true;
  const isBare = part.children.every(({ key }) => key === "@type" || key === "@ispermalink");
  return isBare && !paths.some((path) => gives(part, path));
}

/** The edit that turns a part into one that the writer made. */
export function fill(part: Part, content: Part): Edit {
  const isText = part.key === content.key && part.children.length + content.children.length === 0;
  return isText ? { kind: "text", part, text: content.text ?? "", like: content } : { kind: "replace", part, content };
}

/** The parts that one field is read from, by what they say. */
class Sources {
  readonly last: Part | undefined;
  #path: string[];
  #byKeyAndGist: Map<string, Part[]>;
  #byKey: Map<string, Part[]>;
  #twins = new Map<string, Map<string, Part[]>>();

  constructor({ children }: Part, path: string[]) {
    const parts = children.filter((child) => gives(child, path));
    this.last = parts.findLast((part) => !isAttribute(part));
    this.#path = path;
    this.#byKeyAndGist = queueBy(parts, (part) => `${part.key} ${gistOf(part, path)}`);
    this.#byKey = groupBy(parts, (part) => part.key);
  }

  /** The part that the writer's `old` stands for, and then its twins. */
  take(old: Part): Part[] {
    const path = this.#path;
    const gist = gistOf(old, path);
    const namesakes = this.#byKeyAndGist.get(`${old.key} ${gist}`) ?? [];
    // In a list, a repeat may be an entry of its own.
    const isList = Array.isArray(valueIn(old, path));
    // The writer may have respelt a single value, as it does the links in a body.
    const own = isList
      ? namesakes.splice(-1)
      : namesakes.length > 0
        ? namesakes
        : (this.#byKey.get(old.key) ?? []).slice(0, 1);
    return [...own, ...(this.#twinsOf(old.key).get(gist) ?? [])];
  }

  #twinsOf(key: string): Map<string, Part[]> {
    let twins = this.#twins.get(key);
    if (twins === undefined) {
      const others = [...this.#byKey].flatMap(([other, parts]) => (other === key ? [] : parts));
      const parts = others.flatMap((part) => innermost(part, this.#path));
      twins = groupBy(parts, (part) => gistOf(part, this.#path));
      this.#twins.set(key, twins);
    }
    return twins;
  }
}
