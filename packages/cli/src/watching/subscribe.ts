import { existsSync } from "node:fs";
import { parseWebUrl } from "@moonfeed/core/internal";
import { redactUrl } from "@moonfeed/fetch/internal";
import {
  defineSources,
  discoverSource,
  ensureSourcesFile,
  hasOriginOf,
  loadConfig,
  loadSettings,
  renewedSource,
  sourceFromUrl,
  type WatchSource,
  withoutTokens,
} from "@moonfeed/watch/internal";
import { counted } from "../counted.ts";
import { Failure } from "../failure.ts";
import { isUrl, TYPED_URL } from "../input.ts";
import { printLines, printReport } from "../output.ts";
import type { SourceFlags, StoreFlags } from "./flags.ts";
import { withWatcher } from "./open.ts";
import { isList, namesFeeds, readList } from "./sources.ts";

/** The flags of `moonfeed subscribe`. */
export interface SubscribeFlags extends SourceFlags {
  label?: string;
  scrape?: boolean;
}

/** Stores a feed, the feed of a site, a page to scrape or the feeds of a list as subscriptions. */
export async function subscribe(argument: string, flags: SubscribeFlags): Promise<void> {
  const address =
    namesFeeds(argument) || existsSync(argument) || argument === "-" ? argument : `https://${argument.trim()}`;
  if (isList(address) && flags.label !== undefined)
    throw new Failure("InvalidUsage", "--label is for one feed, not for a list.");
  if (isList(address) && flags.scrape) throw new Failure("InvalidUsage", "--scrape is for a web page, not for a list.");
  const sources = await (isList(address) ? readList : flags.scrape ? suggest : discover)(address, flags);
  if (!sources) return;
  // Without a database, the commands that take no feeds need the file.
  if (!(await loadSettings(flags.config, flags)).database) await ensureSourcesFile(flags.config);
  await withWatcher(await loadConfig(flags.config, flags), {}, async (watcher) => {
    const addresses = new Set(sources.map(({ origin }) => withoutTokens(origin)));
    const labels = new Set(sources.map(({ label }) => label));
    const [watched, namesakes] = [new Map<string, WatchSource>(), new Map<string, WatchSource>()];
    for await (const source of watcher.sources()) {
      const address = withoutTokens(source.origin);
      if (addresses.has(address)) watched.set(address, source);
      if (labels.has(source.label)) namesakes.set(source.label, source);
    }
    const length = flags.maxLength && { maxLength: flags.maxLength, isLengthChosen: true };
    const fresh = sources.flatMap(
      (source) =>
        toStore(
          { ...source, ...length },
          namesakes.get(source.label),
          watched.get(withoutTokens(source.origin)),
          flags,
          isList(address),
        ) ?? [],
    );
    await watcher.add(fresh);
    const [first] = sources;
    if (isList(address) || !first) {
      const known = sources.length - fresh.length;
      await printLines([
        `Subscribed to ${counted(fresh.length, "feed")}${known > 0 ? `; ${known} watched already` : ""}`,
      ]);
    } else {
      const { label } = fresh[0] ?? watched.get(withoutTokens(first.origin)) ?? first;
      await printLines([
        `${fresh.length > 0 ? "Subscribed to" : "Already watching"} ${redactUrl(first.origin)} as ${label}`,
      ]);
    }
  });
}

/** Removes subscriptions, or none of them if one is not there to remove. */
export async function unsubscribe(names: string[], flags: StoreFlags): Promise<void> {
  const config = await loadConfig(flags.config, flags);
  await withWatcher(config, {}, async (watcher) => {
    const urls = new Set(names.flatMap((name) => (isUrl(name) && parseWebUrl(name)?.href) || []));
    const byUrl = new Map<string | undefined, string>();
    for await (const { origin, label } of urls.size > 0 ? watcher.sources() : [])
      if (urls.delete(origin)) byUrl.set(origin, label);
    const labels = [...new Set(names.map((name) => byUrl.get(parseWebUrl(name)?.href) ?? name))];
    const listed = config.sources.find(({ label }) => labels.includes(label));
    if (listed)
      throw new Failure("InvalidUsage", `"${listed.label}" is in ${config.file?.path}. Take it out of that file.`);
    await watcher.remove(labels);
    await printLines(labels.map((label) => `Unsubscribed from ${label}`));
  });
}

/** What to store of a source, if anything. `twin` is a source of the same address, perhaps with another token. */
function toStore(
  source: WatchSource,
  namesake: WatchSource | undefined,
  twin: WatchSource | undefined,
  { label }: SubscribeFlags,
  isListed: boolean,
) {
  const refuse = (message: string) => new Failure("InvalidUsage", message);
  if (namesake && withoutTokens(namesake.origin) !== withoutTokens(source.origin)) {
    throw refuse(`Another source has the label "${source.label}". Choose another, or unsubscribe from it first.`);
  }
  if (namesake) return renewedSource(namesake, source);
  if (twin && !hasOriginOf(twin, source) && label === undefined && !isListed) {
    throw refuse(
      `"${twin.label}" has this address with another token. To renew that, pass its label as --label; to add this, another.`,
    );
  }
  return hasOriginOf(twin, source) ? null : source;
}

async function suggest(address: string, { interval, label }: SubscribeFlags): Promise<WatchSource[] | null> {
  const plain = sourceFromUrl(address, { label });
  const entry = await (await import("../scraping/suggest-entry.ts")).suggestEntry(plain.origin, plain.label);
  if (entry) printReport([`Selectors: ${JSON.stringify(entry.selectors)}`]);
  return entry && defineSources([{ ...entry, interval }], "The subscription");
}

async function discover(address: string, { interval, label }: SubscribeFlags): Promise<WatchSource[]> {
  const source = await discoverSource(address, { intervalSeconds: interval, label }, TYPED_URL);
  if (source) return [source];
  const advice = "To follow the page itself, add --scrape.";
  throw new Failure("UnknownFormat", `${redactUrl(address)} is no feed, and names none. ${advice}`);
}
