import type { Context } from "../context.ts";
import type { Run } from "../run.ts";
import { readRecords, type SourceRecord } from "../store/sources.ts";
import type { CheckResult, OnProgress, RoundResult } from "../types.ts";
import { type Check, type Checker, toCheck } from "./checker.ts";
import { isDue } from "./next-check.ts";

/** A run from cron comes a moment early as often as late, and must not then put a source off for a whole period. */
const CRON_STRETCH = 0.95;

/** Checks the sources that are due, and delivers what is pending. */
export function checkDue(context: Context, run: Run, onProgress?: OnProgress): Promise<RoundResult> {
  const onlyIf = ({ source, state }: SourceRecord) => isDue(source, state, CRON_STRETCH);
  return run.track(round(context, onlyIf, { run, onlyIf }, onProgress));
}

/** Checks these sources, by default all but the gone and disabled, and delivers what is pending. */
export function refresh(context: Context, run: Run, labels?: readonly string[], onProgress?: OnProgress) {
  const isPolled = ({ source, state }: SourceRecord) => !state.isGone && source.enabled !== false;
  const how = { run, waitsIfBusy: true, unconditional: labels !== undefined };
  return run.track(round(context, labels ?? isPolled, how, onProgress));
}

async function round(
  { store, list, registrar, dispatcher, checker }: Context,
  chosen: readonly string[] | ((record: SourceRecord) => boolean),
  how: Parameters<Checker["checkAll"]>[1],
  onProgress: OnProgress | undefined,
): Promise<RoundResult> {
  await list.update();
  const wanted: Check[] =
    typeof chosen === "function" ? [] : (await list.requireRecords([...new Set(chosen)])).map(toCheck);
  await registrar.renew();
  let checks: CheckResult[] = [];
  const undelivered = await dispatcher.round(how.run, async () => {
    if (typeof chosen === "function") {
      for await (const page of list.pages())
        wanted.push(...(await store.read((db) => readRecords(db, page))).filter(chosen).map(toCheck));
    }
    // A source that is removed and added again meanwhile is in two pages.
    checks = await checker.checkAll([...new Map(wanted.map((one) => [one.label, one])).values()], how, onProgress);
  });
  return { checks, undelivered };
}
