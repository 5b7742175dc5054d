import type { Command } from "commander";
import { examples } from "../flags.ts";
import { addStoreFlags, type StoreFlags } from "../watching/flags.ts";

/** Declares `moonfeed unsubscribe`. */
export function addUnsubscribe(program: Command): void {
  addStoreFlags(program.command("unsubscribe"))
    .description("stop watching a subscription, and forget its items")
    .argument("<labels...>", 'labels, as "moonfeed status" shows them')
    .addHelpText("after", examples("moonfeed unsubscribe example"))
    .action(async (labels: string[], flags: StoreFlags) =>
      (await import("../watching/subscribe.ts")).unsubscribe(labels, flags),
    );
}
