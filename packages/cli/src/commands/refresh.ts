import type { Command } from "commander";
import { examples } from "../flags.ts";
import { type AnnounceFlags, addAnnounceFlags, addSourceFlags, type SourceFlags } from "../watching/flags.ts";

/** Declares `moonfeed refresh`. */
export function addRefresh(program: Command): void {
  addAnnounceFlags(addSourceFlags(program.command("refresh")))
    .description("check sources now, due or not, and announce what is new")
    .argument("[labels...]", "sources to fetch in full (default: check all), or else feed URLs and .opml lists")
    .addHelpText("after", examples("moonfeed refresh", "moonfeed refresh --config ./feeds news blog"))
    .action(refresh);
}

async function refresh(names: string[], flags: SourceFlags & AnnounceFlags): Promise<void> {
  const { chooseSources, isList, namesFeeds } = await import("../watching/sources.ts");
  const { announce } = await import("../watching/announce.ts");
  const areFeeds = names.every(namesFeeds);
  const config = await chooseSources(areFeeds ? names : [], flags);
  if (!config) return;
  // A source that is named on the command line is fetched in full, with no conditional request. An OPML list's are not.
  const typed = names.length > 0 && !names.some(isList) ? config.sources.map(({ label }) => label) : undefined;
  await announce(config, flags, (watcher, onProgress) => watcher.refresh(areFeeds ? typed : names, onProgress));
}
