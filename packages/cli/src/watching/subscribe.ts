import { existsSync } from "node:fs";
import { parseWebUrl } from "@moonfeed/core/internal";
import {
  discoverFeeds,
  isPrivateHost,
  keepsCredentials,
  knownSecrets,
  redactUrl,
  withoutSecrets,
} from "@moonfeed/fetch/internal";
import {
  defineSources,
  ensureSourcesFile,
  loadConfig,
  loadSettings,
  sourceFromUrl,
  type Watcher,
  type WatchSource,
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
    const watched = new Map(watcher.config.sources.map((source) => [withoutTokens(source.origin), source]));
    const length = flags.maxLength && { maxLength: flags.maxLength, isLengthChosen: true };
    const fresh = sources.flatMap(
      (source) =>
        toStore({ ...source, ...length }, watcher, watched.get(withoutTokens(source.origin)), flags, isList(address)) ??
        [],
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
    const labelOf = (url: string) =>
      watcher.config.sources.find(({ origin }) => origin === parseWebUrl(url)?.href)?.label;
    const labels = [...new Set(names.map((name) => (isUrl(name) && labelOf(name)) || name))];
    await watcher.status(labels);
    const listed = config.sources.find(({ label }) => labels.includes(label));
    if (listed)
      throw new Failure("InvalidUsage", `"${listed.label}" is in ${config.file?.path}. Take it out of that file.`);
    for (const label of labels) await watcher.remove(label);
    await printLines(labels.map((label) => `Unsubscribed from ${label}`));
  });
}

/** What to store of a source, if anything. `twin` is a source of the same address, perhaps with another token. */
function toStore(
  source: WatchSource,
  watcher: Watcher,
  twin: WatchSource | undefined,
  { label }: SubscribeFlags,
  isListed: boolean,
) {
  const refuse = (message: string) => new Failure("InvalidUsage", message);
  const namesake = watcher.source(source.label);
  if (namesake && withoutTokens(namesake.origin) !== withoutTokens(source.origin)) {
    throw refuse(`Another source has the label "${source.label}". Choose another, or unsubscribe from it first.`);
  }
  const isSame = (other: WatchSource | undefined) => parseWebUrl(other?.origin ?? "")?.href === source.origin;
  if (namesake) {
    // Subscribing again is the way to renew a token, allow a private address or set an interval or a length.
    const allowPrivate = source.allowPrivate || namesake.allowPrivate;
    const { origin, intervalSeconds, isIntervalChosen, maxLength, isLengthChosen } = source;
    const changed = {
      ...namesake,
      // After a redesign, it is the way to get new selectors too.
      ...(source.kind === "selectors" && { kind: source.kind, entry: source.entry }),
      origin,
      allowPrivate,
      ...(isIntervalChosen && { intervalSeconds, isIntervalChosen }),
      ...(isLengthChosen && { maxLength, isLengthChosen }),
    };
    const hasNewSettings = isIntervalChosen || isLengthChosen || allowPrivate !== namesake.allowPrivate;
    const hasSameEntry = JSON.stringify(changed.entry) === JSON.stringify(namesake.entry);
    return isSame(namesake) && hasSameEntry && !hasNewSettings ? null : changed;
  }
  if (twin && !isSame(twin) && label === undefined && !isListed) {
    throw refuse(
      `"${twin.label}" has this address with another token. To renew that, pass its label as --label; to add this, another.`,
    );
  }
  return isSame(twin) ? null : source;
}

function withoutTokens(origin: string): string {
  const url = parseWebUrl(origin)?.href ?? origin;
  return withoutSecrets(url, knownSecrets([url]));
}

async function suggest(address: string, { interval, label }: SubscribeFlags): Promise<WatchSource[] | null> {
  const plain = sourceFromUrl(address, { label });
  const entry = await (await import("../scraping/suggest-entry.ts")).suggestEntry(plain.origin, plain.label);
  if (entry) printReport([`Selectors: ${JSON.stringify(entry.selectors)}`]);
  return entry && defineSources([{ ...entry, interval }], "The subscription");
}

async function discover(address: string, { interval, label }: SubscribeFlags): Promise<WatchSource[]> {
  const [found] = await discoverFeeds(address, TYPED_URL);
  const typed = parseWebUrl(address) as URL;
  if (!found)
    throw new Failure(
      "UnknownFormat",
      `${redactUrl(typed)} is no feed, and names none. To follow the page itself, add --scrape.`,
    );
  const url = new URL(found.url);
  const isTyped = keepsCredentials(typed, url);
  if (isTyped) Object.assign(url, { username: typed.username, password: typed.password });
  // An address that a public page has named was not typed.
  const allowPrivate = isTyped || isPrivateHost(typed.hostname);
  return [sourceFromUrl(url.href, { intervalSeconds: interval, label, allowPrivate })];
}
