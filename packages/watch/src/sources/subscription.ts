import { checkAllSelectors, defineSources, labelSchema } from "../config/sources.ts";
import { unknownTarget } from "../config/targets.ts";
import type { WatchSource } from "../config/types.ts";
import { check, mistake } from "../config/values.ts";
import type { Context } from "../context.ts";
import { batches } from "../store/batches.ts";
import { forget, readSourceRows, subscribe } from "../store/sources.ts";
import { canBeStored, hasScript, type SourceList, unknownSource } from "./source-list.ts";

const PLACE = "The subscription";

/** Stores these as subscriptions, or none of them if one is wrong. */
export async function addSubscriptions({ store, list, dispatcher }: Context, sources: WatchSource[]): Promise<void> {
  const checked = new Map<string, WatchSource>();
  for (const given of sources) {
    const source = await checkSubscription(given, list, dispatcher.names);
    checked.set(source.label, source);
  }
  // One long transaction would hold up the checks, and show its rows only after the loops have passed their time.
  for (const some of batches([...checked.values()])) await store.write((db) => subscribe(db, some));
  await list.update();
}

/** Forgets these sources, or none of them if one is unknown. */
export async function removeSources({ store, list }: Context, labels: string[]): Promise<void> {
  await list.update();
  for (const some of batches(labels)) {
    const rows = await store.read((db) => readSourceRows(db, some.filter(canBeStored)));
    // On a server, a source that is taken out of `feeds.json` stays until it is removed by name.
    const isKnown = (label: string) =>
      (store.server && rows.has(label)) || list.sourceOf(rows.get(label) ?? { label, definition: null });
    const unknown = some.find((label) => !isKnown(label));
    if (unknown !== undefined) throw unknownSource(unknown);
  }
  await store.write((db) => forget(db, labels));
  for (const label of labels) list.configured.delete(label);
  await list.update();
}

/** Checks a source that is to be stored. An entry of the kind that `feeds.json` holds is defined first. */
async function checkSubscription(given: WatchSource, list: SourceList, targets: string[]): Promise<WatchSource> {
  const [source] = (given?.entry ? [given] : defineSources([given], PLACE)) as [WatchSource];
  check(labelSchema(), source.label, "The label");
  if (list.configured.get(source.label)) throw mistake(PLACE, `a configured source has the label "${source.label}"`);
  if (hasScript(source))
    throw mistake(PLACE, "a script is never run from the store. Put this source in the configuration.");
  const unknown = unknownTarget(source.to, targets);
  if (unknown) throw mistake(PLACE, unknown);
  await checkAllSelectors([source], PLACE);
  return source;
}
