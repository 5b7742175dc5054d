import type { Command } from "commander";
import { examples } from "../flags.ts";
import {
  type AnnounceFlags,
  addAnnounceFlags,
  addSourceFlags,
  feedsArgument,
  type SourceFlags,
} from "../watching/flags.ts";

type Flags = SourceFlags & AnnounceFlags & { once?: boolean };

/** Declares `moonfeed watch`. */
export function addWatch(program: Command): void {
  addAnnounceFlags(addSourceFlags(program.command("watch")))
    .description("poll feeds and pages, and announce what is new")
    .addArgument(feedsArgument())
    .option("--once", "check what is due and exit, for cron")
    .addHelpText(
      "after",
      examples(
        "moonfeed watch https://example.org/feed.xml",
        "moonfeed watch --once --exec ./notify.sh subscriptions.opml",
        "moonfeed watch --config ./feeds --webhook http://localhost:9000/hook",
      ),
    )
    .action(watch);
}

async function watch(feeds: string[], flags: Flags): Promise<void> {
  const { chooseSources } = await import("../watching/sources.ts");
  const { announce } = await import("../watching/announce.ts");
  const config = await chooseSources(feeds, flags);
  if (config)
    await announce(config, flags, flags.once ? (watcher, onProgress) => watcher.checkDue(onProgress) : undefined);
}
