import { loadConfig, loadSettings, sourceFromUrl, type WatchConfig, type WatchSource } from "@moonfeed/watch";
import { Failure } from "../failure.ts";
import { isUrl, readBytes, withInput } from "../input.ts";
import { printNotice } from "../output.ts";
import type { SourceFlags } from "./flags.ts";

const isListUrl = (argument: string) => /\.opml$/i.test(URL.parse(argument)?.pathname ?? "");

/** Whether an argument of a command that takes labels names feeds instead. */
export function namesFeeds(argument: string): boolean {
  return isUrl(argument) || /\.opml$/i.test(argument);
}

/** The configuration for these URLs and OPML lists, or that of `feeds.json`. `null` once a failure has been reported. */
export async function chooseSources(feeds: string[], flags: SourceFlags): Promise<WatchConfig | null> {
  const { config, interval: intervalSeconds, allowPrivate } = flags;
  if (feeds.length === 0) {
    if (intervalSeconds === undefined) return loadConfig(config);
    throw new Failure("InvalidUsage", '--interval is for URLs and OPML lists. In feeds.json, set "interval".');
  }
  const settings = await loadSettings(config);
  const sources = new Map<string, WatchSource>();
  const add = (source: WatchSource) => {
    if (!sources.get(source.label)?.allowPrivate) sources.set(source.label, source);
  };
  for (const feed of feeds) {
    if (isUrl(feed) && !isListUrl(feed)) {
      add(sourceFromUrl(feed, { intervalSeconds, allowPrivate: true }));
      continue;
    }
    let isRead = false;
    await withInput(feed, async (input) => {
      const { listFeeds, parseOpml } = await import("@moonfeed/opml");
      const entries = listFeeds(parseOpml(await readBytes(input)));
      if (entries.length === 0) throw new Failure("InvalidUsage", "The list has no feeds.");
      for (const [index, { feedUrl }] of entries.entries()) {
        try {
          add(sourceFromUrl(feedUrl, { intervalSeconds, allowPrivate }));
        } catch {
          printNotice(`${input.name}: feed ${index + 1} is left out: its address is not an http or https URL`);
        }
      }
      isRead = true;
    });
    if (!isRead) return null;
  }
  return { ...settings, sources: [...sources.values()] };
}
