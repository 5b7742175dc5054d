import {
  type Change,
  type Deliver,
  type Fault,
  type OnProgress,
  openWatcher,
  type RoundResult,
  type WatchConfig,
  type Watcher,
} from "@moonfeed/watch";
import { counted } from "../counted.ts";
import { printJson, printLines, printNotice } from "../output.ts";
import { describeFault, EXIT_SOURCE_FAILED } from "./faults.ts";
import type { AnnounceFlags } from "./flags.ts";
import { interruptible } from "./interrupt.ts";
import { ProgressLine } from "./progress.ts";
import { targets } from "./targets.ts";

type Round = (watcher: Watcher, onProgress: OnProgress) => Promise<RoundResult>;

/** Announces the changes of one round of checks or, with none given, of the loop until it is told to stop. */
export async function announce(config: WatchConfig, flags: AnnounceFlags, round?: Round): Promise<void> {
  const progress = new ProgressLine();
  const report = (fault: Fault, label: string | null) => {
    progress.clear();
    printNotice(describeFault(fault, label));
  };
  const listed = new Set(config.sources.filter(({ allowPrivate }) => !allowPrivate).map(({ label }) => label));
  let onStopped = () => {};
  const stopped = new Promise<void>((resolve) => {
    onStopped = resolve;
  });
  const stop = () => void watcher.stop().then(onStopped);
  const print: Deliver = async (change) => {
    progress.clear();
    if (process.stdout.isTTY) return printLines([describeChange(change)]);
    if (await printJson(change)) return;
    // Nobody has read it, so it stays pending.
    stop();
    throw new Error("Standard output is closed");
  };

  const watcher = await openWatcher(config, {
    deliver: { ...targets(config, flags), stdout: print },
    backfill: flags.backfill,
    onCheck: ({ label, error }) => {
      if (!error) return;
      const isListed = error.code === "BlockedAddress" && listed.has(label);
      report(
        isListed ? { ...error, message: `${error.message}. For a list that you trust, pass --allow-private.` } : error,
        label,
      );
      if (round) process.exitCode = EXIT_SOURCE_FAILED;
    },
    onFault: (fault, label) => {
      report(fault, label);
      if (round) process.exitCode = EXIT_SOURCE_FAILED;
    },
  });
  await interruptible(async (signal) => {
    signal.addEventListener("abort", () => {
      // For the loop, a signal is the normal end.
      if (round) process.exitCode = signal.reason;
      stop();
    });
    try {
      if (round) await round(watcher, (done, total) => progress.show(`Checked ${done} of ${total}`));
      else {
        if (process.stderr.isTTY) printNotice(`Watching ${counted(config.sources.length, "source")}. Ctrl-C stops.`);
        watcher.start();
        await stopped;
      }
    } finally {
      progress.clear();
      await watcher.close();
    }
  });
}

function describeChange({ source, change, item }: Change): string {
  const title = item.title ?? item.summary?.slice(0, 80) ?? item.contentText?.slice(0, 80) ?? "(no title)";
  return [source, change, title, item.url].filter(Boolean).join("  ");
}
