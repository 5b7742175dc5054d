import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";

/** How many items each source has. */
export const ITEMS = 50;
/** Ten items have this word, however many sources there are. */
export const RARE_WORD = "zeppelin";
/** Nearly every item has this one. */
export const COMMON_WORD = "ba";

const SYLLABLES = "ba ke li mo nu pa re si to vu da fe gi ho ju wa".split(" ");
const WORDS_IN_AN_ITEM = 150;

/** Fills a folder's store, or a database, with sources of made-up prose, and builds its search index. */
export async function fillStore(directory: string, sources: number, database?: string): Promise<void> {
  const { loadConfig, openWatcher } = await import("moonfeed/watch");
  const origin = createServer(({ url = "" }, response) => response.end(feedOf(Number(url.slice(1)))));
  await once(origin.listen(0, "127.0.0.1"), "listening");
  const entries = Array.from({ length: sources }, (_, n) => ({
    origin: `http://127.0.0.1:${(origin.address() as AddressInfo).port}/${n}`,
    label: `s${n}`,
    folders: [`Folder ${n % 20}`],
    // None falls due while the pages are timed.
    interval: 1_000_000,
  }));
  mkdirSync(directory, { recursive: true });
  writeFileSync(join(directory, "feeds.json"), JSON.stringify(entries));
  const watcher = await openWatcher(await loadConfig(directory, { database }));
  const { checks } = await watcher.refresh();
  origin.close().closeAllConnections();
  if (checks.some(({ added }) => added !== ITEMS)) throw new Error("The store was not filled");
  await watcher.updateIndex();
  await watcher.close();
}

function feedOf(source: number): string {
  let state = source + 1;
  const random = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  // As in a language, a word is about as frequent as one over its rank.
  const word = () =>
    (Math.floor(50_000 ** random()) - 1)
      .toString(16)
      .replace(/./g, (digit) => SYLLABLES[Number.parseInt(digit, 16)] ?? "");
  const words = (count: number) => Array.from({ length: count }, word).join(" ");
  const items = Array.from({ length: ITEMS }, (_, n) => {
    // Sources post at different rates, and many on the same hour.
    const date = new Date(Date.UTC(2024, 0) - (n + 1) * (1 + (source % 48)) * 3_600_000).toUTCString();
    const rare = source < 10 && n === 20 ? RARE_WORD : "";
    const head = `<title>${words(6)}</title><link>https://s${source}.example.org/${n}</link><pubDate>${date}</pubDate>`;
    return `<item>${head}<description><![CDATA[<p>${words(WORDS_IN_AN_ITEM)} ${rare}</p>]]></description></item>`;
  });
  const channel = `<title>Source ${source}</title><link>https://s${source}.example.org/</link><description>Prose</description>`;
  return `<rss version="2.0"><channel>${channel}${items.join("")}</channel></rss>`;
}
