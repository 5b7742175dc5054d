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

/** Edits that were tried out and took, with what they gave. */
export type Settled = Reread & { edits: Edit[] };

const FORMAT_NAMES = { rss: "RSS", atom: "Atom", json: "JSON Feed" };

/**
 * How a field that did not take is tried next: written afresh, with the document's parts where they say the same; then
 * with none of those; then by names alone, for elements that mean something only together, such as `georss:elev`.
 */
const REMEDIES = ["reuse", "anew", "by name"] as const;

/**
 * Finds the edits for an item, or for a feed's own fields, and returns only edits that it has read back. It tries the
 * smallest first. A field that did not take is then written afresh, and so is one that was lost along with another.
 */
export function settle(document: FeedDocument, scope: Scope, { fields, target }: Intent, writer: Writer): Settled {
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
  const hasTaken = takenTest(fresh, target, writer);
  // A field that the writer does not go by is derived from others, and goes with them.
  const isWritten = ({ path }: Field) => writer.state(withValue(target, path, null)) !== written;
  const name = FORMAT_NAMES[writer.format];
  const all = [...fields];
  const rewritten = new Set<Field>();
  let stuck: Field | undefined;

  for (const remedy of REMEDIES) {
    for (;;) {
      const edits =
        remedy === "by name"
          ? merge(scope.part, versions.old, fresh)
          : plan(versions, fields, rewritten, remedy === "anew");
      const result = scope.tryOut(edits);
      const failed = all.filter((field) => !hasTaken(field, result.values));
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
      // What only follows a field is written in the same elements.
      const followers = failed.some((field) => fields.includes(field)) ? fields.filter(({ wanted }) => !wanted) : [];
      for (const field of [...failed, ...lost, ...followers]) rewritten.add(field);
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
