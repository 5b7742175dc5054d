import { loadConfig, loadSettings, sourceFromUrl, type WatchConfig, type WatchSource } from "@moonfeed/watch/internal";
import { Failure } from "../failure.ts";
import { isUrl, readBytes, withInput } from "../input.ts";
import { printNotice } from "../output.ts";
import type { SourceFlags } from "./flags.ts";

/** Whether an argument is an OPML list, and not one feed. */
export function isList(argument: string): boolean {
  return !isUrl(argument) || /\.opml$/i.test(URL.parse(argument)?.pathname ?? "");
}

/** Whether an argument of a command that takes labels names feeds instead. */
export function namesFeeds(argument: string): boolean {
  return isUrl(argument) || /\.opml$/i.test(argument);
}

/** The configuration for these URLs and OPML lists, or that of `feeds.json`. `null` once a failure has been reported. */
export async function chooseSources(
  feeds: string[],
  flags: SourceFlags & { quiet?: boolean },
): Promise<WatchConfig | null> {
  const { config: directory, interval: intervalSeconds, secret: secrets, maxLength } = flags;
  if (feeds.length === 0) {
    if (intervalSeconds !== undefined) {
      throw new Failure("InvalidUsage", '--interval is for URLs and OPML lists. In feeds.json, set "interval".');
    }
    const config = await loadConfig(directory, flags);
    if (!flags.quiet) config.file?.warnings.forEach(printNotice);
    return { ...config, secrets, maxLength };
  }
  const settings = await loadSettings(directory, flags);
  const sources = new Map<string, WatchSource>();
  for (const feed of feeds) {
    const listed = isList(feed)
      ? await readList(feed, flags)
      : [sourceFromUrl(feed, { intervalSeconds, allowPrivate: true })];
    if (!listed) return null;
    for (const source of listed) if (!sources.get(source.label)?.allowPrivate) sources.set(source.label, source);
  }
  return { ...settings, secrets, maxLength, sources: [...sources.values()] };
}

/** The feeds of an OPML list, with its names and folders. `null` once a failure has been reported. */
export async function readList(list: string, { interval, allowPrivate }: SourceFlags): Promise<WatchSource[] | null> {
  let sources: WatchSource[] | null = null;
  await withInput(list, async (input) => {
    const { listFeeds, parseOpml } = await import("@moonfeed/opml");
    const entries = listFeeds(parseOpml(await readBytes(input)));
    if (entries.length === 0) throw new Failure("InvalidUsage", "The list has no feeds.");
    sources = entries.flatMap(({ feedUrl, title, folders }, index) => {
      try {
        // Readers fill in the address of a feed whose name they do not know, and that may hold a secret.
        const name = title && !isUrl(title) ? title : null;
        return sourceFromUrl(feedUrl, { intervalSeconds: interval, allowPrivate, title: name, folders });
      } catch {
        printNotice(`${input.name}: feed ${index + 1} is left out: its address is not an http or https URL`);
        return [];
      }
    });
  });
  return sources;
}
