import { parseWebUrl } from "@moonfeed/core/internal";
import { discoverFeeds, findFeedLinks, redactUrl } from "@moonfeed/fetch/internal";
import { readPage, type ScrapeSource, type Suggestion, suggestSource } from "@moonfeed/scrape/internal";
import { counted } from "../counted.ts";
import { isUrl, TYPED_URL } from "../input.ts";
import { printNotice, printReport } from "../output.ts";
import { describeFields, describeItem } from "./describe.ts";

const EXIT_NO_LIST = 1;
const PREVIEWED = 3;
const DEFAULT_MAX_LENGTH = 50;
/** The search for a feed is an aside, which must not keep the user waiting. */
const DISCOVERY_MS = 3000;

/** Guesses a page's entry in `feeds.json`, and shows what it finds on standard error. `null` if the page has no list. */
export async function suggestEntry(argument: string, label: string | undefined): Promise<ScrapeSource | null> {
  const origin = isUrl(argument) ? argument.trim() : `https://${argument.trim()}`;
  const { page, title, language, selectors } = await suggestSource(origin, { allowPrivate: true });
  const feed = await feedOf(origin, page);
  if (selectors === null) {
    printNotice(`${redactUrl(origin)}: found no list of items. A list that the page's JavaScript builds is not seen.`);
    process.exitCode = EXIT_NO_LIST;
  }
  const source = selectors && { language, selectors };
  const { items = [], counts = {} } = source ? await readPage({ ...page, source, isFirst: true }) : {};
  if (source) {
    const found = items.map(({ item }) => item);
    printReport([
      ...found.slice(0, PREVIEWED).flatMap(describeItem),
      `${counted(found.length, "item")} on this page`,
      ...describeFields({ total: found.length, counts }, found),
    ]);
  }
  if (feed) printNotice(`This site has a feed, which is sturdier than scraping: ${redactUrl(feed)}`);
  return (
    source && {
      label: label ?? parseWebUrl(origin)?.hostname.replace(/^www\./, ""),
      origin,
      title,
      ...(items.length > DEFAULT_MAX_LENGTH && { "max-length": items.length }),
      ...source,
    }
  );
}

/** The feed that a page declares, or else one at a usual address. */
async function feedOf(origin: string, { text, url }: Suggestion["page"]): Promise<string | undefined> {
  const declared = findFeedLinks(text, url).find(({ format }) => format !== null);
  const search = () => discoverFeeds(origin, { ...TYPED_URL, signal: AbortSignal.timeout(DISCOVERY_MS) });
  return (declared ?? (await search().catch(() => []))[0])?.url;
}
