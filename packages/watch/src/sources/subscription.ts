import { checkAllSelectors, defineSources, labelSchema } from "../config/sources.ts";
import { unknownTarget } from "../config/targets.ts";
import type { WatchSource } from "../config/types.ts";
import { check, mistake } from "../config/values.ts";
import { hasScript, type SourceList } from "./source-list.ts";

const PLACE = "The subscription";

/** Checks a source that is to be stored. An entry of the kind that `feeds.json` holds is defined first. */
export async function checkSubscription(given: WatchSource, list: SourceList, targets: string[]): Promise<WatchSource> {
  const [source] = (given?.entry ? [given] : defineSources([given], PLACE)) as [WatchSource];
  check(labelSchema(), source.label, "The label");
  if (list.isConfigured(source.label)) throw mistake(PLACE, `a configured source has the label "${source.label}"`);
  if (hasScript(source))
    throw mistake(PLACE, "a script is never run from the store. Put this source in the configuration.");
  const unknown = unknownTarget(source.to, targets);
  if (unknown) throw mistake(PLACE, unknown);
  await checkAllSelectors([source], PLACE);
  return source;
}
