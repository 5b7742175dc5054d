import type { Edit, FeedDocument, Part, Reread, Scope } from "../document.ts";
import { refuse } from "../errors.ts";
import type { Field } from "../model/draft.ts";
import type { Intent } from "../model/intent.ts";
import { isReadBack } from "../model/read-back.ts";
import { differences, isBlank, type Values, valueAt, withValue } from "../model/values.ts";
import type { Writer } from "../model/writer.ts";
import { merge } from "./merge.ts";
import { patch, type Versions } from "./patch.ts";
import { rewrite, withoutEmptied, withRequired } from "./rewrite.ts";
import { stalenessMeasure } from "./sources.ts";

/** Edits that have been tried on a copy, with the values that read back from it. */
export type CheckedEdits = Reread & { edits: Edit[] };

const FORMAT_NAMES = { rss: "RSS", atom: "Atom", json: "JSON Feed" };

/**
 * The ways to write a field that reads back wrong, in the order that they are tried:
 * - `reuse`: write all its elements again, but keep those of the document that have the right value.
 * - `anew`: write them all again, and keep none.
 * - `by name`: pair elements by name alone. Some, such as `georss:elev`, have no value without their neighbours.
 */
const STRATEGIES = ["reuse", "anew", "by name"] as const;

/**
 * Finds the edits for an item, or for a feed's own fields, and returns only edits that it has read back. It tries the
 * smallest edits first. If a field then reads back wrong, or was lost along with another, it is written again whole.
 */
export function findEdits(
  document: FeedDocument,
  scope: Scope,
  { fields, target }: Intent,
  writer: Writer,
): CheckedEdits {
  const own = scope.values();
  const kind = "guid" in own ? "item" : "feed";
  const written = writer.state(target);
  const fresh = document.written(written, kind, scope.base);
  const versions: Versions = {
    present: scope.part,
    old: document.written(writer.state(own), kind, scope.base),
    fresh,
    cleared: pathsOf(fields.filter(({ wanted }) => wanted && isBlank(wanted.value))),
    staleness: stalenessMeasure(own, target),
    hasUniqueKeys: document.hasUniqueKeys,
  };
  const readsBack = readBackTest(fresh, target, writer);
  // A field that the writer ignores is derived from others, so it is no loss if it goes when they do.
  const isWritten = ({ path }: Field) => writer.state(withValue(target, path, null)) !== written;
  const name = FORMAT_NAMES[writer.format];
  const all = [...fields];
  const rewritten = new Set<Field>();
  let stuck: Field | undefined;

  for (const strategy of STRATEGIES) {
    for (;;) {
      const edits =
        strategy === "by name"
          ? merge(scope.part, versions.old, fresh)
          : plan(versions, fields, rewritten, strategy === "anew");
      const result = scope.tryOut(edits);
      const failed = all.filter((field) => !readsBack(field, result.values));
      const lost = sideEffects(scope, result, all, fresh).filter(isWritten);
      if (failed.length + lost.length === 0) {
        const [cleared] = versions.cleared;
        if (cleared && result.faults() > scope.faults())
          refuse(cleared.join("."), `cannot be removed: ${name} requires it`);
        return { ...result, edits };
      }
      if (lost.length === 0 && failed.every((field) => rewritten.has(field))) {
        stuck ??= failed[0];
        break;
      }
      all.push(...lost);
      // A derived field shares its elements with the field that it comes from, so both are written again.
      const derived = failed.some((field) => fields.includes(field)) ? fields.filter(({ wanted }) => !wanted) : [];
      for (const field of [...failed, ...lost, ...derived]) rewritten.add(field);
    }
  }
  const { path, wanted } = stuck as Field;
  const fault = isBlank(wanted?.value) ? "cannot be removed from" : "cannot be written with this value in";
  return refuse(path.join("."), `${fault} this ${name} document`);
}

function plan(versions: Versions, fields: Field[], rewritten: Set<Field>, isAnew: boolean): Edit[] {
  const taken = new Set<Part>();
  const afresh = rewritten.size > 0 ? rewrite(versions, pathsOf([...rewritten]), isAnew, taken) : [];
  const patched = patch(versions, pathsOf(fields.filter((field) => !rewritten.has(field))), taken);
  const edits = withoutEmptied(versions, afresh.concat(patched));
  return versions.cleared.length > 0 ? withRequired(versions, edits) : edits;
}

function pathsOf(fields: Field[]): string[][] {
  return fields.map(({ path }) => path);
}

/** Gives the test of whether a field reads back as wanted, or as the writer spells that with nothing lost. */
function readBackTest(fresh: Part, target: Values, writer: Writer): (field: Field, read: Values) => boolean {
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

/** The fields that the caller did not change, but that the edits have removed or moved to another address. */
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
