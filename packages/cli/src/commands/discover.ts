import { withoutFeedScheme } from "@moonfeed/core/internal";
import type { Command } from "commander";
import { describeFeedLink } from "../feed-link.ts";
import { examples } from "../flags.ts";
import { isUrl, TYPED_URL } from "../input.ts";
import { printJson, printLines, printNotice } from "../output.ts";

const EXIT_NONE_FOUND = 1;

/** Declares `moonfeed discover`. */
export function addDiscover(program: Command): void {
  program
    .command("discover")
    .description("list the feeds of a web site, best first; exit 1 if it has none")
    .argument("<url>", "a page or a site; https:// may be left out")
    .option("--json", "print the list as a JSON array")
    .addHelpText(
      "after",
      examples("moonfeed discover example.org", "moonfeed discover --json https://example.org/blog/"),
    )
    .action(discover);
}

async function discover(argument: string, { json }: { json?: boolean }): Promise<void> {
  const { discoverFeeds, redactUrl } = await import("@moonfeed/fetch/internal");
  const url = isUrl(argument) ? withoutFeedScheme(argument) : `https://${argument.trim()}`;
  const feeds = await discoverFeeds(url, TYPED_URL);
  await (json ? printJson(feeds, 2) : printLines(feeds.map(describeFeedLink)));
  if (feeds.length > 0) return;
  printNotice(`${redactUrl(url)}: found no feed`);
  process.exitCode = EXIT_NONE_FOUND;
}
