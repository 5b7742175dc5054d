import { once } from "node:events";
import type {
  Change,
  Deliver,
  OnProgress,
  RoundResult,
  WatchConfig,
  Watcher,
  WatcherOptions,
} from "@moonfeed/watch/internal";
import { counted } from "../counted.ts";
import { printJson, printLines, printNotice } from "../output.ts";
import { describeCheck, describeFault, EXIT_SOURCE_FAILED } from "./faults.ts";
import type { AnnounceFlags } from "./flags.ts";
import { interruptible } from "./interrupt.ts";
import { withWatcher } from "./open.ts";
import { ProgressLine } from "./progress.ts";
import { targets } from "./targets.ts";

type Round = (watcher: Watcher, onProgress: OnProgress) => Promise<RoundResult>;

/** Announces the changes of one round of checks or, with none given, of the loop until it is told to stop. */
export async function announce(config: WatchConfig, flags: AnnounceFlags, round?: Round): Promise<void> {
  const progress = new ProgressLine();
  const stopping = new AbortController();
  let opened: Watcher | undefined;
  const report = (text: string | null, isFailure: boolean) => {
    if (text === null || (flags.quiet && !isFailure)) return;
    progress.clear();
    printNotice(text);
    if (round && isFailure) process.exitCode = EXIT_SOURCE_FAILED;
  };
  const print: Deliver = async (change) => {
    progress.clear();
    if (process.stdout.isTTY) return printLines([describeChange(change)]);
    if (await printJson(change)) return;
    // Nobody has read it, so it stays pending.
    void opened?.stop();
    stopping.abort();
    throw new Error("Standard output is closed");
  };
  const options: WatcherOptions = {
    deliver: targets(flags),
    output: flags.quiet ? undefined : print,
    backfill: flags.backfill,
    onCheck: (result, source) => report(describeCheck(result, source), result.error !== null),
    // A round that waits out a pause may still deliver everything.
    onFault: (fault, label) => {
      progress.clear();
      printNotice(describeFault(fault, label));
      if (round && label === null) process.exitCode = EXIT_SOURCE_FAILED;
    },
    onSources: (warnings) => report(warnings.join("; ") || null, false),
  };

  await interruptible((signal) =>
    withWatcher(config, { ...options, waitForDatabase: round ? undefined : signal }, async (watcher) => {
      opened = watcher;
      const ending = AbortSignal.any([signal, stopping.signal]);
      if (ending.aborted) return;
      const stopped = once(ending, "abort").then(() => watcher.stop());
      if (round) {
        const onProgress: OnProgress = (done, total) => flags.quiet || progress.show(`Checked ${done} of ${total}`);
        const { undelivered } = await round(watcher, onProgress).finally(() => progress.clear());
        if (undelivered.length > 0 && !ending.aborted) process.exitCode = EXIT_SOURCE_FAILED;
        // For the loop, a signal is the normal end.
        if (signal.aborted) process.exitCode = signal.reason;
      } else {
        watcher.start();
        if (process.stderr.isTTY && !flags.quiet) {
          let count = 0;
          for await (const _ of watcher.sources()) count++;
          report(`Watching ${counted(count, "source")}. Ctrl-C stops.`, false);
        }
        await stopped;
      }
    }),
  );
}

function describeChange({ source, change, item }: Change): string {
  const title = item.title ?? item.summary?.slice(0, 80) ?? item.contentText?.slice(0, 80) ?? "(no title)";
  return [source, change, title, item.url].filter(Boolean).join("  ");
}
