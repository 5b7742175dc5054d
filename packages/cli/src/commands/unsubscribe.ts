import type { Command } from "commander";
import { examples } from "../flags.ts";
import { type ConfigFlags, configOption } from "../watching/flags.ts";

/** Declares `moonfeed unsubscribe`. */
export function addUnsubscribe(program: Command): void {
  program
    .command("unsubscribe")
    .description("stop watching a subscription, and forget its items")
    .argument("<labels...>", 'labels, as "moonfeed status" shows them')
    .addOption(configOption())
    .addHelpText("after", examples("moonfeed unsubscribe example"))
    .action(async (labels: string[], flags: ConfigFlags) =>
      (await import("../watching/subscribe.ts")).unsubscribe(labels, flags),
    );
}
