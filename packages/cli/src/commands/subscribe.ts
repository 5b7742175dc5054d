import type { Command } from "commander";
import { examples, filled } from "../flags.ts";
import { addSourceFlags } from "../watching/flags.ts";
import type { SubscribeFlags } from "../watching/subscribe.ts";

/** Declares `moonfeed subscribe`. */
export function addSubscribe(program: Command): void {
  addSourceFlags(program.command("subscribe"))
    .description("add a feed, a site's feed or an OPML list to what is watched")
    .argument("<url>", "a feed, a web site or an OPML list")
    .option("--label <name>", "its name (default: its host and a digest of its URL)", filled)
    .option("--scrape", 'follow the page itself, by the selectors of "moonfeed suggest"')
    .addHelpText(
      "after",
      examples("moonfeed subscribe https://example.org/ --label example", "moonfeed subscribe list.opml"),
    )
    .action(async (argument: string, flags: SubscribeFlags) =>
      (await import("../watching/subscribe.ts")).subscribe(argument, flags),
    );
}
