import type { Edit, FeedDocument, Part, Reread, Scope } from "../document.ts";
import { refuse } from "../errors.ts";
import type { Field, Intent } from "../model/intent.ts";
import { isReadBack } from "../model/read-back.ts";
import { differences, isBlank, type Values, valueAt, withValue } from "../model/values.ts";
import type { Writer } from "../model/writer.ts";
import { patch, type Versions } from "./patch.ts";
import { rewrite, withoutEmptied, withRequired } from "./rewrite.ts";
import { stalenessMeasure } from "./sources.ts";

/** Edits that were tried out and took, with what they gave. */
export type Settled = ReturnType<Scope["tryOut"]> & { edits: Edit[] };

const FORMAT_NAMES = { rss: "RSS", atom: "Atom", json: "JSON Feed" };

/**
 * Finds the edits for an item, or for a feed's own fields. It
 * returns only edits that it has read back. It tries the smallest first. A field that did not take is then written
 * afresh, and so is one that was lost along with another. If that fails too, it throws.
 */
export function settle(document: FeedDocument, scope: Scope, { fields, target }: Intent, writer: Writer): Settled {
  const own = scope.values();
  const kind = "guid" in own ? "item" : "feed";
  const written = writer.state(target);
  const fresh = document.written(written, kind, scope.base);
  // A field that the writer does not go by is derived from others, and goes with them.
  const isWritten = ({ path }: Field) => writer.state(withValue(target, path, null)) !== written;
  const old = document.written(writer.state(own), kind, scope.base);
  const cleared = fields.filter(({ wanted }) => wanted && isBlank(wanted.value)).map(({ path }) => path);
  const staleness = stalenessMeasure(own, target);
  const versions: Versions = {
    present: scope.part,
    old,
    fresh,
    cleared,
    staleness,
    hasUniqueKeys: document.hasUniqueKeys,
  };
  const hasTaken = takenTest(fresh, target, writer);
  const rewritten = new Set<Field>();
  const restored: Field[] = [];
  let isAnew = false;

  for (;;) {
    const taken = new Set<Part>();
    const patched = fields.filter((field) => !rewritten.has(field));
    const afresh = pathsOf([...rewritten]);
    const found = afresh.length > 0 ? rewrite(versions, afresh, isAnew, taken) : [];
    const planned = withoutEmptied(versions, found.concat(patch(versions, pathsOf(patched), taken)));
    const edits = cleared.length > 0 ? withRequired(versions, planned) : planned;
    const result = scope.tryOut(edits);

    const failed = [...fields, ...restored].filter((field) => !hasTaken(field, result.values));
    const lost = sideEffects(scope, result, [...fields, ...restored], fresh).filter(isWritten);
    if (failed.length + lost.length === 0) {
      if (cleared[0] && result.faults() > scope.faults()) {
        refuse(cleared[0].join("."), `cannot be removed: ${FORMAT_NAMES[writer.format]} requires it`);
      }
      return { ...result, edits };
    }
    const isStuck = lost.length === 0 && failed.every((field) => rewritten.has(field));
    if (isStuck && isAnew) {
      const [field] = failed as [Field];
      const fault = isBlank(field.wanted?.value) ? "cannot be removed from" : "cannot be written with this value in";
      refuse(field.path.join("."), `${fault} this ${FORMAT_NAMES[writer.format]} document`);
    }
    isAnew ||= isStuck;
    restored.push(...lost);
    for (const field of [...failed, ...lost]) rewritten.add(field);
    // What only follows a field is written in the same elements.
    if (failed.some((field) => fields.includes(field)))
      for (const field of fields) if (field.wanted === null) rewritten.add(field);
  }
}

function pathsOf(fields: Field[]): string[][] {
  return fields.map(({ path }) => path);
}

/** Gives the test of whether a field reads back as wanted, or as the writer spells that with nothing lost. */
function takenTest(fresh: Part, target: Values, writer: Writer): (field: Field, read: Values) => boolean {
  let lost: string[] | undefined;
  return ({ path, wanted }, values) => {
    const read = valueAt(values, path);
    if (wanted === null || isReadBack(wanted.value, read)) return true;
    if (isBlank(wanted.value)) return false;
    // RSS has no plain-text body, and carries it as HTML.
    const at = path[0] === "contentText" && writer.format === "rss" ? ["contentHtml"] : path;
    const written = valueAt(fresh.alone(), at);
    if (isBlank(written) || !isReadBack(wanted.value, valueAt(values, at), { value: written })) return false;
    const name = `${path[0] === "guid" ? "id" : path.join(".")}.`;
    lost ??= writer.lost(target);
    return !lost.some((other) => name.startsWith(`${other}.`) || `${other}.`.startsWith(name));
  };
}

/** The fields that were left alone and did not come through, though they are more than a twin of one that changed. */
function sideEffects(before: Scope, after: Reread, fields: Field[], fresh: Part): Field[] {
  const names = new Set(fields.map(({ path }) => path.join(".")));
  if (names.has("guid")) names.add("id");
  const groups = new Set(fields.flatMap(({ path, wanted }) => (wanted && path.length > 1 ? path[0] : [])));
  const isGone = (path: string[]) =>
    isBlank(valueAt(after.values, path)) && path[0] !== "links" && (path.length === 1 || groups.has(path[0]));
  // Under a new address, relative URLs would lead elsewhere.
  const isRebased = before.base !== null && before.base !== after.base;
  const moved = isRebased ? differences(before.values(), before.tryOut([], after.base).values) : [];
  return [...differences(before.values(), after.values).filter(isGone), ...moved].flatMap((path) => {
    const value = valueAt(fresh.alone(), path);
    const isSettled = names.has(path.join("."));
    return isSettled || isBlank(value) || isBlank(valueAt(before.values(), path)) ? [] : { path, wanted: { value } };
  });
}
