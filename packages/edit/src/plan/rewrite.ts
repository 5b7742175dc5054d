import type { Edit, Part } from "../document.ts";
import { isBlank } from "../model/values.ts";
import { compare, queueBy } from "./merge.ts";
import { fill, type Versions } from "./patch.ts";
import { gives, innermost, isFallback, meaningOf, valueIn } from "./sources.ts";

const ORIGINAL_ENCLOSURE = "feedburner:origenclosurelink";

/**
 * The edits that replace every part that these fields can be read from with the writer's. A part with the same value as
 * the writer's is kept, or moved, unless `isAnew`. The parts that are touched are added to `taken`.
 */
export function rewrite(versions: Versions, paths: string[][], isAnew: boolean, taken: Set<Part>): Edit[] {
  const { present, cleared } = versions;
  const kept = paths.filter((path) => !cleared.includes(path));
  const givesKept = (part: Part) => kept.some((path) => gives(part, path) && !isFallback(part, path));
  const edits: Edit[] = [];

  const isUnwanted = (part: Part) =>
    cleared.some((path) => gives(part, path)) || kept.some((path) => versions.staleness(part, path) > 0);
  const wanted = versions.fresh.children.filter((part) => givesKept(part) && !isUnwanted(part));
  const sources = present.children.filter(givesKept);
  const contents = isAnew ? wanted : withReused(wanted, sources, kept);
  for (const part of sources) taken.add(part);

  const places = queueBy(sources, (part) => placeOf(part, versions));
  const latest = new Map<string, Part>();
  for (const content of contents) {
    const place = placeOf(content, versions);
    const part = places.get(place)?.pop() ?? freePartFor(content, versions, taken);
    if (part === undefined) edits.push({ kind: "insert", parent: present, content, after: latest.get(place) });
    else {
      latest.set(place, part);
      if (part !== content) edits.push({ kind: "replace", part, content });
    }
  }
  for (const part of [...places.values()].flat()) edits.push({ kind: "remove", part });

  // FeedBurner's note of an enclosure's first URL would be read in place of the new one.
  if (paths.some(([key]) => key === "attachments")) {
    for (const part of present.children) if (part.key === ORIGINAL_ENCLOSURE) edits.push({ kind: "remove", part });
  }

  const written = new Set(versions.old.children.map(({ key }) => key));
  for (const path of paths.filter((each) => cleared.includes(each))) {
    for (const source of present.children.filter((child) => !taken.has(child) && gives(child, path))) {
      // An `itunes:category` has a name of its own beside its subcategories, so the whole element goes.
      const isWhole = source.key.includes(":") ? source.key.endsWith(":category") : written.has(source.key);
      for (const part of isWhole ? [source] : innermost(source, path)) {
        taken.add(part);
        edits.push({ kind: "remove", part });
      }
    }
  }
  return edits;
}

/** The writer's parts. Where the document has one with the same value, that is used, and by the same name if possible. */
function withReused(wanted: Part[], sources: Part[], paths: string[][]): Part[] {
  const byName = (part: Part) => JSON.stringify([part.key, ...paths.map((path) => valueIn(part, path))]);
  const named = queueBy(sources, byName);
  const found = wanted.map((part) => named.get(byName(part))?.pop());
  const used = new Set(found);
  const others = queueBy(
    sources.filter((part) => !used.has(part)),
    meaningOf,
  );
  return wanted.map((part, index) => found[index] ?? others.get(meaningOf(part))?.pop() ?? part);
}

/** Elements can take each other's places. An attribute, an instruction or a JSON key has its own. */
function placeOf(part: Part, { hasUniqueKeys }: Versions): string {
  return hasUniqueKeys || /^[@?]/.test(part.key) ? part.key : "";
}

function freePartFor(content: Part, versions: Versions, taken: Set<Part>): Part | undefined {
  if (placeOf(content, versions) === "") return undefined;
  const part = versions.present.children.findLast((child) => child.key === content.key && !taken.has(child));
  if (part !== undefined) taken.add(part);
  return part;
}

/** Puts in the empty parts that the format now requires, such as the title of an Atom entry that has lost its own. */
export function withRequired({ present, old, fresh }: Versions, edits: Edit[]): Edit[] {
  let result = edits;
  for (const { fresh: part } of compare(old.children, fresh.children)) {
    if (part === null || !isBlank(part.text) || part.children.length > 0 || part.key.includes(":")) continue;
    const sameNamed = present.children.find(({ key }) => key === part.key);
    if (sameNamed === undefined) result = [...result, { kind: "insert", parent: present, content: part }];
    else
      result = result.map((edit) => (edit.kind === "remove" && edit.part === sameNamed ? fill(sameNamed, part) : edit));
  }
  return result;
}

/** Removes a group along with its last member. */
export function withoutEmptied({ present }: Versions, edits: Edit[]): Edit[] {
  const removed = new Set<object>(edits.flatMap((edit) => (edit.kind === "remove" ? edit.part : [])));
  const filled = new Set<object>(edits.flatMap((edit) => (edit.kind === "insert" ? edit.parent : [])));
  const isEmptied = (part: Part) =>
    part.fields.length > 0 && !filled.has(part) && part.children.every((child) => removed.has(child));
  const groups = removed.size === 0 ? [] : present.children.filter(isEmptied);
  return edits.concat(groups.map((part) => ({ kind: "remove", part })));
}
