import type { Command } from "commander";
import { counted } from "../counted.ts";
import { Failure } from "../failure.ts";
import { examples } from "../flags.ts";
import { printLines } from "../output.ts";
import { addStoreFlags, type StoreFlags } from "../watching/flags.ts";

/** Declares `moonfeed retry`. */
export function addRetry(program: Command): void {
  addStoreFlags(program.command("retry"))
    .description("queue again the changes that a target has refused")
    .argument("[targets...]", 'targets, as "moonfeed status" shows them but without dashes (default: all)')
    .option("--drop", "drop those changes instead; for a target that is named, all that it is owed")
    .addHelpText("after", examples("moonfeed retry", "moonfeed retry webhook-2", "moonfeed retry --drop old-chat"))
    .action(retry);
}

async function retry(names: string[], { config, database, drop }: StoreFlags & { drop?: boolean }): Promise<void> {
  const { loadSettings } = await import("@moonfeed/watch/internal");
  const { withWatcher } = await import("../watching/open.ts");
  await withWatcher({ ...(await loadSettings(config, { database })), sources: [] }, {}, async (watcher) => {
    const known = (await watcher.targets()).map(({ name }) => name);
    const targets = names.map((name) => {
      const target = [name, `--${name}`].find((one) => known.includes(one));
      // What was typed is not repeated, since it may be a webhook's URL.
      if (!target)
        throw new Failure("InvalidUsage", `No such target is owed anything. There are: ${known.join(", ") || "none"}`);
      return target;
    });
    const count = await watcher[drop ? "drop" : "retry"](targets.length > 0 ? targets : undefined);
    await printLines([drop ? `Dropped ${counted(count, "change")}` : `Queued ${counted(count, "change")} again`]);
  });
}
